#include "project/measurements.h"
#include "project/url_table.h"
#include "support/clean_site.h"
#include "support/fake_system.h"
#include "support/fixture.h"
#include "workflow/analysis_step.h"
#include "workflow/project.h"

#include <QJsonArray>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

struct Figures {
    int lcp = 0; // 0 if the crawl is not measured.
    Device device = Device::Phone;
    bool wasBusy = false;
};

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
        const MeasuredSpeed speed{
            .device = figures.device,
            .isSample = true,
            .at = QDateTime::currentDateTimeUtc(),
            .result = SpeedFigures{.lcp = std::chrono::milliseconds(figures.lcp), .wasBusy = figures.wasBusy}};
        (void)(*openProject(fixture.project()))->write([&](Database& database, const Progress&) {
            saveMeasurement(database, id, findUrl(database, site.url("/").toStdString()), {speed});
            markAuditOutdated(database, id);
            return database.status();
        });
    }
    return cells(fixture.report("finding-changes"), "check change").filter("slow-lcp").join(' ').section(' ', 1);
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
    }

    void unlikeMeasurementsAreNotCompared()
    {
        QCOMPARE(changeOfLcp({}, {4000}), "");
        QCOMPARE(changeOfLcp({4000}, {}), "not-rechecked");
        QCOMPARE(changeOfLcp({1500, Device::Desktop}, {4000}), "");
        QCOMPARE(changeOfLcp({2300}, {3200, Device::Phone, true}), "");
    }

    void aScheduleMeasuresAsBeforeAndAlertsOnce()
    {
        const FakeSystem system;
        const Webhook hook;
        Fixture fixture;
        Site site({{"/", goodPage("Home")}});
        fixture.crawl(site);
        QCOMPARE(fixture.cli({"measure", fixture.project(), "--accessibility"}).status, 0);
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
