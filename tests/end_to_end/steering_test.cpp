#include "support/bench.h"
#include "workflow/project.h"

#include <QSignalSpy>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class SteeringTest : public QObject {
    Q_OBJECT

private slots:
    void crawlDelayIsAnnouncedObeyedAndCanBeOverridden()
    {
        Bench bench;
        const Site site({{"/robots.txt", plain("User-agent: *\nCrawl-delay: 3600")}, {"/", page("Home")}});
        CrawlRun run(bench.request(site));
        QSignalSpy announced(&run, &CrawlRun::crawlDelayFound);
        QVERIFY(announced.wait());
        QTest::qWait(300);
        QCOMPARE(site.targets(), QStringList{"/robots.txt"});
        run.changeSpeed({.obeyCrawlDelay = false, .rate = 0});
        QCOMPARE(awaitEnd(run).kind, CrawlEnd::Kind::Finished);
    }

    void pauseHoldsAndContinueGoesOn()
    {
        Bench bench;
        const Site site({{"/", page("Home", links(numbered("/p", 40)))}});
        CrawlRun run(bench.request(site, {{"rate", 5}}));
        bool paused = false;
        connect(&run, &CrawlRun::progressed, [&](const CrawlProgress& progress) { paused = progress.paused; });
        QTRY_VERIFY(site.hits().size() > 3);
        run.setPaused(true);
        QTRY_VERIFY(paused);
        QTest::qWait(200);
        const std::size_t hits = site.hits().size();
        QTest::qWait(500);
        QCOMPARE(site.hits().size(), hits);
        run.changeSpeed({.rate = 0});
        run.setPaused(false);
        awaitEnd(run);
        QCOMPARE(bench.report("errors").size(), 40);
    }

    void stopEndsTheCrawlAsPartial()
    {
        Bench bench;
        const Site site({{"/", page("Home", links({"/slow"}))}, {"/slow", silence()}});
        CrawlRun run(bench.request(site));
        QTRY_VERIFY(site.targets().contains("/slow"));
        run.stop();
        QCOMPARE(awaitEnd(run).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(cells(bench.byUrl()["/slow"], "outcome depth note"), "skipped 1 The crawl was stopped first");
        QVERIFY(openForReading(bench.project())->crawls.back().partial);
    }

    void aNewCrawlInheritsSettingsButNotLimits()
    {
        Bench bench;
        const Site site({{"/", page("Home", links({"/a", "/b"}))}});
        bench.crawl(site, {{"exclude", "/b"}, {"max-urls", 1}});
        QCOMPARE(bench.run({.project = bench.project()}).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(cells(bench.report("urls"), "url outcome"), (QStringList{"/ fetched", "/a fetched", "/b skipped"}));
        QCOMPARE(openForReading(bench.project())->crawls.size(), 2U);
    }

    void anotherSiteIsRefused()
    {
        Bench bench;
        const Site site({{"/", page("Home")}});
        const Site other({{"/", page("Other")}}, "127.0.0.2");
        bench.crawl(site);
        const CrawlEnd end = bench.run({.project = bench.project(), .address = other.origin()});
        QCOMPARE(end.kind, CrawlEnd::Kind::Refused);
        VERIFY_CONTAINS(end.message, site.origin());
        QCOMPARE(other.targets(), QStringList());
    }

    void anAddressWithoutASchemeFindsItsServer()
    {
        const Bench bench;
        const Site site({{"/", page("Home")}});
        QCOMPARE(bench.run({.project = bench.project(), .address = "  " + site.origin().remove("http://") + ' '}).kind,
                 CrawlEnd::Kind::Finished);
        QCOMPARE(bench.byUrl().keys(), QStringList{site.url("/")});
    }

    void whereTheStartUrlLeadsIsInternal()
    {
        Bench bench;
        const Site moved({{"/home", page("Home", links({"/a"}))}});
        const auto urls = bench.crawl(Site({{"/", redirect(moved.url("/home"))}}));
        QCOMPARE(cells(urls[moved.url("/a")], "internal depth"), "true 1");
    }

    void aStartThatLeadsNowhereSaysWhy()
    {
        const Site other({{"/", page("Other")}}, "127.0.0.2");
        const auto cause = [](const Site& site) {
            Bench bench;
            const CrawlEnd end = bench.run(bench.request(site, {{"retries", 0}}));
            return end.kind == CrawlEnd::Kind::NoPage ? end.message : QString();
        };
        VERIFY_CONTAINS(cause(Site()), "404: there is no such page");
        VERIFY_CONTAINS(cause(Site({{"/robots.txt", plain("User-agent: *\nDisallow: /")}})),
                        "robots.txt forbids it, in line 2");
        VERIFY_CONTAINS(cause(Site({{"/", redirect("/a")}, {"/a", redirect("/")}})), "loop");
        VERIFY_CONTAINS(cause(Site({{"/", plain("text")}})), "text/plain");
        VERIFY_CONTAINS(cause(Site({}, "127.0.0.1", Site::Security::SelfSignedTls)), "certificate is not valid");
        VERIFY_CONTAINS(cause(Site({{"/", redirect(other.url("/"))}})), "another site, " + other.url("/"));
        QCOMPARE(other.targets(), QStringList());
        Site dead;
        dead.setUp(false);
        VERIFY_CONTAINS(cause(dead), "refused the connection");
    }

    void aFailedStartHidesNoCrawlAndBindsNoProject()
    {
        Bench bench;
        QCOMPARE(bench.run(bench.request(Site({}, "127.0.0.2"))).kind, CrawlEnd::Kind::NoPage);
        Site site({{"/", page("Home")}});
        bench.crawl(site);
        site.route("/", Reply{"Down", 500});
        QCOMPARE(bench.run(bench.request(site)).kind, CrawlEnd::Kind::NoPage);
        QCOMPARE(cells(bench.report("urls"), "title"), QStringList{"Home"});
        QCOMPARE(raw(openForReading(bench.project())->crawl({})->id), 1U);
    }

    void aCrawlOfOnePageSaysWhy()
    {
        const auto why = [](const QString& body, const QString& head = {}) {
            Bench bench;
            const Site site({{"/robots.txt", plain("User-agent: *\nDisallow: /no")},
                             {"/", page("Home", body, head)},
                             {"/a", page("A")}});
            return bench.run(bench.request(site, {{"external", false}})).summary.whyOnePage;
        };
        VERIFY_CONTAINS(why("<script src=/app.js></script>"), "JavaScript");
        VERIFY_CONTAINS(why(links({"/a"}), "<meta name=robots content=nofollow>"), "nofollow");
        VERIFY_CONTAINS(why(links({"/no", "http://a.test/", "http://b.test/"})), "Disallow: /no");
        VERIFY_CONTAINS(why(links({"http://a.test/"})), "other sites");
        QCOMPARE(why(links({"/a"})), "");
    }
};

QTEST_GUILESS_MAIN(SteeringTest)
#include "steering_test.moc"
