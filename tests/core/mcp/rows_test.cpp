#include "mcp/rows.h"
#include "tables/computed_rows.h"

#include <QTemporaryFile>
#include <QTest>

using namespace sitewalk;

namespace {

class Numbers : public ComputedRowSource {
public:
    Numbers(const Report& report, const Query& query, qint64 end) : ComputedRowSource(report, query), m_end(end) {}

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> found;
        std::ranges::transform(keys, std::back_inserter(found), rowOf);
        return found;
    }

private:
    static Row rowOf(RowKey key) { return {.key = key, .cells = {key}}; }

    void produce(const Visitor& visit) override
    {
        for (RowKey key = 0; key < m_end && visit(rowOf(key));)
            ++key;
    }

    qint64 m_end;
};

QString answerAbout(qint64 rows, Query query, mcp::Page page)
{
    QTemporaryFile file;
    if (!file.open())
        return file.errorString();
    Database database(file.fileName(), Database::Access::Write);
    const Report report{.id = "numbers",
                        .columns = {{"n", {}, ColumnType::Integer}},
                        .open = [rows](Database&, const Report& self, const Query& asked) {
                            return std::make_unique<Numbers>(self, asked, rows);
                        }};
    query.columns = {0};
    const mcp::Answer answer = mcp::pageOfRows(database, report, query, page, {});
    return answer.said + ' ' + answer.data.trimmed();
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

private slots:
    void aShortTableIsCountedWhole() { QCOMPARE(answerAbout(8, {}, {7, 1}), R"(Rows 8 to 8 of 8. {"n":7})"); }

    void countingStopsAMillionRowsPastTheOffset()
    {
        QCOMPARE(answerAbout(std::numeric_limits<qint64>::max(), {}, {7, 1}),
                 R"(Rows 8 to 8 of at least 1000007. The next page has offset 8. {"n":7})");
    }

    void sortingTakesEveryRow()
    {
        QCOMPARE(answerAbout(1'000'002, {.sortColumn = 0, .order = Qt::DescendingOrder}, {0, 1}),
                 R"(Rows 1 to 1 of 1000002. The next page has offset 1. {"n":1000001})");
    }
};

QTEST_GUILESS_MAIN(RowsTest)
#include "rows_test.moc"
