#include "base/ascii.h"
#include "base/compression.h"
#include "catalogue/catalogue.h"
#include "export/sitemap_export.h"
#include "support/clean_site.h"
#include "workflow/page_source.h"
#include "workflow/project.h"

#include <QRegularExpression>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// Each page has the same broken link in its footer, and one of its own into /old/.
std::unique_ptr<Site> shop()
{
    auto site = std::make_unique<Site>(QMap<QString, Reply>{{"/", page("Home", links(numbered("/p", 12)))}});
    for (const QString& path : numbered("/p", 12))
        site->route(path, page(path, links({"/old" + path}) + "<footer><a href=/terms>Terms</a></footer>"));
    return site;
}

Rows rowsOf(const Fixture& fixture, const QString& report, const QString& check)
{
    Rows rows = fixture.report(report);
    rows.removeIf([&](const QJsonObject& row) { return row["check"] != check; });
    return rows;
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private slots:
    void findingsAreGroupedByWhatProducesThem()
    {
        Fixture fixture;
        fixture.crawl(*shop());
        QCOMPARE(cells(rowsOf(fixture, "causes", "broken-link"), "target position pages scope"),
                 (QStringList{"/old/* content 12 pattern", "/terms footer 12 target"}));
        QCOMPARE(cells(rowsOf(fixture, "causes", "viewport-missing"), "pages scope"), QStringList{"13 site"});
        QCOMPARE(rowsOf(fixture, "findings", "broken-link").size(), 12);
        VERIFY_CONTAINS(rowsOf(fixture, "findings", "broken-link").at(0)["detail"].toString(), "and 1 more");
        QCOMPARE(rowsOf(fixture, "findings", "page-not-found").size(), 13);
        QVERIFY(rowsOf(fixture, "causes", "page-not-found").isEmpty());
        QCOMPARE(cells(fixture.report("causes").at(0), "severity"), "error");
    }

    void whatIsIgnoredStaysIgnored()
    {
        Fixture fixture;
        const auto site = shop();
        fixture.crawl(*site);
        const auto ignore = [&](const QStringList& what) {
            return fixture.cli(QStringList{"ignore", fixture.project(), "--reason", "Known"} + what).status;
        };
        QCOMPARE(ignore({"broken-link", "--url", "/p1"}), 0);
        QCOMPARE(rowsOf(fixture, "findings", "broken-link").size(), 11);
        while (!rowsOf(fixture, "causes", "broken-link").isEmpty())
            QCOMPARE(ignore({"--cause", "1"}), 0);
        QCOMPARE(ignore({"viewport-missing"}), 0);
        QCOMPARE(fixture.cli({"crawl", "--project", fixture.project(), "--fail-on", "error"}).status, 0);
        QCOMPARE(cells(rowsOf(fixture, "checks", "viewport-missing"), "state count"), QStringList{"ignored 0"});
        QCOMPARE(fixture.cli({"ignore", fixture.project(), "--undo", "2"}).status, 0);
        QCOMPARE(fixture.cli({"audit", fixture.project(), "--fail-on", "error"}).status, 1);
        QCOMPARE(ignore({"no-such-check"}), 2);
    }

    void aThresholdChangesWithoutACrawl()
    {
        Fixture fixture;
        CleanSite().crawl(fixture);
        QCOMPARE(fixture.cli({"audit", fixture.project(), "--min-words", "300"}).status, 0);
        QCOMPARE(rowsOf(fixture, "findings", "thin-content").size(), 3);
    }

    void aRecheckFetchesOnlyWhatIsConcerned()
    {
        Fixture fixture;
        const auto site = shop();
        site->route("/p1", page("One", "<img src=/a.png alt=''>"));
        fixture.crawl(*site);
        site->route("/a.png", pngOf(1, 1));
        const qsizetype before = site->targets().size();
        CrawlRequest request = fixture.request(*site);
        request.mode = RecheckCause{{rowsOf(fixture, "causes", "broken-image").at(0)["number"].toInt()}};
        QCOMPARE(fixture.run(request).kind, CrawlEnd::Kind::Finished);
        QStringList fetched = site->targets().mid(before);
        fetched.sort(); // The page and its image are requested at once.
        QCOMPARE(fetched, (QStringList{"/a.png", "/p1", "/robots.txt"}));
        QVERIFY(rowsOf(fixture, "causes", "broken-image").isEmpty());
        QCOMPARE(rowsOf(fixture, "findings", "broken-link").size(), 11);
    }

    void whatCannotBeSettledSaysSo()
    {
        Fixture fixture;
        fixture.crawl(*shop(), {{"max-urls", 1}, {"external", false}});
        for (const auto& [check, state] : {std::pair("broken-link", "inconclusive"),
                                           {"orphan-page", "inconclusive"},
                                           {"soft-404", "not-run"},
                                           {"external-link-moved", "not-run"},
                                           {"sitemap-lists-error", "not-run"}})
            QCOMPARE(cells(rowsOf(fixture, "checks", check), "state"), QStringList{state});
    }

    void aFindingIsFoundInTheSource()
    {
        Fixture fixture;
        const Site site({{"/", page("Žluť", "<!-- /none --><a href=/other>O</a><a class=x href=none>N</a>")}});
        fixture.crawl(site);
        const auto project = openForReading(fixture.project());
        const auto marked = [&](const char* check, const QString& value) {
            const PageSource source = *loadSource(*project->database, CrawlId{1}, UrlId{1}, findCheck(check), value);
            return source.text.mid(source.start, source.length);
        };
        QCOMPARE(marked("broken-link", site.url("/none")), "<a class=x href=none>");
        QCOMPARE(marked("title-too-short", "4"), "<title>");
    }

    void rankFlowsThroughRedirectsButNotThroughNofollow()
    {
        Fixture fixture;
        const auto urls =
            fixture.crawl(Site({{"/", page("Home", links({"/a", "/a#again", "/", "/moved"}) +
                                                       "<nav><a href=/a>A</a></nav><a rel=nofollow href=/c>C</a>")},
                                {"/a", page("A", links({"/"}))},
                                {"/moved", redirect("/b")},
                                {"/b", page("B", links({"/"}))},
                                {"/c", page("C", links({"/"}))}}),
                          {{"follow-nofollow", true}});
        const auto rank = [&](const char* path) { return qRound(urls[path]["rank"].toDouble() * 100); };
        QCOMPARE(rank("/c"), 15);
        QCOMPARE(rank("/a"), rank("/b"));
        QCOMPARE(rank("/"), qRound((0.15 + 0.85 * 0.45) / (1 - 0.85 * 0.85) * 100));
        QVERIFY(urls["/moved"]["rank"].isNull());
    }

    void aSitemapListsWhatIsIndexableAndSplits()
    {
        Fixture fixture;
        CleanSite().linked("/x?a=1&b").on("/q").meta("noindex").crawl(fixture);
        const auto project = openForReading(fixture.project());
        QCOMPARE(*exportSitemap(*project->database, project->crawls.back(), fixture.path("map.xml.gz"), {}, 2), 3);
        const auto unpacked = [&](const char* name) {
            return QString::fromUtf8(decompress(Coding::Gzip, view(contentOf(fixture.path(name))), 1 << 20).bytes);
        };
        VERIFY_CONTAINS(unpacked("map.xml.gz"), "/map-2.xml.gz</loc></sitemap>\n</sitemapindex>");
        QCOMPARE(unpacked("map-1.xml.gz").count("<loc>"), 2);
        VERIFY_CONTAINS(unpacked("map-2.xml.gz"), "/x?a=1&amp;b</loc>");
    }

    void storedPagesAreSearchedAndMined()
    {
        Fixture fixture;
        CleanSite()
            .body("Žlutý kůň 私たちの工房 <b class=price>12 Kč</b><script>secret</script>")
            .linkTo({"{\\rtf1\\ansicpg1250 k\\'f9\\'f2}", 200, "text/rtf"})
            .crawl(fixture);
        const auto rows = [&](const char* command, const QStringList& arguments) {
            return fixture.parseRows(
                fixture.cli(QStringList{command, fixture.project(), "--format", "jsonl"} + arguments).output);
        };
        QCOMPARE(cells(rows("search", {"KŮŇ"}), "url"), (QStringList{"/p", "/x"}));
        VERIFY_CONTAINS(cells(rows("search", {"kůň", "工房"}), "url snippet").join('|'),
                        QRegularExpression("^/p .*Žlutý kůň[^|]*$"));
        QVERIFY(rows("search", {"secret"}).isEmpty());
        QCOMPARE(cells(rows("search", {"--source", "SECRET"}), "url matches line"), QStringList{"/p 1 1"});
        QCOMPARE(cells(rows("search", {"--regex", "--absent", "class=pri.e"}), "url"), (QStringList{"/", "/q"}));
        const QStringList extracted{"/ null null", "/p 12 Kč 12", "/q null null"};
        QCOMPARE(
            cells(rows("extract", {"--css", "price=main .price", "--regex", "amount=(\\d+) Kč"}), "url price amount"),
            extracted);
        QCOMPARE(cells(rows("extract", {}), "url price amount"), extracted);
        VERIFY_CONTAINS(fixture.cli({"extract", fixture.project(), "--css", "a=p:hover"}).errors, "from “hover” on");
    }

    void aSharedFolderIsNoFaultOnAnIntranet()
    {
        for (const bool isPublic : {false, true}) {
            Fixture fixture;
            CleanSite().named(isPublic ? "shop.example" : "").link("file://server/share").crawl(fixture);
            QCOMPARE(rowsOf(fixture, "findings", "link-to-staging").size(), isPublic ? 1 : 0);
        }
    }
};

QTEST_GUILESS_MAIN(CausesTest)
#include "causes_test.moc"
