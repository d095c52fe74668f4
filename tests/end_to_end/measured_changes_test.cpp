#include "catalogue/catalogue.h"
#include "overview/cause_list.h"
#include "overview/overview.h"
#include "project/measurements.h"
#include "project/url_table.h"
#include "support/clean_site.h"
#include "support/fake_system.h"
#include "support/fixture.h"
#include "workflow/analysis_step.h"
#include "workflow/measuring.h"
#include "workflow/project.h"

#include <QJsonArray>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

struct Figures {
    int lcp = 0; // 0 if the crawl is not measured.
    Device device = Device::Phone;
    bool wasBusy = false;
    int ttfb = 0;
};

void storeSpeed(const Fixture& fixture, CrawlId crawl, const QString& url, const MeasuredSpeed& speed)
{
    (void)(*openProject(fixture.project()))->write([&](Database& database, const Progress&) {
        saveMeasurement(database, crawl, findUrl(database, url.toStdString()), {speed});
        markAuditOutdated(database, crawl);
        return database.status();
    });
}

MeasuredSpeed speedWithLcp(std::chrono::milliseconds lcp, Device device = Device::Phone)
{
    return {.device = device, .at = QDateTime::currentDateTimeUtc(), .result = SpeedFigures{.lcp = lcp}};
}

QString clientReportOf(const Fixture& fixture)
{
    fixture.cli({"report", fixture.project(), "--output", fixture.path("report.html")});
    return contentOf(fixture.path("report.html"));
}

// How slow-lcp changes between two crawls whose home page has those figures.
QString changeOfLcp(const Figures& before, const Figures& after)
{
    Fixture fixture;
    const Site site({{"/", goodPage("Home")}});
    for (int crawl = 1; const Figures& figures : {before, after}) {
        fixture.crawl(site);
        const auto id = static_cast<CrawlId>(crawl++);
        if (figures.lcp == 0)
            continue;
        const MeasuredSpeed speed{.device = figures.device,
                                  .isSample = true,
                                  .at = QDateTime::currentDateTimeUtc(),
                                  .result = SpeedFigures{.ttfb = std::chrono::milliseconds(figures.ttfb),
                                                         .lcp = std::chrono::milliseconds(figures.lcp),
                                                         .wasBusy = figures.wasBusy}};
        storeSpeed(fixture, id, site.url("/"), speed);
    }
    return cells(fixture.report("finding-changes"), "check change").filter("slow-lcp").join(' ').section(' ', 1);
}

struct ProductFigures {
    bool isSample = true;
    std::optional<SpeedCause> cause = {}; // Without one, the page is fast.
};

// Crawls twenty products, the first of which get those figures.
void crawlProducts(Fixture& fixture, const std::vector<ProductFigures>& products)
{
    const QStringList paths = numbered("/mug/", 20);
    Site site({{"/", goodPage("Home", "<p>Our mugs: " + links(paths) + "</p>")}});
    for (const QString& path : paths)
        site.route(
            path,
            goodPage(path,
                     "<section class=product><div class=price><b>9</b></div><ul class=facts><li>Clay</ul></section>"));
    fixture.crawl(site);
    for (int index = 0; const auto& [isSample, cause] : products)
        storeSpeed(fixture, CrawlId{1}, site.url(paths[index++]),
                   {.isSample = isSample,
                    .at = QDateTime::currentDateTimeUtc(),
                    .result = SpeedFigures{.lcp = cause ? 5s : 1s,
                                           .lcpCause = cause ? std::optional(Diagnosis{*cause}) : std::nullopt}});
}

QStringList slowLines(const std::vector<ProductFigures>& products)
{
    Fixture fixture;
    crawlProducts(fixture, products);
    return cells(fixture.report("causes"), "check pages stands_for").filter("slow-lcp");
}

} // namespace

class MeasuredChangesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAChangePastTheNoiseCounts()
    {
        QCOMPARE(changeOfLcp({1500}, {4000}), "new");
        QCOMPARE(changeOfLcp({4000}, {1500}), "fixed");
        QCOMPARE(changeOfLcp({2450}, {2550}), "");
        QCOMPARE(changeOfLcp({4000}, {4300}), "");
        QCOMPARE(changeOfLcp({2550}, {2450}), "not-rechecked");
        QCOMPARE(changeOfLcp({2550}, {6000}), "new");
        QCOMPARE(changeOfLcp({1500}, {3200, Device::Phone, true, 3000}), "new");
    }

    void unlikeMeasurementsAreNotCompared()
    {
        QCOMPARE(changeOfLcp({}, {4000}), "");
        QCOMPARE(changeOfLcp({4000}, {}), "not-rechecked");
        QCOMPARE(changeOfLcp({1500, Device::Desktop}, {4000}), "");
        QCOMPARE(changeOfLcp({2300}, {3200, Device::Phone, true}), "");
    }

    void onlyASampleStandsForOtherPages()
    {
        const ProductFigures slow{true, SpeedCause::LazyImage};
        const ProductFigures chosen{false, SpeedCause::LazyImage};
        QCOMPARE(slowLines({slow, slow, slow}), QStringList{"slow-lcp 3 20"});
        QCOMPARE(slowLines({{}, {}, {}, chosen, chosen, chosen, chosen}), QStringList{"slow-lcp 4 4"});
        QCOMPARE(slowLines({slow, slow, slow, {false}, {false}}), QStringList{"slow-lcp 3 18"});
    }

    void aTemplateIsBlamedOnlyForWhatItsPagesHaveInCommon()
    {
        using enum SpeedCause;
        QCOMPARE(slowLines({{true, LazyImage}, {true, SlowServer}, {true, LazyImage}}),
                 (QStringList{"slow-lcp 1 1", "slow-lcp 2 13"}));
    }

    void notToMeasureIsNoImprovement()
    {
        Fixture fixture;
        const Site site({{"/", goodPage("Home")}});
        fixture.crawl(site);
        storeSpeed(fixture, CrawlId{1}, site.url("/"), speedWithLcp(5s));
        QCOMPARE(cells(fixture.report("summary"), "warnings"), QStringList{"1"});
        fixture.crawl(site);
        const auto warningsOverTime = [&] {
            const Overview overview = loadOverview(*openForReading(fixture.project())->database, {.crawl = CrawlId{2}});
            return QList{overview.trend.front().summary.warnings, overview.summaryBefore->warnings,
                         overview.summary->warnings};
        };
        QCOMPARE(warningsOverTime(), (QList{0, 0, 0}));
        VERIFY_CONTAINS(clientReportOf(fixture), "not measured alike");

        storeSpeed(fixture, CrawlId{2}, site.url("/"), speedWithLcp(1s));
        QVERIFY(!clientReportOf(fixture).contains("not measured alike"));
        QCOMPARE(warningsOverTime(), (QList{1, 1, 0}));
    }

    void theClientReportNamesMixedDevicesAndFailures()
    {
        Fixture fixture;
        const Site site(
            {{"/", goodPage("Home", links({"/a", "/hang"}))}, {"/a", goodPage("A")}, {"/hang", goodPage("Hang")}});
        fixture.crawl(site);
        storeSpeed(fixture, CrawlId{1}, site.url("/"), speedWithLcp(1s));
        storeSpeed(fixture, CrawlId{1}, site.url("/a"), speedWithLcp(1s, Device::Desktop));
        storeSpeed(fixture, CrawlId{1}, site.url("/hang"), {.at = QDateTime::currentDateTimeUtc()});
        const QString report = clientReportOf(fixture);
        VERIFY_CONTAINS(report, "/a (Desktop)");
        VERIFY_CONTAINS(report.section("Could not be measured", 1).left(40), "/hang");
    }

    void measuringOnTheOtherDeviceSaysWhatItReplaces()
    {
        Fixture fixture;
        const Site site({{"/", goodPage("Home")}});
        fixture.crawl(site);
        storeSpeed(fixture, CrawlId{1}, site.url("/"), speedWithLcp(5s));
        const auto measure = [&](const char* part) {
            return fixture.cli({"measure", fixture.project(), part, "--device", "desktop"}).errors;
        };
        QVERIFY(!measure("--accessibility").contains("other device"));
        VERIFY_CONTAINS(measure("--speed"), "results that 1 page got on the other device");
    }

    void measuringAgainSaysWhatIsGone()
    {
        Fixture fixture;
        const QString paleText = "<p class=legal style='color:#ccc'>Small print</p>";
        Site site({{"/", goodPage("Home", paleText + "<button></button>")}});
        fixture.crawl(site);
        storeSpeed(fixture, CrawlId{1}, site.url("/"), speedWithLcp(5s));
        const auto measure = [&] { return fixture.cli({"measure", fixture.project(), "--accessibility"}).errors; };
        QVERIFY(!measure().contains("Earlier findings"));
        site.route("/", goodPage("Home", paleText));
        VERIFY_CONTAINS(measure(), "Earlier findings on them: gone 1, remaining 2."); // The page has no lang.
    }

    void aCheckCountsThePagesThatItsCausesStandFor()
    {
        using enum SpeedCause;
        Fixture fixture;
        crawlProducts(fixture, {{true, LazyImage}, {true, SlowServer}, {true, LazyImage}});
        QCOMPARE(cells(fixture.report("causes"), "check").count("slow-lcp"), 2);
        const auto project = openForReading(fixture.project());
        const Query query{.crawl = CrawlId{1}};
        const auto counts = countPagesOfChecks(*project->database, query, loadOpenCauses(*project->database, query));
        QCOMPARE(counts.at(findCheck("slow-lcp")).pages, 14);
        QVERIFY(counts.at(findCheck("slow-lcp")).isEstimate);
    }

    void theFixFollowsTheDiagnosis()
    {
        Fixture fixture;
        const ProductFigures slow{true, SpeedCause::SlowServer};
        crawlProducts(fixture, {slow, slow, slow});
        const QString fix = cells(fixture.report("causes"), "check fix").filter("slow-lcp").join(' ');
        VERIFY_CONTAINS(fix, "Cache the finished page");
        QVERIFY(!fix.contains("image"));
    }

    void aScheduleMeasuresAsBeforeAndAlertsOnce()
    {
        const FakeSystem system;
        const Webhook hook;
        Fixture fixture;
        Site site({{"/", goodPage("Home")}});
        fixture.crawl(site);
        QCOMPARE(fixture.cli({"measure", fixture.project(), "--accessibility"}).status, 0);
        QCOMPARE(lastMeasureOptions(*openForReading(fixture.project())->database, CrawlId{1})->perTemplate, 3);
        const auto schedule = [&](const QStringList& flags) {
            return fixture.cli(QStringList{"schedule", fixture.project()} + flags);
        };
        VERIFY_CONTAINS(schedule({"--every", "day", "--notify-webhook", hook.address()}).errors, "is measured");

        site.route("/", goodPage("Home", "<button></button>"));
        QCOMPARE(schedule({"--run-now"}).status + schedule({"--run-now"}).status, 0);
        QCOMPARE(hook.alerts().size(), 1);
        QCOMPARE(hook.alerts()[0]["new"][0]["check"], "a11y-button-name");
        QCOMPARE(fixture.report("speed").size(), 0);

        QCOMPARE(schedule({"--no-measure"}).status + schedule({"--run-now"}).status, 0);
        QCOMPARE(fixture.report("accessibility-pages").size(), 0);
        QCOMPARE(schedule({"--measure", "--browser", "/no/such/browser"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(MeasuredChangesTest)
#include "measured_changes_test.moc"
