#include "base/files.h"
#include "catalogue/catalogue.h"
#include "project/crawl_data.h"
#include "project/crawl_table.h"
#include "support/clean_site.h"
#include "support/fixture.h"
#include "workflow/migration_plan.h"
#include "workflow/project.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void theSoft404sOfAnOldProjectNeedNoRedirect()
    {
        Site oldSite({{"/", page("Home", links({"/a", "/gone"}))}, {"/a", page("A")}});
        oldSite.setFallback([](const Hit&) { return page("Nothing here"); });
        Fixture old;
        old.crawl(oldSite, {{"site-checks", true}});
        QVERIFY((*openProject(old.project()))->write([](Database& database, const Progress&) {
            deleteAnalysis(database, projectSchema(), CrawlId{1});
            markAnalysesOutdated(database);
            return Status();
        }));

        const auto map = readMigration({.oldProject = old.project()}, nullptr, *Url::parse("http://new.test/"));
        QVERIFY(map);
        QStringList sources;
        for (const MapLine& line : map->lines)
            sources << toQString(line.source);
        sources.sort();
        QCOMPARE(sources, (QStringList{oldSite.url("/"), oldSite.url("/a")}));
    }

    void eachLineGetsItsVerdict()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")},
                         {"/new", page("New")},
                         {"/other", page("Other")},
                         {"/closed", page("Closed", {}, "<meta name=robots content=noindex>")},
                         {"/1", redirect("/1")},
                         {"/3", redirect("/")},
                         {"/4", redirect("/other")},
                         {"/5", redirect("/closed")},
                         {"/6", redirect("/new", 302)},
                         {"/7", redirect("/8")},
                         {"/8", redirect("/new")}});
        fixture.request(site);
        const QString map = fixture.file(
            "map.csv",
            "Plan\n\nTo;From\n/new;/1\n/new;/2\n/new;/3\n/new;/4\n/closed;/5\n/new;/6\n/new;/7\n/new;/8\n/new;/9/*\n");
        QCOMPARE(fixture.cli({"migration", map, "--base", site.url("/"), "--project", fixture.project(), "--rate", "0"})
                     .status,
                 0);
        QCOMPARE(cells(fixture.report("migration"), "source verdict"),
                 (QStringList{"/1 loop", "/2 not-redirected", "/3 to-home", "/4 wrong-target",
                              "/5 target-not-indexable", "/6 temporary", "/7 chain", "/8 ok", "/9/* skipped"}));
        QCOMPARE(cells(fixture.report("migration"), "source target_reason").filter("noindex"),
                 QStringList{"/5 noindex"});

        for (const char* flag : {"--recheck=1", "--list=map.csv", "--retry-failed", "--add-uncrawled"})
            QCOMPARE(
                fixture.cli({"migration", map, "--base", site.url("/"), "--project", fixture.project(), flag}).status,
                2);
        VERIFY_CONTAINS(fixture.cli({"crawl", "--project", fixture.project(), "--retry-failed", "--recheck=1"}).errors,
                        "only one of these");
    }

    void aForgottenPageIsAddedToTheMendedMap()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/b"}))},
                   {"/a", page("Mugs", "<main>" + prose("a"))},
                   {"/b", page("Bowls", "<main>" + prose("b"))},
                   {"/mugs", page("Mugs", "<main>" + prose("a"))},
                   {"/bowls", page("Bowls", "<main>" + prose("b"))}});
        fixture.crawl(site);
        site.route("/", page("Home", links({"/mugs", "/bowls"})));
        site.route("/a", redirect("/mugs"));
        site.route("/b", plain("", 404));
        fixture.crawl(site);
        QCOMPARE(fixture
                     .cli({"migration", fixture.file("_redirects", "/a /mugs 301\n"), "--base", site.url("/"),
                           "--project", fixture.project()})
                     .status,
                 0);
        QCOMPARE(cells(fixture.report("migration-gaps"), "source suggested"), QStringList{"/b /bowls"});
        QCOMPARE(fixture.cli({"redirects", fixture.project(), "--output", "map.csv"}).status, 0);
        QCOMPARE(QString(contentOf(fixture.path("map.csv"))).remove(site.origin()).section('\n', 1),
                 "/a,/mugs\r\n/b,/bowls\r\n");
    }

    void aCheckSaysWhenTheNewSiteMustBeCrawledFirst()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))},
                   {"/a", page("Mugs", prose("a"))},
                   {"/mugs", page("Mugs", prose("a"))}});
        fixture.crawl(site);
        site.route("/", page("Home", links({"/mugs"})));
        site.route("/a", plain("", 404));
        const QStringList check{"migration", "--base", site.url("/"), "--project", fixture.project()};
        VERIFY_CONTAINS(fixture.cli(check).errors, "The new site has not been crawled");
        fixture.crawl(site);
        QVERIFY(!fixture.cli(check).errors.contains("has not been crawled"));
        QVERIFY(cells(fixture.report("migration"), "source suggested").contains("/a /mugs"));
    }

    void aCheckThatFellShortIsNoPassAndDisplacesNone()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/new"}))}, {"/new", page("New")}, {"/a", redirect("/new")}});
        fixture.crawl(site);
        const QStringList check{"migration", fixture.file("map.csv", "/a,/new\n/b,/new\n/c,/new\n"),
                                "--base",    site.url("/"),
                                "--project", fixture.project()};
        VERIFY_CONTAINS(fixture.cli(check).errors, "Lines in the redirect map: 3. Faults: 2.");
        VERIFY_CONTAINS(fixture.cli(check + QStringList{"--max-urls", "2"}).errors, "Faults: 0. Not checked: 2.");

        fixture.cli({"report", fixture.project(), "--output", "audit.html"});
        QCOMPARE(contentOf(fixture.path("audit.html")).count("Lines in the redirect map: 3. Faults: 2."), 2);
    }

    void rulesAreForTheLiveSiteAndDoNotLoopWithItsOwnRedirects()
    {
        Fixture fixture;
        const Site site(
            {{"/", page("Home")}, {"/new", page("New")}, {"/docs", redirect("/docs/")}, {"/docs/", page("Docs")}});
        fixture.cli({"migration",
                     fixture.file("map.csv", "/old,/new\nhttps://live.invalid/docs/,https://live.invalid/docs\n"),
                     "--base", site.url("/"), "--stands-for", "https://live.invalid", "--project", fixture.project(),
                     "--rate", "0"});
        const QString said = fixture.cli({"redirects", fixture.project(), "--output", "rules.conf"}).errors;
        VERIFY_CONTAINS(said, "Rules written: 1. They are for the site https://live.invalid.");
        VERIFY_CONTAINS(said, "redirects its target back to it: https://live.invalid/docs/");
        VERIFY_CONTAINS(*readFile(fixture.path("rules.conf"), 1 << 20), "return 301 \"https://live.invalid/new");
    }

    void theUserIsToldWhichRedirectsTheServerRulesLeaveOut()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}, {"/new", page("New")}});
        const QString map = fixture.file("map.csv", "/old,/new\n/" + QByteArray(5000, 'a') + ",/new\n");
        fixture.cli({"migration", map, "--base", site.url("/"), "--project", fixture.project(), "--rate", "0"});
        const Fixture::Ended ended = fixture.cli({"redirects", fixture.project(), "--output", "rules.conf"});
        QCOMPARE(ended.status, 0);
        VERIFY_CONTAINS(ended.output + ended.errors, "Rules written: 1.");
        VERIFY_CONTAINS(ended.output + ended.errors, "too long for the server's configuration: " + site.url("/aaa"));
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
