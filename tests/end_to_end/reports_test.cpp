#include "report/catalogue.h"
#include "report/conditions.h"
#include "report/overview.h"
#include "report/structure.h"
#include "report/workbook.h"
#include "support/bench.h"
#include "tabular/archive.h"
#include "tabular/sheet.h"
#include "workflow/project.h"

#include <QBuffer>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Site site({{"/", page("Home", links({"/blog/a", "/blog/Žluť", "/shop/", "/gone"}))},
                   {"/blog/a", page("&lt;script&gt;alert(1)&lt;/script&gt;", links({"/blog/lost"}))},
                   {"/blog/%C5%BDlu%C5%A5", page("&lt;script&gt;alert(1)&lt;/script&gt;", "B")},
                   {"/shop/", page("=1+1", {}, "<meta name=robots content=noindex>")}});
        m_bench.crawl(site);
        m_bench.crawl(site);
        QCOMPARE(m_bench.cli({"segment", m_bench.project(), "Blog", "--where", "url contains /blog/"}).status, 0);
    }

    void conditionsMeanTheSameInSqlAndInMemory_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        const auto row = [](const char* text, int count) { QTest::newRow(text) << QString(text) << count; };
        row("status>=400", 2);
        row("status != 200", 2);
        row("url contains žluť", 1);
        row("title = home", 1);
        row("title starts-with =", 1);
        row("title lacks %", 6);
        row("title lacks script", 4);
        row("reason = noindex", 1);
        row("reason != noindex", 5);
        row("reason empty", 3);
        row("indexable = true", 3);
        row("fetched_at >= 2020-01-01", 6);
        row("title contains $segment'", 0);
    }

    void conditionsMeanTheSameInSqlAndInMemory()
    {
        QFETCH(QString, text);
        QFETCH(int, count);
        const Condition condition = *parseCondition(text);
        const Report& urls = reports::urls();
        const auto project = openForReading(m_bench.project());
        QCOMPARE(urls.open(*project->database, urls, {.crawl = CrawlId{1}, .conditions = {condition}})->count({}),
                 count);
        const std::size_t column = *urls.columnIndex(condition.column);
        urls.open(*project->database, urls, {.crawl = CrawlId{1}})
            ->scan(
                [&](const Row& row) {
                    count -= satisfies(urls.columns[column], row.cells[column], condition) ? 1 : 0;
                    return true;
                },
                {});
        QCOMPARE(count, 0);
    }

    void aWrongConditionIsNamed()
    {
        for (const auto& [condition, said] : {std::pair("colour = red", "no column"),
                                              {"reason = bad", "noindex"},
                                              {"status contains 4", "cannot be tested"},
                                              {"status", "no condition"}})
            VERIFY_CONTAINS(m_bench.cli({"export", m_bench.project(), "urls", "--where", condition}).errors, said);
    }

    void aSegmentAppliesToEveryReport()
    {
        const auto rowsOf = [&](const QString& report) {
            return m_bench.parseRows(
                m_bench.cli({"export", m_bench.project(), report, "--segment", "Blog", "--format", "jsonl"}).output);
        };
        QCOMPARE(cells(rowsOf("errors"), "url"), QStringList{"/blog/lost"});
        QCOMPARE(cells(rowsOf("broken"), "source"), QStringList{"/blog/a"});
        QCOMPARE(cells(rowsOf("depth"), "depth pages"), QStringList{"1 2"});
        QCOMPARE(cells(rowsOf("causes"), "check target").filter("broken-link"), QStringList{"broken-link /blog/lost"});
        for (const Report* report : exportableReports()) {
            const Bench::Ended ended = m_bench.cli({"export", m_bench.project(), report->id, "--segment", "Blog"});
            QVERIFY2(ended.status == 0 && !ended.output.contains("/shop/"), report->id);
        }
    }

    void eachPartOfTheOverviewListsItsRows()
    {
        const auto project = openForReading(m_bench.project());
        const Overview overview = loadOverview(*project->database, {.crawl = CrawlId{2}});
        QCOMPARE(overview.totals, "URLs of the site: 6. Pages: 4. Indexable pages: 3.");
        QCOMPARE(overview.trend.size(), 2);
        for (const Distribution& distribution : overview.distributions) {
            QVERIFY(!distribution.portions.empty());
            for (const Portion& portion : distribution.portions)
                QCOMPARE(reports::urls()
                             .open(*project->database, reports::urls(),
                                   {.crawl = CrawlId{2}, .conditions = portion.conditions})
                             ->count({}),
                         portion.count);
        }
    }

    void foldersAndPathsAreCounted()
    {
        const auto project = openForReading(m_bench.project());
        const std::vector<Folder> folders = loadFolders(*project->database, {.crawl = CrawlId{2}});
        QCOMPARE(folders.size(), 3);
        QCOMPARE(std::tuple(folders[2].address.right(6), folders[2].urls, folders[2].pages),
                 std::tuple(QString("/blog/"), qint64{3}, qint64{2}));
        const ClickTree tree = loadClickTree(*project->database, {.crawl = CrawlId{2}});
        QCOMPARE(tree.nodes.at(0).size, 6);
        QCOMPARE(tree.nodes.at(tree.nodes.at(1).firstChild).state, ClickTree::State::Broken);
    }

    void theSitesTextStaysTextInEveryFile()
    {
        QCOMPARE(m_bench.cli({"export", m_bench.project(), "all", "--semicolon", "--output", "all.zip"}).status, 0);
        auto files = unpackArchive(contentOf(m_bench.path("all.zip")), "all.zip");
        VERIFY_CONTAINS((*files)["report.html"], "&lt;script&gt;alert(1)");
        QVERIFY(!(*files)["report.html"].contains("<script"));
        VERIFY_CONTAINS((*files)["urls.csv"], ";'=1+1;");
        VERIFY_CONTAINS((*files)["depth.csv"], "1;3;0,75;2");

        QCOMPARE(m_bench.cli({"report", m_bench.project(), "--output", "audit.pdf"}).status, 0);
        QCOMPARE(QProcess::execute("pdftotext", {m_bench.path("audit.pdf")}), 0);
        VERIFY_CONTAINS(contentOf(m_bench.path("audit.txt")), "<script>alert(1)</script>");

        QCOMPARE(m_bench.cli({"export", m_bench.project(), "all", "--output", "all.xlsx"}).status, 0);
        auto parts = unpackArchive(contentOf(m_bench.path("all.xlsx")), "all.xlsx");
        const QByteArray urls = (*parts)["xl/worksheets/sheet4.xml"];
        for (const char* part : {"<t>=1+1</t>", "<v>404</v>", "t=\"b\"", "state=\"frozen\"", "<autoFilter"})
            VERIFY_CONTAINS(urls, part);
        QVERIFY(!urls.contains("<f>"));
    }

    void aLongTableGoesOnInAFurtherSheet()
    {
        const std::vector<Column> columns{{"text"}};
        Workbook book(2);
        book.beginTable("urls", columns, {0});
        for (const QString text : {"a", "<r><b></r>", "c"})
            book.write({.cells = {text}});
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        QVERIFY(book.finish(file));
        const auto sheets = readSheets(file.data(), "book.xlsx");
        QCOMPARE(sheets->size(), 2);
        QCOMPARE(sheets->front().rows.back().cells, QStringList{"<r><b></r>"});
        QCOMPARE(sheets->back().rows.front().cells + sheets->back().rows.back().cells, (QStringList{"text", "c"}));
    }

private:
    Bench m_bench;
};

QTEST_GUILESS_MAIN(ReportsTest)
#include "reports_test.moc"
