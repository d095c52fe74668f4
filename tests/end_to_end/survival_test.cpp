#include "support/fixture.h"
#include "workflow/project.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

constexpr int tangledPages = 500;

// Redirects, errors, copies and nofollow links, the same at each request.
Reply tangledPage(const Hit& hit)
{
    const int number = hit.target.mid(2).toInt();
    const auto path = [](int other) { return "/p" + QString::number(other % tangledPages); };
    if (number % 29 == 7)
        return redirect(path(number + 29));
    if (number % 31 == 8)
        return plain("", 404);
    const int text = number % 50 == 9 ? number - 3 : number;
    const QString body = links({path(2 * text + 1), path(2 * text + 2), path(text * 7)}) +
                         "<a rel=nofollow href=" + path(text + 100) + ">x</a>";
    return delayed(page("Page " + QString::number(text * 7919), body), 15ms);
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

private slots:
    void killedAtAnyMomentItResumesToTheSameResult()
    {
        Site site({{"/robots.txt", plain("User-agent: *\nDisallow: /p13")}});
        site.setFallback(tangledPage);
        site.route("/sitemap.xml",
                   delayed(plain(numbered(site.url("/p"), tangledPages + 20).join('\n').toUtf8()), 100ms));
        const auto outcome = [](const Fixture& fixture) {
            return cells(fixture.report("urls"), "url outcome status depth inlinks title reason note in_sitemap") +
                   cells(fixture.report("links"), "source target anchor") +
                   cells(fixture.report("redirects"), "url final_url hops") +
                   cells(fixture.report("duplicates"), "url representative") +
                   cells(fixture.report("site"), "url result");
        };
        Fixture unbroken;
        unbroken.crawl(site, {{"connections", 16}, {"site-checks", true}});
        const QStringList expected = outcome(unbroken);

        QRandomGenerator random(3);
        for (int round = 0; round < 3; ++round) {
            Fixture fixture;
            const QStringList crawl{"crawl", fixture.request(site).address, "--project", fixture.project(), "--rate",
                                    "0"};
            for (const int signal : {SIGKILL, SIGINT, SIGKILL, SIGKILL}) {
                QProcess process;
                fixture.startCli(process, crawl + QStringList{"--connections", "2"});
                const std::size_t hitsBefore = site.hits().size();
                QTRY_VERIFY(signal != SIGINT || site.hits().size() > hitsBefore);
                QTest::qWait(random.bounded(700));
                // An ended process has id 0, which would send the signal to the whole process group.
                QVERIFY2(process.processId() > 0, "The crawl ended before it could be interrupted.");
                kill(static_cast<pid_t>(process.processId()), signal);
                process.waitForFinished();
                QCOMPARE(process.exitCode(), signal == SIGINT ? 130 : SIGKILL);
                if (QFile::exists(fixture.project()))
                    QCOMPARE(
                        openForReading(fixture.project())->database->run("PRAGMA integrity_check").single<QString>(),
                        "ok");
            }
            QCOMPARE(fixture.cli(crawl + QStringList{"--connections", "16"}).status, 0);
            QCOMPARE(outcome(fixture), expected);
            QCOMPARE(openForReading(fixture.project())->crawls.size(), 1U);
        }
    }

    void aResumedCrawlObeysNewSettings()
    {
        Site site({{"/", page("Home", links({"/slow", "/a", "/b"}))}, {"/slow", silence()}});
        Fixture fixture;
        {
            const CrawlRun run(fixture.request(site, {{"connections", 1}, {"exclude", "/b"}}));
            QTRY_VERIFY(site.targets().contains("/slow"));
        }
        QCOMPARE(cells(fixture.crawl(site, {{"exclude", "/slow|/a"}}).values(), "url outcome"),
                 (QStringList{"/ fetched", "/a skipped", "/b fetched", "/slow skipped"}));
    }

    void aSecondWriterIsRefusedAndAReaderIsNot()
    {
        const Site site({{"/", page("Home", links({"/slow"}))}, {"/slow", silence()}});
        Fixture fixture;
        const CrawlRun run(fixture.request(site));
        QTRY_VERIFY(fixture.cli({"export", fixture.project(), "urls"}).output.contains("Home"));
        const auto second = fixture.cli({"crawl", "--project", fixture.project()});
        QCOMPARE(second.status, 3);
        VERIFY_CONTAINS(second.errors, "another Sitewalk");
    }

    void aFullDiskStopsTheCrawlAndKeepsTheFile()
    {
        Site site;
        site.setFallback(tangledPage);
        Fixture fixture;
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit small{850'000, 850'000};
            setrlimit(RLIMIT_FSIZE, &small);
        });
        fixture.startCli(process, {"crawl", fixture.request(site).address, "--project", fixture.project(), "--rate",
                                   "0", "--connections", "1"});
        process.waitForFinished();
        QCOMPARE(process.exitCode(), 3);
        VERIFY_CONTAINS(process.readAllStandardError(), "The project is intact");
        QVERIFY(!fixture.report("urls").isEmpty());
        QCOMPARE(cells(fixture.crawl(site, {{"connections", 16}}).values(), "outcome").count("failed"), 0);
        QCOMPARE(openForReading(fixture.project())->crawls.size(), 1U);
    }

    void whenTheNetworkDropsTheCrawlWaits()
    {
        Site site({{"/", page("Home", links(numbered("/p", 60)))}});
        site.addPages(numbered("/p", 60), 30ms);
        Fixture fixture;
        CrawlRun run(fixture.request(site, {{"retries", 0}}));
        QSignalSpy remarks(&run, &CrawlRun::remarked);
        QTRY_VERIFY(site.hits().size() > 10);
        site.setUp(false);
        QVERIFY(remarks.wait());
        site.setUp(true);
        awaitEnd(run);
        QCOMPARE(cells(fixture.report("urls"), "status"), QStringList(61, "200"));
    }

    void aSiteThatStaysDownLeavesTheCrawlToResume()
    {
        Site site({{"/", page("Home", links({"/slow", "/a"}))}, {"/slow", silence()}});
        Fixture fixture;
        {
            const CrawlRun run(fixture.request(site, {{"connections", 1}}));
            QTRY_VERIFY(site.targets().contains("/slow"));
        }
        site.setUp(false);
        const CrawlEnd end = fixture.run(fixture.request(site, {{"max-wait", 1}}));
        QCOMPARE(end.kind, CrawlEnd::Kind::Halted);
        VERIFY_CONTAINS(end.message, "refused the connection");
        site.addPages({"/slow", "/a"});
        site.setUp(true);
        QCOMPARE(cells(fixture.crawl(site).values(), "status"), QStringList(3, "200"));
    }

    void aFirewallHaltsTheCrawlAndBreaksNoPage_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("status 403") << 403 << QByteArray("Forbidden");
        QTest::newRow("status 429") << 429 << QByteArray("Too many");
        QTest::newRow("challenge page") << 200 << QByteArray("<title>Just a moment...</title>");
    }

    void aFirewallHaltsTheCrawlAndBreaksNoPage()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        Site site({{"/", page("Home", links(numbered("/p", 100)))}});
        std::atomic_int allowed = 15;
        site.setFallback([&](const Hit& hit) { return --allowed < 0 ? Reply{body, status} : page(hit.target); });
        Fixture fixture;
        const auto halted = fixture.cli({"crawl", fixture.request(site).address, "--project", fixture.project(),
                                         "--rate", "0", "--no-site-checks"});
        QCOMPARE(halted.status, 3);
        VERIFY_CONTAINS(halted.errors, QTest::currentDataTag());
        QCOMPARE_LT(site.hits().size(), 45U);
        QCOMPARE(fixture.report("broken").size(), 0);
        QVERIFY(cells(fixture.report("urls"), "outcome indexable note").join('\n').contains("skipped null Unverified"));
        allowed = INT_MAX;
        QCOMPARE(cells(fixture.crawl(site).values(), "indexable"), QStringList(101, "true"));
    }

    void aMembersAreaIsNoFirewall()
    {
        Site site({{"/", page("Home", links(numbered("/members/", 40) << "/limited"))}, {"/limited", plain("", 429)}});
        site.setFallback([](const Hit&) { return plain("Members only", 403); });
        Fixture fixture;
        VERIFY_CONTAINS(cells(fixture.crawl(site, {{"retries", 0}})["/limited"], "status indexable note"),
                        "429 null Unverified");
        QCOMPARE(cells(fixture.report("errors"), "status"), QStringList(40, "403"));
    }

    void failedUrlsAreRetriedOnTheirOwn()
    {
        Site site(
            {{"/", page("Home", links({"/error", "/closed", "/missing"}), "<meta name=robots content=noarchive>")},
             {"/error", plain("", 500)},
             {"/closed", raw({})}});
        Fixture fixture;
        fixture.crawl(site, {{"retries", 0}});
        site.route("/error", page("Mended", links({"/behind"})));
        site.addPages({"/closed", "/behind"});
        const qsizetype before = site.targets().size();
        const CrawlRequest retry{.project = fixture.project(), .mode = RetryFailed()};
        QCOMPARE(fixture.run(retry).kind, CrawlEnd::Kind::Finished);
        QStringList requested = site.targets().mid(before);
        requested.sort();
        QCOMPARE(requested, (QStringList{"/behind", "/closed", "/error", "/robots.txt"}));
        QCOMPARE(cells(fixture.report("urls"), "url status depth"),
                 (QStringList{"/ 200 0", "/behind 200 2", "/closed 200 1", "/error 200 1", "/missing 404 1"}));
        QCOMPARE(fixture.report("directives").size(), 1);
        VERIFY_CONTAINS(fixture.cli({"export", fixture.project(), "errors", "--crawl", "1"}).output, "/error,500");
        VERIFY_CONTAINS(fixture.run(retry).message, "nothing to retry");
        QCOMPARE(openForReading(fixture.project())->crawls.size(), 2U);
    }

    void aCachedPageDoesNotHideAFirewall()
    {
        Site site({{"/", page("Home", links(numbered("/p", 90)))},
                   {"/sitemap.xml", plain("", 404)},
                   {"/robots.txt", plain("")}});
        site.setFallback([](const Hit&) { return plain("Forbidden", 403); });
        Fixture fixture;
        QCOMPARE(fixture.run(fixture.request(site)).kind, CrawlEnd::Kind::Halted);
        VERIFY_CONTAINS(fixture.run(fixture.request(site)).summary.totals,
                        "broken: 0, blocked: 0, skipped: 0. Unverified, because a server refused the crawler: 90.");
    }

    void aLongWaitHaltsOnlyIfItIsMeantForTheSite()
    {
        const Reply busy = withHeaders(plain("", 503), {{"Retry-After", "3600"}});
        Site site({{"/", page("Home", links({"/busy", "/a"}))}, {"/busy", busy}, {"/a", page("A")}});
        const auto urls = Fixture().crawl(site);
        QCOMPARE(cells(urls["/busy"], "note"), "Unverified: its host asked for no requests for 3600 s");
        QCOMPARE(site.hitsOn("/busy").size(), 1U);

        Site closing;
        closing.setFallback(
            [&](const Hit&) { return closing.hits().size() <= 2 ? page("Home", links({"/a"})) : busy; });
        Fixture fixture;
        VERIFY_CONTAINS(fixture.run(fixture.request(closing)).message, "a request to wait 3600 s");
    }

    void aListOfFilesWaitsOutAnOutageAndBelievesItsOwn403s()
    {
        Site site({{"/robots.txt", plain("")}});
        site.setFallback(
            [](const Hit& hit) { return delayed(plain("", hit.target.startsWith("/no") ? 403 : 200), 30ms); });
        Fixture fixture;
        CrawlRequest request = fixture.request(site, {{"retries", 0}});
        request.mode = ListSource{.text = (numbered("/no", 12) + numbered("/file", 60)).join('\n')};
        CrawlRun run(request);
        QSignalSpy remarks(&run, &CrawlRun::remarked);
        QTRY_VERIFY(site.hits().size() > 25);
        site.setUp(false);
        QVERIFY(remarks.wait());
        site.setUp(true);
        QCOMPARE(awaitEnd(run).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(cells(fixture.report("urls"), "status"), QStringList(60, "200") + QStringList(12, "403"));
    }

    void aFailedSitemapIsNamedAndRetried()
    {
        Site site({{"/", page("Home")}, {"/sitemap.xml", plain("", 500)}, {"/lone", page("Lone")}});
        Fixture fixture;
        VERIFY_CONTAINS(fixture.run(fixture.request(site)).summary.totals, "sitemap.xml could not be fetched");
        site.route("/sitemap.xml", plain(site.url("/lone").toUtf8()));
        fixture.run({.project = fixture.project(), .mode = RetryFailed()});
        QCOMPARE(cells(fixture.byUrl()["/lone"], "status"), "200");
    }
};

QTEST_GUILESS_MAIN(SurvivalTest)
#include "survival_test.moc"
