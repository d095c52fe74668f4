#include "support/bench.h"
#include "support/sound_site.h"

#include <QFileInfo>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Site::Handler tagged(const Reply& reply)
{
    return [reply](const Hit& hit) {
        return hit.headers.find("If-None-Match") ? Reply{.status = 304} : withHeaders(reply, {{"ETag", "\"1\""}});
    };
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedPageKeepsItsFactsAndLinks()
    {
        Bench bench;
        Site site({{"/", page("Home", links({"/a"}))}, {"/b", page("B")}});
        site.route("/a", tagged(page("A", links({"/b"}))));
        bench.crawl(site);
        const auto urls = bench.crawl(site);
        QCOMPARE(site.hitsOn("/a").back().headers.find("If-None-Match"), "\"1\"");
        QCOMPARE(cells(urls["/a"], "status title life"), "200 A indexed");
        QCOMPARE(cells(urls["/b"], "depth inlinks"), "2 1");
        QCOMPARE(bench.report("changes").size(), 0);
    }

    void aRequestIsPlainWhereA304CouldMislead_data()
    {
        QTest::addColumn<QJsonObject>("settings");
        QTest::addColumn<QStringList>("headers");
        QTest::addColumn<bool>("hasDirective");
        QTest::newRow("full") << QJsonObject{{"full", true}} << QStringList() << false;
        QTest::newRow("another bot") << QJsonObject{{"bot", "bingbot"}} << QStringList() << false;
        QTest::newRow("own header") << QJsonObject() << QStringList{"X-Variant: b"} << false;
        QTest::newRow("X-Robots-Tag") << QJsonObject() << QStringList() << true;
    }

    void aRequestIsPlainWhereA304CouldMislead()
    {
        QFETCH(QJsonObject, settings);
        QFETCH(QStringList, headers);
        QFETCH(bool, hasDirective);
        Bench bench;
        Site site({{"/", page("Home", links({"/a"}))}});
        site.route("/a", tagged(withHeaders(page("A"), {{hasDirective ? "X-Robots-Tag" : "X-Other", "noindex"}})));
        for (const QJsonObject& changes : {QJsonObject(), settings}) {
            CrawlRequest request = bench.request(site, changes);
            request.credentials.headers = headers;
            bench.run(request);
        }
        QCOMPARE(site.hitsOn("/a").size(), 2);
        QVERIFY(!site.hitsOn("/a").back().headers.find("If-None-Match"));
    }

    void aLargeFileIsComparedByHead()
    {
        Bench bench;
        const Reply file{"{\\rtf1 " + QByteArray(300'000, 'a') + '}', 200, "application/rtf", {{"ETag", "1"}}};
        const Site site({{"/", page("Home", links({"/f"}))}, {"/f", file}});
        bench.crawl(site);
        QCOMPARE(cells(bench.crawl(site)["/f"], "status words"), "200 1");
        QCOMPARE(site.hitsOn("/f").size(), 2);
        QVERIFY(site.hitsOn("/f").back().isHead);
    }

    void aUrlLivesDiesAndComesBack()
    {
        Bench bench;
        Site site({{"/", page("Home", links({"/a"}))}});
        QStringList states;
        for (const int status : {200, 200, 500, 200, 404, 429, 404, 404, 200, 410}) {
            site.route("/a", status == 200 ? page("A") : plain("", status));
            bench.crawl(site, {{"retries", 0}});
            states << cells(bench.byUrl("lifecycle")["/a"], "state");
        }
        QCOMPARE(states.join(' '), "new indexed withheld indexed withheld withheld withheld dropped new dropped");
    }

    void aLostPageIsSoughtAndGetsASuccessor()
    {
        Bench bench;
        Site site({{"/", page("Home", links({"/old", "/other"}))},
                   {"/old", page("Mugs", "<main>" + prose("mugs"))},
                   {"/other", page("Bowls", "<main>" + prose("bowls"))},
                   {"/new", page("Cups", "<main>" + prose("mugs"))}});
        bench.crawl(site);
        site.route("/", page("Home", links({"/new", "/other"})));
        site.route("/old", plain("", 404));
        bench.crawl(site);
        QCOMPARE(cells(bench.report("errors"), "url life advice suggested"),
                 QStringList{"/old withheld redirect /new"});
    }

    void aBudgetGoesFirstToPagesThatChange()
    {
        Bench bench;
        Site site({{"/", page("Home", links(numbered("/p", 20) << "/news"))}});
        site.addPages(numbered("/p", 20));
        for (const QString edition : {"1", "2", "3"}) {
            site.route("/news", page("News " + edition));
            bench.crawl(site, edition == "3" ? QJsonObject{{"max-urls", 5}} : QJsonObject());
        }
        QCOMPARE(cells(bench.byUrl()["/news"], "title change_rate"), "News 3 1");
        QVERIFY(!cells(bench.report("changes"), "change").contains("removed"));
        QVERIFY(cells(bench.report("changes"), "change").contains("not-rechecked"));
    }

    void findingsAreNewFixedAndReturned()
    {
        Bench bench;
        Site site({{"/", page("Home", links({"/a"}))}});
        const auto crawlWith = [&](const QStringList& hrefs) {
            site.route("/a", page("A", links(hrefs)));
            const int status =
                bench
                    .cli({"crawl", site.url("/"), "--project", bench.project(), "--rate", "0", "--no-site-checks",
                          "--fail-on", "error", "--new-only", "--junit", "junit.xml"})
                    .status;
            return QString::number(status) + cells(bench.report("finding-changes"), "check change")
                                                 .filter("broken-link")
                                                 .join(',')
                                                 .remove("broken-link");
        };
        QCOMPARE(crawlWith({"/x"}), "1");
        VERIFY_CONTAINS(contentOf(bench.path("junit.xml")), "<failure message=\"Link to a broken page (1)\">");
        QCOMPARE(crawlWith({"/x"}), "0");
        QCOMPARE(crawlWith({"/x", "/y"}), "1 new");
        QCOMPARE(crawlWith({"/x"}), "0 fixed");
        QCOMPARE(crawlWith({"/x", "/y"}), "1 returned");

        // What a failing page hides is neither fixed nor, later, back.
        site.route("/a", plain("", 500));
        bench.crawl(site, {{"retries", 0}});
        QVERIFY(!cells(bench.report("changes"), "change").contains("removed"));
        QVERIFY(!cells(bench.report("finding-changes"), "check change").contains("page-not-found fixed"));
        QCOMPARE(crawlWith({"/x", "/y"}), "0 fixed");
    }

    void stagingIsComparedWithProduction()
    {
        Bench live;
        Bench staged;
        const QString closed = "<meta name=robots content=noindex>";
        live.crawl(Site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}}));
        staged.crawl(Site({{"/", page("Home", links({"/a"}), closed)}, {"/a", page("", {}, closed)}}));
        const QStringList command{"compare", staged.project(), "--with-project", live.project(), "--format", "jsonl"};
        QVERIFY(cells(staged.parseRows(staged.cli(command).output), "url field").contains("/ indexable"));
        QCOMPARE(cells(staged.parseRows(staged.cli(command + QStringList{"--ignore-noindex"}).output), "url field"),
                 (QStringList{"/a content", "/a title", "/a words"}));
        QVERIFY(cells(staged.parseRows(staged.cli(command + QStringList{"--ignore-noindex", "--findings"}).output),
                      "check change")
                    .contains("title-missing new"));
    }

    void deletingACrawlFreesItsSpaceAndKeepsTheLives()
    {
        Bench bench;
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", prose("long", 100'000))}});
        bench.crawl(site);
        site.route("/a", plain("", 404));
        bench.crawl(site);
        const qint64 before = QFileInfo(bench.project()).size();
        QCOMPARE(bench.cli({"delete", bench.project(), "--crawl", "1"}).status, 0);
        QVERIFY(QFileInfo(bench.project()).size() < before - 100'000);
        QCOMPARE(bench.cli({"audit", bench.project()}).status, 0);
        QCOMPARE(cells(bench.report("lifecycle"), "url state"), (QStringList{"/ indexed", "/a withheld"}));
        QCOMPARE(bench.cli({"delete", bench.project(), "--crawl", "2"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
