#include "support/clean_site.h"
#include "support/fixture.h"
#include "workflow/history.h"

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
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}, {"/b", page("B")}});
        site.route("/a", tagged(page("A", links({"/b"}))));
        fixture.crawl(site);
        const auto urls = fixture.crawl(site);
        QCOMPARE(site.hitsOn("/a").back().headers.find("If-None-Match"), "\"1\"");
        QCOMPARE(cells(urls["/a"], "status title life"), "200 A indexed");
        QCOMPARE(cells(urls["/b"], "depth inlinks"), "2 1");
        QCOMPARE(fixture.report("changes").size(), 0);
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
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}});
        site.route("/a", tagged(withHeaders(page("A"), {{hasDirective ? "X-Robots-Tag" : "X-Other", "noindex"}})));
        for (const QJsonObject& changes : {QJsonObject(), settings}) {
            CrawlRequest request = fixture.request(site, changes);
            request.credentials.headers = headers;
            fixture.run(request);
        }
        QCOMPARE(site.hitsOn("/a").size(), 2);
        QVERIFY(!site.hitsOn("/a").back().headers.find("If-None-Match"));
    }

    void aLargeFileIsComparedByHead()
    {
        Fixture fixture;
        const Reply file{"{\\rtf1 " + QByteArray(300'000, 'a') + '}', 200, "application/rtf", {{"ETag", "1"}}};
        const Site site({{"/", page("Home", links({"/f"}))}, {"/f", file}});
        fixture.crawl(site);
        QCOMPARE(cells(fixture.crawl(site)["/f"], "status words"), "200 1");
        QCOMPARE(site.hitsOn("/f").size(), 2);
        QVERIFY(site.hitsOn("/f").back().isHead);
    }

    void aUrlLivesDiesAndComesBack()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}});
        QStringList states;
        for (const int status : {200, 200, 500, 200, 404, 429, 404, 404, 200, 410}) {
            site.route("/a", status == 200 ? page("A") : plain("", status));
            fixture.crawl(site, {{"retries", 0}});
            states << cells(fixture.byUrl("lifecycle")["/a"], "state");
        }
        QCOMPARE(states.join(' '), "new indexed withheld indexed withheld withheld withheld dropped new dropped");
    }

    void aLostPageIsSoughtAndGetsASuccessor()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/old", "/other"}))},
                   {"/old", page("Mugs", "<main>" + prose("mugs"))},
                   {"/other", page("Bowls", "<main>" + prose("bowls"))},
                   {"/new", page("Cups", "<main>" + prose("mugs"))}});
        fixture.crawl(site);
        site.route("/", page("Home", links({"/new", "/other"})));
        site.route("/old", plain("", 404));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("errors"), "url life advice suggested"),
                 QStringList{"/old withheld redirect /new"});
    }

    void aBudgetGoesFirstToPagesThatChange()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links(numbered("/p", 20) << "/news"))}});
        site.addPages(numbered("/p", 20));
        for (const QString edition : {"1", "2", "3"}) {
            site.route("/news", page("News " + edition));
            fixture.crawl(site, edition == "3" ? QJsonObject{{"max-urls", 5}} : QJsonObject());
        }
        QCOMPARE(cells(fixture.byUrl()["/news"], "title change_rate"), "News 3 1");
        QVERIFY(!cells(fixture.report("changes"), "change").contains("removed"));
        QVERIFY(cells(fixture.report("changes"), "change").contains("not-rechecked"));
    }

    void findingsAreNewFixedAndReturned()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}});
        const auto crawlWith = [&](const QStringList& hrefs) {
            site.route("/a", page("A", links(hrefs)));
            const int status =
                fixture
                    .cli({"crawl", site.url("/"), "--project", fixture.project(), "--rate", "0", "--no-site-checks",
                          "--fail-on", "error", "--new-only", "--junit", "junit.xml"})
                    .status;
            return QString::number(status) + cells(fixture.report("finding-changes"), "check change")
                                                 .filter("broken-link")
                                                 .join(',')
                                                 .remove("broken-link");
        };
        QCOMPARE(crawlWith({"/x"}), "1");
        VERIFY_CONTAINS(contentOf(fixture.path("junit.xml")), "<failure message=\"Broken link (1)\">");
        QCOMPARE(crawlWith({"/x"}), "0");
        QCOMPARE(crawlWith({"/x", "/y"}), "1 new");
        QCOMPARE(crawlWith({"/x"}), "0 fixed");
        QCOMPARE(crawlWith({"/x", "/y"}), "1 returned");

        // What a failing page hides is neither fixed nor, later, back.
        site.route("/a", plain("", 500));
        fixture.crawl(site, {{"retries", 0}});
        QVERIFY(!cells(fixture.report("changes"), "change").contains("removed"));
        QVERIFY(!cells(fixture.report("finding-changes"), "check change").contains("page-not-found fixed"));
        QCOMPARE(crawlWith({"/x", "/y"}), "0 fixed");
    }

    void stagingIsComparedWithProduction()
    {
        Fixture live;
        Fixture staged;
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

    void anotherProjectIsComparedByItsLatestAudit()
    {
        Fixture live;
        Fixture staged;
        const Site site({{"/", page("Home", links({"/a", "/b"}))}, {"/a", page("A")}, {"/b", page("B")}});
        live.crawl(site);
        staged.crawl(site);
        QCOMPARE(
            live.cli({"crawl", "--list", live.file("list.txt", site.url("/a").toUtf8()), "--project", live.project()})
                .status,
            0);
        const auto compared =
            staged.cli({"compare", staged.project(), "--with-project", live.project(), "--format", "jsonl"});
        QCOMPARE(compared.status, 0);
        QCOMPARE(cells(staged.parseRows(compared.output), "url change"), QStringList());
    }

    void aGateSaysWhyItFailsAndWhatItHasNotSeen()
    {
        const Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", links({"/x"}))}});
        const auto gate = [&](const QStringList& flags) {
            Fixture fixture;
            return fixture.cli(QStringList{"crawl", site.url("/"), "--project", fixture.project(), "--rate", "0",
                                           "--no-site-checks", "--fail-on", "error"} +
                               flags);
        };
        const auto whole = gate({});
        QCOMPARE(whole.status, 1);
        VERIFY_CONTAINS(whole.errors, "  Broken link (broken-link): 1\n    " + site.url("/a").toUtf8());
        const auto cutShort = gate({"--max-urls", "1"});
        QCOMPARE(cutShort.status, 0);
        VERIFY_CONTAINS(cutShort.errors, "did not cover the whole site");
    }

    void aNewPageThatRepeatsAnOldFaultIsNoRegression()
    {
        Fixture fixture;
        const QString footer = "<footer><a href=/terms>Terms</a></footer>";
        Site site({{"/", page("Home", links({"/a"}) + footer)}, {"/a", page("A", footer)}, {"/b", page("B", footer)}});
        fixture.crawl(site);
        const auto gate = [&](const QString& flag) {
            return fixture.cli({"audit", fixture.project(), "--fail-on", "error", flag});
        };
        site.route("/", page("Home", links({"/a", "/b"}) + footer));
        fixture.crawl(site);
        QCOMPARE(gate("--new-only").status, 1);
        const auto passed = gate("--regressions-only");
        QCOMPARE(passed.status, 0);
        VERIFY_CONTAINS(passed.errors, "were not counted: broken-link (1).");

        site.route("/b", page("B", links({"/typo"}) + footer));
        fixture.crawl(site);
        const auto failed = gate("--regressions-only");
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors,
                        "(broken-link): 1\n    " + site.url("/b").toUtf8() + ' ' + site.url("/typo").toUtf8());
    }

    void anOldFaultOnAnotherOldPageIsARegression()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/b", "/gone"}))}, {"/a", page("A")}, {"/b", page("B")}});
        fixture.crawl(site);
        for (const QString path : {"/a", "/b"})
            site.route(path, page(path, links({"/gone"})));
        fixture.crawl(site);
        const auto gate = fixture.cli({"audit", fixture.project(), "--fail-on", "error", "--regressions-only"});
        QCOMPARE(gate.status, 1);
        for (const QString path : {"/a", "/b"})
            VERIFY_CONTAINS(gate.errors, "    " + site.url(path).toUtf8() + ' ');
    }

    void anOldNoindexDoesNotExcuseANewOne()
    {
        Fixture fixture;
        Site site({{"/", goodPage("Home")}});
        QByteArray listed;
        for (const QString path : {"/mugs/a", "/mugs/b"}) {
            site.route(path, goodPage(path, {}, "<meta name=robots content=noindex>"));
            site.route("/sitemap.xml",
                       plain("<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>" +
                             (listed += "<url><loc>" + site.url(path).toUtf8() + "</loc></url>") + "</urlset>"));
            site.route("/robots.txt", plain("Sitemap: " + site.url("/sitemap.xml").toUtf8()));
            fixture.crawl(site);
        }
        const auto gate = fixture.cli({"audit", fixture.project(), "--fail-on", "warning", "--regressions-only"});
        VERIFY_CONTAINS(gate.errors, "(sitemap-lists-noindex): 1\n    " + site.url("/mugs/b").toUtf8());
    }

    void aSummaryThatIgnoresNoindexTellsOfTheRest()
    {
        Fixture live;
        Fixture staged;
        const QString closed = "<meta name=robots content=noindex>";
        live.crawl(Site({{"/", page("Home", links({"/a"}))}, {"/a", page("Mugs", prose("a"))}}));
        staged.crawl(Site({{"/", page("Home", links({"/a"}), closed)},
                           {"/a", page("Bowls", prose("a") + links({"/b"}), closed)},
                           {"/b", page("Jugs", prose("b"), closed)}}));
        const auto summary = summariseComparison({{staged.project()}, {live.project()}, true}, {});
        QVERIFY(summary);
        QCOMPARE(summary->pages.at(PageEvent::TitleChanged), 1);
        QCOMPARE(summary->pages.at(PageEvent::NewPage), 1);
        for (const auto& sentence : summary->sentences())
            QVERIFY2(!sentence.text.contains(" fell "), qPrintable(sentence.text));
    }

    void deletingACrawlFreesItsSpaceAndKeepsTheLives()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", prose("long", 100'000))}});
        fixture.crawl(site);
        site.route("/a", plain("", 404));
        fixture.crawl(site);
        const qint64 before = QFileInfo(fixture.project()).size();
        QCOMPARE(fixture.cli({"delete", fixture.project(), "--crawl", "1"}).status, 0);
        QVERIFY(QFileInfo(fixture.project()).size() < before - 100'000);
        QCOMPARE(fixture.cli({"audit", fixture.project()}).status, 0);
        QCOMPARE(cells(fixture.report("lifecycle"), "url state"), (QStringList{"/ indexed", "/a withheld"}));
        QCOMPARE(fixture.cli({"delete", fixture.project(), "--crawl", "2"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
