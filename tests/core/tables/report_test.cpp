#include "catalogue/catalogue.h"
#include "export/export.h"
#include "support/fixture.h"
#include "topics/links/links.h"
#include "topics/redirects/redirects.h"
#include "topics/responses/responses.h"
#include "workflow/project.h"

#include <QBuffer>
#include <QTest>

#include <quazip/quazip.h>

using namespace sitewalk;
using namespace sitewalk::test;

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Site site({{"/", page("Home", links({"/a", "/b", "/c", "/žena", "/missing"}))},
                   {"/a", page("Žluťoučký \"kůň\", [50%]", "<p>one two three four five six seven eight nine</p>")},
                   {"/b", page("=1+2", links({"/missing"}))},
                   {"/c", page("apple's; $crawl ? :x")},
                   {"/%C5%BEena", {"<title>Zebra</title>a b c d e f g h i j k l"}}});
        m_fixture.crawl(site);
    }

    void numbersSortAsNumbersAndEmptyCellsLast()
    {
        const Report& urls = reports::urls();
        QCOMPARE(
            column(urls, "words", {.sortColumn = urls.columnIndex(u"words"), .order = Qt::DescendingOrder}).first(),
            "12");
        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder})
            QCOMPARE(column(urls, "reason", {.sortColumn = urls.columnIndex(u"reason"), .order = order}).first(),
                     "client-error");
        QCOMPARE(column(urls, "title", {.sortColumn = urls.columnIndex(u"title")}).mid(1, 2),
                 (QStringList{"apple's; $crawl ? :x", "Home"}));
    }

    // A condition makes these tables go the way of all others, through whole rows.
    void largeTablesSortAlikeWithoutTheirRows()
    {
        Fixture fixture;
        const QString product =
            R"(<script type="application/ld+json">{"@context":"https://schema.org","@type":"%1"}</script>)";
        fixture.crawl(Site({{"/", page("Home", "<h2>žena</h2><h3>b</h3>" + links({"/b", "/a", "/gone", "/lost"}))},
                            {"/a", page("Same", "<h2>ŽENA</h2><h2>A</h2>" + product.arg("Product"))},
                            {"/b", page("Same", product.arg("Product") + product.arg("Event") + links({"/gone"}))}}));
        Database database(fixture.project(), Database::Access::Read);
        for (const char* id : {"findings", "headings", "structured-data", "structured-data-problems", "ai-access"}) {
            const Report& report = **findReport(id);
            for (const std::size_t index : indexesOf(report.columns)) {
                Query query{.crawl = CrawlId{1}, .sortColumn = index, .order = Qt::DescendingOrder};
                const std::vector<RowKey> keys = report.open(database, report, query)->orderedKeys({});
                query.conditions = {{"url", Relation::Filled}};
                QVERIFY2(keys.size() > 2 && keys == report.open(database, report, query)->orderedKeys({}),
                         qPrintable(QString("%1 by %2").arg(id, report.columns[index].key)));
            }
        }
    }

    void aFilterIsOnlyText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("rows");
        const std::pair<const char*, int> cases[] = {
            {"HOME", 1},      {"žLUŤ", 1},  {"ň\", [5", 1},   {"ž*", 0}, {"0%]", 1}, {"_", 0}, {"e's; $crawl ? :x", 1},
            {"' OR 1 --", 0}, {"/ŽENA", 1}, {"client err", 1}};
        for (const auto& [text, rows] : cases)
            QTest::newRow(text) << QString(text) << rows;
    }

    void aFilterIsOnlyText()
    {
        QFETCH(QString, text);
        QFETCH(int, rows);
        const Report& urls = reports::urls();
        QCOMPARE(
            column(urls, "url",
                   {.text = text,
                    .columns = {*urls.columnIndex(u"url"), *urls.columnIndex(u"title"), *urls.columnIndex(u"reason")}})
                .size(),
            rows);
    }

    void linkTablesFilterAndSortAlike()
    {
        const Report& links = reports::links();
        QCOMPARE(column(links, "status", {.sortColumn = links.columnIndex(u"status"), .order = Qt::DescendingOrder})
                     .mid(0, 3)
                     .join(' '),
                 "404 404 200");
        QCOMPARE(column(links, "status", {.text = "ŽENA", .columns = indexesOf(links.columns)}).size(), 1);
    }

    void everyColumnSortsAndEveryFacetRuns()
    {
        const auto project = openForReading(m_fixture.project());
        using namespace reports;
        std::vector<const Report*> all = allReports().ofCrawl;
        all.insert(all.end(), {&pagesAtDepth(), &urlDetails(), &inlinks(), &outlinks(), &clickPath(), &redirectHops(),
                               &headers()});
        for (const Report* report : all) {
            Query query{.crawl = CrawlId{1}, .subject = UrlId{1}, .columns = indexesOf(report->columns)};
            const qint64 count = report->open(*project->database, *report, query)->count({});
            for (const std::size_t index : indexesOf(report->columns)) {
                query.sortColumn = index;
                const auto source = report->open(*project->database, *report, query);
                QCOMPARE(std::ssize(source->rows(source->orderedKeys({}))), count);
            }
            query.text = "e";
            for (query.facet = 0; *query.facet < report->facets.size(); ++*query.facet)
                QCOMPARE_LE(report->open(*project->database, *report, query)->count({}), count);
            QVERIFY2(!project->database->failed(), report->id);
        }
    }

    void csvKeepsTextAsText()
    {
        const auto project = openForReading(m_fixture.project());
        const Report& urls = reports::urls();
        const Query query{
            .crawl = CrawlId{1}, .facet = 0, .columns = {*urls.columnIndex(u"title"), *urls.columnIndex(u"indexable")}};
        QCOMPARE(*exportToFile(*project->database, urls, query, ExportFormat::Csv, m_fixture.path("out.csv"), {}), 5);
        QCOMPARE(contentOf(m_fixture.path("out.csv")),
                 "\xef\xbb\xbftitle,indexable\r\nHome,true\r\n\"Žluťoučký \"\"kůň\"\", [50%]\",true\r\n'=1+2,true\r\n"
                 "\"apple's; $crawl ? :x\",true\r\nZebra,true\r\n");
    }

    void aCancelledExportLeavesNothingAndTheProjectIsNeverTheTarget()
    {
        const auto project = openForReading(m_fixture.project());
        const Cancel cancel;
        cancel.request();
        QVERIFY(
            !exportAllAsZip(*project->database, {CrawlId{1}}, ExportFormat::Csv, m_fixture.path("never.zip"), cancel));
        QVERIFY(!QFile::exists(m_fixture.path("never.zip")));
        VERIFY_CONTAINS(exportAllAsZip(*project->database, {CrawlId{1}}, ExportFormat::Csv, m_fixture.project(), {})
                            .error()
                            .message,
                        "is a Sitewalk project");
    }

    void theZipHoldsEveryReport()
    {
        const auto project = openForReading(m_fixture.project());
        QVERIFY(exportAllAsZip(*project->database, {CrawlId{1}}, ExportFormat::Csv, m_fixture.path("all.zip"), {}));
        QuaZip zip(m_fixture.path("all.zip"));
        QVERIFY(zip.open(QuaZip::mdUnzip));
        QCOMPARE(zip.getFileNameList().size(), std::ssize(allReports().ofCrawl) + 1);
        QVERIFY(zip.getFileNameList().contains("broken.csv"));
    }

private:
    QStringList column(const Report& report, QStringView key, Query query) const
    {
        const auto project = openForReading(m_fixture.project());
        const std::size_t index = *report.columnIndex(key);
        query.crawl = CrawlId{1};
        QStringList values;
        report.open(*project->database, report, query)
            ->scan(
                [&](const Row& row) {
                    values << exportText(report.columns[index], row.cells[index]);
                    return true;
                },
                {});
        return project->database->failed() ? QStringList(99, project->database->status().error().message) : values;
    }

    QStringList column(const Report& report, const char* key, const Query& query) const
    {
        return column(report, QStringView(QString(key)), query);
    }

    Fixture m_fixture;
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
