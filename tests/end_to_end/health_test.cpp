#include "catalogue/catalogue.h"
#include "model/audits.h"
#include "overview/change_summary.h"
#include "support/clean_site.h"
#include "support/fixture.h"
#include "support/site.h"
#include "workflow/history.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

constexpr int pageCount = 12;

enum class Fault { BrokenLink, BrokenImage, NoViewport, NoTitle, HasCopy, ServerError, CanonicalToError };
constexpr int faultCount = 7;
using Faults = std::set<std::pair<int, Fault>>; // By page, where 0 is the home page.

QMap<QString, Reply> shopWith(const Faults& faults)
{
    QMap<QString, Reply> routes;
    QStringList paths;
    for (int number = 1; number <= pageCount; ++number)
        paths << QString("/p%1").arg(number);
    for (int number = 0; number <= pageCount; ++number) {
        const auto with = [&](Fault fault, const QString& markup, const QString& otherwise = {}) {
            return faults.contains({number, fault}) ? markup : otherwise;
        };
        const QString path = number == 0 ? "/" : paths[number - 1];
        const QString body = links(number == 0 ? paths : QStringList{"/"}) + with(Fault::BrokenLink, links({"/gone"})) +
                             with(Fault::BrokenImage, "<img src=/gone.png alt=''>") +
                             with(Fault::HasCopy, links({path + "-copy"}));
        const QString head = with(Fault::NoViewport, {}, "<meta name=viewport content='width=device-width'>") +
                             with(Fault::CanonicalToError, "<link rel=canonical href=/nowhere>");
        routes[path] =
            page(with(Fault::NoTitle, {}, "Page " + path), "<p>Only " + path + " says this.</p>" + body, head);
        routes[path + "-copy"] = routes[path];
        if (faults.contains({number, Fault::ServerError}))
            routes[path] = plain("", 500);
    }
    return routes;
}

