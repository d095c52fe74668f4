#include "panels/detail_pane.h"
#include "support/clean_site.h"
#include "window_driver.h"

#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class AuditViewTest : public QObject {
    Q_OBJECT

private slots:
    void aCauseIsExplainedShownRecheckedAndIgnored()
    {
        const UserHome home;
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}) + "<footer><a href=/terms>Terms</a></footer>")},
                   {"/a", page("A", "<img src=/a.png alt=''><footer><a href=/terms>Terms</a></footer>")}});
        fixture.crawl(site);
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-causes");
        QTRY_COMPARE(ui.column("causes", "Where").mid(0, 2), (QStringList{"/terms", "/a.png"}));
        QTRY_COMPARE(ui.column("cause-findings", "URL"), (QStringList{"/", "/a", "/terms"}));
        VERIFY_CONTAINS(ui.find<QLabel>("explanation")->text(), "2 pages link to /terms");
        VERIFY_CONTAINS(ui.find<QLabel>("explanation")->text(), "This also explains: Page not found (404).");
        auto* source = ui.find<QPlainTextEdit>("source");
        QTRY_COMPARE(source->extraSelections().value(0).cursor.selectedText(), "<a href=/terms>");

        site.route("/terms", page("Terms"));
        ui.find<QPushButton>("recheck")->click();
        QTRY_VERIFY(ui.message().startsWith("The crawl has ended"));
        QTRY_COMPARE(ui.column("causes", "Where").value(0), "/a.png");

        ui.clickRow("causes", 0);
        ui.trigger("ignoreCause");
        QTRY_VERIFY(ui.window().findChild<QInputDialog*>());
        ui.find<QInputDialog>()->setTextValue("It comes tomorrow");
        ui.find<QInputDialog>()->accept();
        QTRY_COMPARE(ui.column("causes", "Severity").value(0), "Warning");
        QCOMPARE(cells(fixture.report("ignored"), "check reason"), QStringList{"broken-image It comes tomorrow"});
    }

    void theOverviewOffersToCrawlAPreviewAsItsLiveSite()
    {
        const UserHome home;
        Fixture fixture;
        const Site site(
            {{"/", page("Home", links({"https://live.invalid/a"}), "<link rel=canonical href=https://live.invalid/>")},
             {"/a", page("A")}});
        fixture.crawl(site, {{"external", false}});
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-overview");
        QTRY_VERIFY(ui.find<QPushButton>("overviewWorkaround")->isVisible());
        ui.find<QPushButton>("overviewWorkaround")->click();
        QTRY_VERIFY(site.targets().contains("/a"));
        QTRY_VERIFY(!ui.find<QPushButton>("overviewWorkaround")->isVisible());
    }

    void anEmptyShellIsCrawledAgainRendered()
    {
        const UserHome home;
        const Site site({{"/", {"<div id=app></div><script>document.title = 'Shop'</script>"}}});
        WindowDriver ui;
        ui.typeAddress(site.url("/"));
        QTRY_VERIFY(ui.message().contains("needs JavaScript"));
        ui.trigger("show-causes");
        QTRY_VERIFY(ui.column("causes", "What is wrong").contains("Page depends on JavaScript"));
        ui.clickRow("causes",
                    static_cast<int>(ui.column("causes", "What is wrong").indexOf("Page depends on JavaScript")));
        QTRY_VERIFY(ui.find<QPushButton>("workaround")->isVisible());
        ui.find<QPushButton>("workaround")->click();
        ui.trigger("show-urls");
        QTRY_COMPARE_WITH_TIMEOUT(ui.column("urls", "Title"), QStringList{"Shop"}, 60'000);
        ui.clickRow("urls", 0);
        ui.find<DetailPane>()->showTab("renderingTab");
        QTRY_COMPARE(ui.column("rendering", "After rendering").value(0), "Shop");
    }

    void theSiteIsSearchedComparedAndPreviewed()
    {
        const UserHome home;
        Fixture fixture;
        CleanSite().text(prose("/q") + " aardvark").title(QString("A long title ").repeated(10)).crawl(fixture);
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-duplicates");
        QTRY_COMPARE(ui.column("duplicates", "URL"), (QStringList{"/p", "/q"}));
        ui.clickRow("duplicates", 0);
        QTRY_VERIFY(ui.find<QPlainTextEdit>("secondText")->toPlainText().contains("aardvark"));
        QVERIFY(!ui.find<QPlainTextEdit>("firstText")->toPlainText().contains("aardvark"));
        qobject_cast<QTabWidget*>(ui.find<QWidget>("previewTab")->parent()->parent())
            ->setCurrentWidget(ui.find<QWidget>("previewTab"));
        QTRY_VERIFY(ui.find<QLabel>("previewTitle")->text().endsWith(" …"));

        ui.trigger("show-search");
        WindowDriver::type(ui.find<QLineEdit>("sought"), "Aardvark");
        QTRY_VERIFY(ui.window().findChild<QWidget*>("search"));
        QTRY_COMPARE(ui.column("search", "URL"), QStringList{"/p"});
        WindowDriver::type(ui.find<QLineEdit>("expression"), "h1");
        QTRY_VERIFY(ui.window().findChild<QWidget*>("extracted"));
        QTRY_COMPARE(ui.column("extracted", "h1"), (QStringList{"About /", "About /p", "About /q"}));
    }
};

QTEST_MAIN(AuditViewTest)
#include "audit_view_test.moc"
