#include "support/clean_site.h"
#include "widgets/bar_chart.h"
#include "window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

void drop(WindowDriver& ui, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Qt 6.4 takes only the second, which Qt 6.12 deprecates.
    using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Point(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&ui.window(), &enter);
    QCoreApplication::sendEvent(&ui.window(), &release);
}

} // namespace

class HistoryViewTest : public QObject {
    Q_OBJECT

private slots:
    void crawlsAreComparedAndDeleted()
    {
        const UserHome home;
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", "<main>Red mugs")}});
        fixture.crawl(site);
        site.route("/a", page("A", "<main>Blue mugs"));
        fixture.crawl(site);
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-history");
        QTRY_COMPARE(ui.lines("changeSummary"), QStringList{"The text of 1 page changed."});
        ui.clickLine("changeSummary", "The text");
        QTRY_VERIFY(ui.window().findChild<QWidget*>("changes"));
        QTRY_COMPARE(ui.column("changes", "Field"), QStringList{"content"});
        ui.clickRow("changes", 0);
        ui.showTab("differenceTab");
        QTRY_VERIFY(ui.find<QPlainTextEdit>("firstText")->toPlainText().contains("Red"));

        ui.trigger("deleteCrawl");
        ui.find<QPushButton>("confirm")->click();
        QTRY_COMPARE(ui.find<QComboBox>("currentCrawl")->findData(2U), -1);
        QCOMPARE(ui.find<QComboBox>("currentCrawl")->currentData(), 1U);
    }

    void aStagingSiteIsComparedWithTheProjectBesideIt()
    {
        const UserHome home;
        Fixture fixture;
        const QString noindex = "<meta name=robots content=noindex>";
        const Site live({{"/", page("Home", links({"/a"}))}, {"/a", page("Mugs")}});
        const Site staging({{"/", page("Home", links({"/a"}), noindex)}, {"/a", page("Cups", {}, noindex)}});
        fixture.crawl(live);
        QVERIFY(QFile::rename(fixture.project(), fixture.path("live.sitewalk")));
        fixture.crawl(staging);
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-history");
        auto* earlier = ui.find<QComboBox>("earlierCrawl");
        QTRY_COMPARE(ui.find<QComboBox>("currentCrawl")->currentData(), 1U);
        earlier->setCurrentIndex(earlier->count() - 1);
        emit earlier->activated(earlier->currentIndex());
        QCOMPARE(ui.find<QFileDialog>()->directory(), QFileInfo(fixture.project()).dir());
        ui.chooseFile("live.sitewalk");
        QTRY_VERIFY(ui.lines("changeSummary").contains("2 pages can no longer be indexed."));

        ui.find<QCheckBox>("ignoresNoindex")->click();
        QTRY_VERIFY(ui.lines("changeSummary").contains("The title of 1 page changed."));
        QCOMPARE(ui.lines("changeSummary").filter(QRegularExpression("index|health")), QStringList());

        ui.window().openOrCrawl(fixture.path("live.sitewalk"));
        QTRY_VERIFY(!ui.find<QCheckBox>("ignoresNoindex")->isChecked());
    }

    void aDroppedMapIsCheckedAndMended()
    {
        const UserHome home;
        const Fixture fixture;
        const Site site({{"/new", page("New")}, {"/a", redirect("/new")}});
        WindowDriver ui;
        drop(ui, fixture.file("map.csv", "/a,/new\n/b,/new"));
        QTRY_VERIFY(ui.window().findChild<QLineEdit*>("newSite"));
        WindowDriver::type(ui.find<QLineEdit>("newSite"), site.url("/"));
        QTRY_VERIFY(ui.message().contains("Faults: 1"));
        QTRY_COMPARE(ui.column("migration", "Old URL"), (QStringList{"/b", "/a"}));
        ui.trigger("exportMap");
        ui.chooseFile(fixture.path("rules.conf"));
        QTRY_VERIFY(contentOf(fixture.path("rules.conf")).contains("if ($request_uri ~ \"^/b"));
    }

    void aDroppedLogIsChartedAndLeadsToBlocking()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        QTRY_COMPARE(ui.column("urls", "URL"), QStringList{"/"});
        drop(ui, fixture.file("access.log",
                              R"(192.0.2.1 - - [01/Dec/2026:12:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "GPTBot/1.2")"));
        QTRY_COMPARE(ui.column("bots", "Bot"), QStringList{"gptbot"});
        QTRY_COMPARE(ui.find<BarChart>("botDays")->accessibleDescription(), "1 Dec gptbot: 1");
        ui.trigger("blockBot");
        VERIFY_CONTAINS(ui.find<QPlainTextEdit>("blockingRules")->toPlainText(), "User-agent: GPTBot");
    }
};

QTEST_MAIN(HistoryViewTest)
#include "history_view_test.moc"
