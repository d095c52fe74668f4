#include "support/clean_site.h"
#include "ui/window_driver.h"
#include "workflow/project.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

constexpr int patience = 120'000;

struct CrawledSite : Site {
    UserHome home;
    Fixture fixture;

    CrawledSite()
    {
        route("/", goodPage("Home", "<p>Our mugs: " + links(numbered("/mug/", 6)) + "</p>"));
        for (const QString& path : numbered("/mug/", 6))
            route(
                path,
                goodPage(
                    path,
                    "<section class=product><div class=price><b>9</b></div><ul class=facts><li>Clay</ul></section><button class=cart></button>"));
        fixture.crawl(*this);
    }
};

QPushButton* startButton(const WindowDriver& ui)
{
    return ui.find<QDialog>()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

bool isAsking(WindowDriver& ui, const QString& estimate)
{
    return QTest::qWaitFor([&] {
        const auto* label = ui.window().findChild<QLabel*>("estimate");
        return label && label->isVisible() && label->text().startsWith(estimate);
    });
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleIsMeasuredFromItsViewAndJoinsFixFirst()
    {
        const CrawledSite site;
        WindowDriver ui("overview");
        ui.open(site.fixture.project());
        ui.trigger("show-accessibility");
        ui.trigger("measure");
        QVERIFY(isAsking(ui, "4 pages"));
        ui.find<QCheckBox>("measureSpeed")->setChecked(false);
        startButton(ui)->click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<MessageBar>("measuring")->text().startsWith("Measuring page"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().startsWith("Pages measured: 4 of 4."), patience);
        QTRY_COMPARE(ui.column("accessibility", "Selector").count("button"), 3);

        ui.trigger("show-fix-first");
        QTRY_VERIFY(!ui.causes().filter("about 6 pages").isEmpty());
        ui.selectCauses({"about 6 pages"});
        QTRY_COMPARE(ui.find<QAction>("recheck")->text(), "Measure again…");
        ui.trigger("recheck");
        QVERIFY(isAsking(ui, "3 pages"));
    }

    void aSelectedRowIsMeasuredAndShowsItsWaterfall()
    {
        const CrawledSite site;
        WindowDriver ui("pages");
        ui.open(site.fixture.project());
        QTRY_COMPARE(ui.table("pages")->model()->rowCount(), 7);
        ui.clickRow("pages", 2);
        ui.showTab("speedTab");
        const auto* tab = ui.find<QWidget>("speedTab");
        QTRY_VERIFY(tab->findChild<QLabel*>("whyNoResult")->text().startsWith("Not run"));
        ui.table("pages")->findChild<QAction*>("measureRows")->trigger();
        QVERIFY(isAsking(ui, "1 page,"));
        startButton(ui)->click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<DataTable>("waterfall")->isVisible(), patience);
        QVERIFY(ui.find<DataTable>("waterfall")->model()->index(0, 0).data().toString().startsWith("/mug/"));
        QCOMPARE(ui.find<QLabel>("CLS")->text(), "0.00");
        QTRY_VERIFY(ui.find<QWidget>("markedScreenshot")->width() > 0);
    }

    void aCrawlHasToWaitAndCancellingEndsIt()
    {
        CrawledSite site;
        site.route("/", silence());
        WindowDriver ui("speed");
        ui.open(site.fixture.project());
        ui.trigger("measure");
        QVERIFY(isAsking(ui, "4 pages"));
        startButton(ui)->click();
        ui.trigger("retry");
        QVERIFY(ui.message().startsWith("Pages are being measured."));
        QVERIFY(ui.find<MessageBar>("measuring")->isVisible());
        ui.find<MessageBar>("measuring")->findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().startsWith("Measuring was cancelled."), patience);
    }

    void quittingWaitsUntilTheResultsAreAudited()
    {
        CrawledSite site;
        for (const QString& path : numbered("/mug/", 6))
            site.route(path, silence());
        WindowDriver ui("accessibility");
        ui.open(site.fixture.project());
        ui.trigger("measure");
        QVERIFY(isAsking(ui, "4 pages"));
        ui.find<QCheckBox>("measureSpeed")->setChecked(false);
        startButton(ui)->click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<MessageBar>("measuring")->text().startsWith("Measuring page 2"), patience);
        QVERIFY(!ui.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), patience);
        const CrawlRecord crawl = openForReading(site.fixture.project())->crawls.back();
        QVERIFY(crawl.hasAccessibilityResults);
        QCOMPARE(crawl.analysis, AnalysisState::Current);
    }

    void withoutABrowserTheViewSaysWhatToInstall()
    {
        const CrawledSite site;
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", site.fixture.path("empty").toUtf8());
        WindowDriver ui("speed");
        ui.open(site.fixture.project());
        const auto* notice = ui.find<QWidget>("speed")->findChild<MessageBar*>("browserNotice");
        QVERIFY(notice->isVisible());
        VERIFY_CONTAINS(notice->text(), "apt install chromium");
        ui.trigger("measure");
        QVERIFY(isAsking(ui, "4 pages"));
        QVERIFY(!startButton(ui)->isEnabled());
    }
};

QTEST_MAIN(MeasuringTest)
#include "measuring_test.moc"
