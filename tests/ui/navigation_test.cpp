#include "panels/detail_pane.h"
#include "support/site.h"
#include "ui/window_driver.h"

#include <QLabel>
#include <QListWidget>

using namespace sitewalk;
using namespace sitewalk::test;

class NavigationTest : public QObject {
    Q_OBJECT
private slots:
    void aLinkLeadsToItsPageAndBackReturns()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site(
            {{"/", page("Home", links({"/größe", "/gone"}))}, {"/gr%C3%B6%C3%9Fe", page("Size", links({"/gone"}))}}));
        WindowDriver ui("errors");
        ui.open(fixture.project());
        QTRY_COMPARE(ui.column("errors", "URL"), QStringList{"/gone"});
        QVERIFY(!ui.find<DetailPane>()->isVisible());
        ui.clickRow("errors", 0);
        QCOMPARE(ui.find<DetailPane>()->currentTab(), "summaryTab");
        QVERIFY(ui.window().findChild<QWidget*>("redirect-hops"));
        QVERIFY(ui.window().findChild<QWidget*>("ai-access-of-url"));
        QTRY_VERIFY(ui.window().findChild<QWidget*>("to-inlinks"));
        ui.find<QAbstractButton>("to-inlinks")->click();
        QTRY_COMPARE(ui.column("inlinks", "From"), (QStringList{"/", "/größe"}));

        ui.clickRow("inlinks", 1);
        QTest::keyClick(ui.table("inlinks"), Qt::Key_Return);
        QTRY_VERIFY(ui.table("urls")->isVisible());
        QTRY_COMPARE(ui.table("urls")->currentIndex().data().toString(), "/größe");
        QVERIFY(ui.table("urls")->currentIndex().data(Qt::EditRole).toString().endsWith("/gr%C3%B6%C3%9Fe"));
        QTRY_VERIFY(ui.window().findChild<QLabel*>("summaryUrl") && ui.find<QLabel>("summaryUrl")->text() == "/größe");

        ui.trigger("back");
        QVERIFY(ui.table("errors")->isVisible());
        QTRY_VERIFY(ui.table("inlinks")->isVisible());
        ui.find<QAbstractButton>("closeDetails")->click();
        QVERIFY(!ui.find<DetailPane>()->isVisible());
    }

    void thePaletteFindsAViewACheckAUrlAndACommand()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/a", "/gone"}))}, {"/a", page("Aardvarks")}}));
        WindowDriver ui("overview");
        ui.open(fixture.project());
        QTRY_VERIFY(!ui.lines("firstCauses").isEmpty());
        const auto choose = [&](const QString& typed) {
            ui.trigger("palette");
            QTest::keyClicks(ui.find<QLineEdit>("paletteField"), typed);
            QTRY_VERIFY(ui.find<QListWidget>("paletteList")->count() > 0);
            QTest::keyClick(ui.find<QLineEdit>("paletteField"), Qt::Key_Return);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        choose("templates");
        QVERIFY(ui.table("templates")->isVisible());
        choose("redirect-loop");
        QCOMPARE(ui.find<QLabel>("causeTitle")->text(), "Redirect loop");
        VERIFY_CONTAINS(ui.find<QLabel>("explanation")->text(), "found nothing");
        choose("aardv");
        QTRY_COMPARE(ui.table("urls")->currentIndex().data().toString(), "/a");
        choose("colours dark");
        QVERIFY(Theme::instance().isDark());
        QTRY_COMPARE(ui.table("urls")->palette().base().color(), colorOf(Shade::Card));
    }
};

QTEST_MAIN(NavigationTest)
#include "navigation_test.moc"