QJsonObject summaryOf(const Site& site, bool checksSite = false)
{
    Fixture fixture;
    fixture.crawl(site, {{"retries", 0}, {"site-checks", checksSite}});
    return fixture.report("summary").value(0);
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT
private slots:
    void aCleanSiteHas100AndNoticesCostNothing()
    {
        const QJsonObject summary = summaryOf(Site(shopWith({})));
        QCOMPARE(cells(summary, "health errors warnings pages indexable partial"), "100 0 0 13 13 false");
        QVERIFY(summary["notices"].toInt() > 0);
    }

    void aFaultOnEveryPageTakesItsWholeShare()
    {
        Faults everywhere;
        for (int number = 0; number <= pageCount; ++number)
            everywhere.emplace(number, Fault::BrokenLink);
        QCOMPARE(cells(summaryOf(Site(shopWith(everywhere))), "health errors"),
                 "59 1"); // 60% of 13 pages, against 13¼.
        for (int number = 0; number <= pageCount; ++number)
            everywhere.emplace(number, Fault::NoViewport);
        QCOMPARE(cells(summaryOf(Site(shopWith(everywhere))), "health errors warnings"), "53 1 1");
    }

    void aSiteThatIsClosedOrMostlyDeadHasNextToNone()
    {
        const QString noindex = "<meta name=robots content=noindex>";
        QCOMPARE(summaryOf(Site({{"/", page("Home", links({"/a"}), noindex)}, {"/a", page("A", {}, noindex)}}),
                           true)["health"],
                 0);
        QVERIFY(summaryOf(Site({{"/", page("Home", links(numbered("/gone/", 89)))}}))["health"].toInt() < 5);
    }

    void aPageCostsByItsWorth()
    {
        const auto healthWithFaultOn = [](int number) {
            return summaryOf(Site(shopWith({{number, Fault::BrokenLink}})))["health"].toInt();
        };
        QVERIFY(healthWithFaultOn(0) < healthWithFaultOn(5)); // Every page links to the home page.
        QVERIFY(healthWithFaultOn(5) < 100);
    }

    void fixingFaultsInAnyOrderNeverLowersIt()
    {
        for (const quint32 seed : {1, 2, 3}) {
            QRandomGenerator random(seed);
            Faults faults;
            while (faults.size() < 14)
                faults.emplace(1 + random.bounded(pageCount), static_cast<Fault>(random.bounded(faultCount)));
            for (int health = 0;;
                 faults.erase(std::next(faults.begin(), random.bounded(static_cast<int>(faults.size()))))) {
                const int before = std::exchange(health, summaryOf(Site(shopWith(faults)))["health"].toInt());
                QVERIFY2(health >= before,
                         qPrintable(QString("%1 to %2, with %3 left").arg(before).arg(health).arg(faults.size())));
                if (faults.empty())
                    break;
            }
        }
    }

    void aSegmentAndAPartialCrawlHaveTheirOwn()
    {
        Fixture fixture;
        const Site site(shopWith({{3, Fault::BrokenLink}}));
        fixture.crawl(site);
        QCOMPARE(fixture.cli({"segment", fixture.project(), "Three", "--where", "url contains /p3"}).status, 0);
        const Rows rows = fixture.parseRows(
            fixture.cli({"export", fixture.project(), "summary", "--segment", "Three", "--format", "jsonl"}).output);
        QCOMPARE(cells(rows, "health pages errors"), QStringList{"60 1 1"});
        QCOMPARE(fixture.cli({"ignore", fixture.project(), "broken-link", "--reason", "Soon"}).status, 0);
        QCOMPARE(cells(fixture.report("summary"), "health"), QStringList{"100"});
        fixture.crawl(site, {{"max-urls", 3}});
        QCOMPARE(cells(fixture.report("summary"), "partial"), QStringList{"true"});
    }

    void aCauseIsFixedOnlyWhereItWasLookedFor()
    {
        const auto fixedAfter = [](const Reply& second, const QJsonObject& settings = {}) {
            Fixture fixture;
            Site site(shopWith({{1, Fault::BrokenLink}, {2, Fault::BrokenLink}}));
            fixture.crawl(site, settings);
            site.route("/p1", shopWith({})["/p1"]);
            site.route("/p2", second);
            fixture.crawl(site, settings);
            const auto summary = summariseComparison({{fixture.project()}}, {});
            return std::ranges::count(summary->causes.fixed, findCheck("broken-link"),
                                      [](const ListedCause& cause) { return cause.line.check; });
        };
        QCOMPARE(fixedAfter(shopWith({})["/p2"]), 1);
        QCOMPARE(fixedAfter(shopWith({})["/p2"], {{"exclude", QJsonArray{"/p9"}}}), 1);
        QCOMPARE(fixedAfter(plain("", 410)), 1);
        QCOMPARE(fixedAfter(plain("", 500), {{"retries", 0}}), 0);
    }

    void aPageThatARecheckFindsClosedIsLostAndNew()
    {
        Fixture fixture;
        Site site(shopWith({{3, Fault::BrokenLink}}));
        fixture.crawl(site);
        site.route("/p3", page("Page /p3", {}, "<meta name=robots content=noindex>"));
        CrawlRequest recheck = fixture.request(site);
        recheck.mode = RecheckCause{{1}};
        fixture.run(recheck);
        QVERIFY(cells(fixture.report("findings"), "check url").contains("page-deindexed /p3"));

        fixture.crawl(site);
        const CauseList causes = summariseComparison({{fixture.project()}, {{}, 1}}, {})->causes;
        QCOMPARE(causes.open.front().line.check, findCheck("page-deindexed"));
        QVERIFY(causes.open.front().isNew);
    }

    void aCrawlThatTheHomePageStoppedIsPartialAndNoMeasureOfChange()
    {
        Fixture fixture;
        Site site(shopWith({{3, Fault::BrokenLink}}));
        site.route("/", page("Home", links({"/p1", "/p3"}), "<meta name=robots content=nofollow>"));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("summary"), "pages partial"), QStringList{"1 true"});
        fixture.crawl(site, {{"follow-nofollow", true}});
        QCOMPARE(cells(fixture.report("crawls"), "crawl partial"), (QStringList{"1 true", "2 false"}));
        const ChangeSummary changes = *summariseComparison({{fixture.project()}, {{}, 1}}, {});
        QVERIFY(changes.isPartial);
        QVERIFY(changes.pages.empty());
    }

    void aRecheckIsNotFooledByAFaultThatHidesOrMoves_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<Reply>("reply");
        QTest::addColumn<QString>("outcome");
        const QString unknown = "0 fixed, none remains, 1 could not be checked. ";
        QTest::newRow("restored") << "/imprint" << goodPage("Imprint") << "1 fixed, none remains. URLs";
        QTest::newRow("unlinked") << "/" << goodPage("Home") << "1 fixed, none remains. URLs";
        QTest::newRow("another typo") << "/" << goodPage("Home", links({"/impressum"}))
                                      << "1 fixed, none remains. 1 new error";
        QTest::newRow("refused") << "/imprint" << plain("", 403) << unknown;
        QTest::newRow("blocked") << "/robots.txt" << plain("User-agent: *\nDisallow: /imprint") << unknown;
    }

    void aRecheckIsNotFooledByAFaultThatHidesOrMoves()
    {
        QFETCH(QString, path);
        QFETCH(Reply, reply);
        QFETCH(QString, outcome);
        Fixture fixture;
        Site site({{"/", goodPage("Home", links({"/imprint"}))}});
        fixture.crawl(site);
        site.route(path, reply);
        CrawlRequest recheck = fixture.request(site);
        recheck.mode = RecheckCause{{1}};
        VERIFY_CONTAINS(fixture.run(recheck).summary.totals, "Rechecked: " + outcome);
    }

    void aRetrySaysHowManyUrlsAnswerNow()
    {
        Fixture fixture;
        Site site(shopWith({{1, Fault::ServerError}, {2, Fault::ServerError}, {3, Fault::ServerError}}));
        fixture.crawl(site, {{"retries", 0}});
        site.addPages({"/p1", "/p2"});
        CrawlRequest retry = fixture.request(site);
        retry.mode = RetryFailed();
        VERIFY_CONTAINS(fixture.run(retry).summary.totals, "Rechecked: 2 fixed, 1 remain");
    }

    void crawlsAndCausesAreLabelledOnTheCommandLine()
    {
        Fixture fixture;
        const Site site(shopWith({{3, Fault::BrokenLink}}));
        fixture.crawl(site);
        const auto run = [&](const QString& command, const QStringList& flags) {
            return fixture.cli(QStringList{command, fixture.project()} + flags);
        };
        QCOMPARE(run("label", {"--name", "Before", "--baseline"}).status, 0);
        QCOMPARE(run("note", {"--cause", "1", "--ticket", "WEB-1"}).status, 0);
        QCOMPARE(run("note", {"--cause", "1", "--note", "Soon"}).status, 0);
        VERIFY_CONTAINS(run("note", {"--cause", "999", "--note", "Soon"}).errors, "no cause number 999");
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("causes").at(0), "ticket note"), "WEB-1 Soon");
        QCOMPARE(cells(fixture.report("crawls"), "crawl label baseline"),
                 (QStringList{"1 Before true", "2 null false"}));
        QCOMPARE(run("label", {"--baseline"}).status, 0);
        QCOMPARE(cells(fixture.report("crawls"), "crawl label baseline"),
                 (QStringList{"1 Before false", "2 null true"}));
    }

    void rechecksAndMigrationChecksLeaveTheBaselineAlone()
    {
        const QDateTime start = QDateTime::currentDateTimeUtc();
        Crawls crawls;
        const auto add = [&](CrawlKind kind, std::uint32_t basedOn = 0) {
            const auto number = static_cast<std::uint32_t>(crawls.size() + 1);
            crawls.push_back({.id = CrawlId{number},
                              .kind = kind,
                              .basedOn = CrawlId{basedOn},
                              .state = CrawlState::Finished,
                              .startedAt = start.addDays(number)});
        };
        add(CrawlKind::Site);
        add(CrawlKind::Site);
        add(CrawlKind::Site, 2);
        add(CrawlKind::Site);
        add(CrawlKind::Migration);
        add(CrawlKind::Site, 4);
        add(CrawlKind::List);
        add(CrawlKind::Site, 6);
        crawls.back().state = CrawlState::Unfinished;
        const CrawlRecord& latest = *latestAudit(crawls);
        QCOMPARE(raw(latest.id), 6U);
        QCOMPARE(raw(baselineOf(crawls, latest)->id), 2U);
        QCOMPARE(auditsUpTo(crawls, latest, 12), (std::vector<const CrawlRecord*>{crawls.data(), &crawls[1], &latest}));
        crawls[0].label.isBaseline = true;
        QCOMPARE(raw(baselineOf(crawls, latest)->id), 1U);
        QCOMPARE(baselineOf(crawls, crawls[0]), nullptr);
    }
};

QTEST_GUILESS_MAIN(HealthTest)
#include "health_test.moc"
