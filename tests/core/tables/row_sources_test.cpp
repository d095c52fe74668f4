#include "tables/conditions.h"
#include "tables/row_list.h"
#include "tables/sql_rows.h"

#include <QTemporaryFile>
#include <QTest>

using namespace sitewalk;

namespace {

const EnumLabels colours{{1, "red", "Červená"}, {2, "green", "Zelená"}, {4, "blue", "Modrá"}};

std::vector<Row> sampleRows()
{
    const auto row = [](Cell title, const QString& path, Cell status, Cell flags) {
        return Row{.cells = {std::move(title), "https://example.com" + path, std::move(status), std::move(flags)}};
    };
    return {row("žena", "/%C5%BEena", 200, 1),   // 0
            row("Яблоко", "/Blog/a", 404, 3),    // 1
            row({}, "/blog/b", {}, {}),          // 2
            row("Žába", "/blog/c", 200, 2),      // 3
            row("apple", "/a_b", 301, 4),        // 4
            row("ŽENA", "/a%20b", 200, 6),       // 5
            row("арбуз", "/x/blog/", 500, 1),    // 6
            row("Zebra 50%", "/z", 200, {}),     // 7
            row("", "/empty", 404, 2),           // 8
            row("čaj", "/tea", 200, 1),          // 9
            row("яблоко", "/apple", 200, 1),     // 10
            row("ΟΔΟΣ", "/road", 200, 1),        // 11
            row("Ａ", "/wide", 200, 1),          // 12
            row("😀", "/smile", 200, 1),         // 13
            row("5 \u212A", "/kelvin", 200, 1)}; // 14
}

} // namespace

// The same rows and queries go through SQL and through C++.
class RowSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(m_file.open());
        m_database.emplace(m_file.fileName(), Database::Access::Write);
        m_database->run(
            "CREATE TABLE sample (id INTEGER PRIMARY KEY, title TEXT, url TEXT, status INTEGER, flags INTEGER)");
        const auto text = [](const Cell& cell) {
            return std::holds_alternative<QString>(cell) ? std::optional(std::get<QString>(cell)) : std::nullopt;
        };
        const auto number = [](const Cell& cell) {
            return std::holds_alternative<qint64>(cell) ? std::optional(std::get<qint64>(cell)) : std::nullopt;
        };
        int id = 0;
        for (const Row& row : sampleRows())
            m_database->run("INSERT INTO sample (id, title, url, status, flags) VALUES (?, ?, ?, ?, ?)", id++,
                            text(row.cells[0]), text(row.cells[1]), number(row.cells[2]), number(row.cells[3]));
        QVERIFY(!m_database->failed());
    }

    void sortsAlike_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<Qt::SortOrder>("order");
        QTest::addColumn<QString>("rows");
        QTest::newRow("text") << "title" << Qt::AscendingOrder << "8 14 4 7 9 0 5 3 11 6 1 10 12 13 2";
        QTest::newRow("text, descending") << "title" << Qt::DescendingOrder << "13 12 1 10 6 11 3 0 5 9 7 4 14 8 2";
        QTest::newRow("addresses keep their case")
            << "url" << Qt::AscendingOrder << "0 1 5 4 10 2 3 8 14 11 13 9 12 6 7";
        QTest::newRow("numbers, descending") << "status" << Qt::DescendingOrder << "6 1 8 4 0 3 5 7 9 10 11 12 13 14 2";
    }

    void sortsAlike()
    {
        QFETCH(QString, column);
        QFETCH(Qt::SortOrder, order);
        expectFromBoth({.sortColumn = m_report.columnIndex(column), .order = order});
    }

    void findsTextAlike_data()
    {
        addCases({{"ŽeN", "0 5"},
                  {"ЯБЛ", "1 10"},
                  {"οδος", "11"},
                  {"APPLE", "4 10"},
                  {"0%", "7"},
                  {"a_b", "4"},
                  {"404", "1 8"},
                  {"0404", "1 8"},
                  {"40", ""},
                  {"MODRÁ", "4 5"},
                  {"á, z", ""},
                  {"5 k", ""},
                  {"😀", "13"}});
    }

    void findsTextAlike()
    {
        QFETCH(QString, text);
        expectFromBoth({.text = text, .columns = indexesOf(m_report.columns)});
    }

    void testsConditionsAlike_data()
    {
        addCases({{"title = ŽeNa", "0 5"},
                  {"title starts-with Ž", "0 3 5"},
                  {"title contains БУ", "6"},
                  {"title lacks a", "1 2 6 8 10 11 12 13 14"},
                  {"title empty", "2 8"},
                  {"url starts-with /blog/", "1 2 3"},
                  {"url = /žena", "0"},
                  {"status >= 404", "1 6 8"},
                  {"status != 200", "1 2 4 6 8"},
                  {"flags = green", "1 3 5 8"},
                  {"flags != red", "2 3 4 5 7 8"},
                  {"missing filled", ""}});
    }

    void testsConditionsAlike()
    {
        QFETCH(QString, text);
        expectFromBoth({.conditions = {*parseCondition(text)}});
    }

    void keepsToAFolderAlike_data() { addCases({{"https://example.com/blog/", "2 3"}}); }

    void keepsToAFolderAlike()
    {
        QFETCH(QString, text);
        expectFromBoth({.folder = text});
    }

private:
    static void addCases(std::initializer_list<std::pair<const char*, const char*>> cases)
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        for (const auto& [text, rows] : cases)
            QTest::newRow(text) << text << rows;
    }

    void expectFromBoth(const Query& query)
    {
        QFETCH(QString, rows);
        const auto keysOf = [](const std::unique_ptr<RowSource>& source) {
            QStringList keys;
            for (const RowKey key : source->orderedKeys({}))
                keys << QString::number(key);
            return keys.join(' ');
        };
        QCOMPARE(keysOf(m_report.open(*m_database, m_report, query)), rows);
        QVERIFY(!m_database->failed());
        QCOMPARE(keysOf(openRowList(RowList::of(sampleRows()), m_report, query)), rows);
    }

    QTemporaryFile m_file;
    std::optional<Database> m_database;
    const Report m_report{.id = "sample",
                          .columns = {{"title", {}, ColumnType::Text, "title"},
                                      {"url", {}, ColumnType::Url, "url"},
                                      {"status", {}, ColumnType::Code, "status"},
                                      {"flags", {}, ColumnType::Flags, "flags", true, &colours}},
                          .open = sqlRows({.from = "sample", .where = "1", .key = "id"})};
};

QTEST_GUILESS_MAIN(RowSourcesTest)
#include "row_sources_test.moc"
