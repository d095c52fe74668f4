#include "models/document.h"
#include "panels/map_layout.h"
#include "support/fixture.h"
#include "widgets/bar_chart.h"
#include "window_driver.h"
#include "workflow/project.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace sitewalk;
using namespace sitewalk::test;

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureOpensItsRows()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/blog/a", "/gone"}))}, {"/blog/a", page("A")}}));
        WindowDriver ui("overview");
        ui.window().openOrCrawl(fixture.project());
        QTRY_VERIFY(ui.lines("overview").contains("4xx Client error, 1"));
        ui.clickLine("overview", "4xx");
        QTRY_COMPARE(ui.column("urls", "URL"), QStringList{"/gone"});

        ui.trigger("back");
        auto* depths = ui.find<QWidget>("overview")->findChild<BarChart*>();
        QCOMPARE(depths->accessibleDescription(), "0: 1; 1: 1");
        QTest::keyClick(depths, Qt::Key_Right);
        QTest::keyClick(depths, Qt::Key_Return);
        QTRY_COMPARE(ui.column("urls", "URL"), QStringList{"/blog/a"});

        ui.trigger("back");
        QCOMPARE(ui.find<QAbstractButton>("count-error")->accessibleName(), "Errors: 1");
        ui.find<QAbstractButton>("count-error")->click();
        QCOMPARE(ui.causes(), QStringList{"Broken link, /gone, 1 page"});

        ui.trigger("back");
        ui.find<QAbstractButton>("health")->click();
        const QList<LineButton*> costs = ui.find<QDialog>()->findChildren<LineButton*>();
        double points = 0;
        for (const LineButton* cost : costs)
            points += cost->accessibleName().section(u'−', -1).toDouble();
        QCOMPARE(100 - qRound(points), fixture.report("summary").at(0)["health"].toInt());
    }

    void aRunningCrawlShowsItsProgressItsRowsAndTheFirstFindings()
    {
        const UserHome home;
        const Site site({{"/", page("Home", links({"/gone", "/slow"}))}, {"/slow", silence()}});
        WindowDriver ui{QString()};
        WindowDriver::type(ui.find<QLineEdit>("firstAddress"), site.url("/"));
        QTRY_COMPARE(ui.column("arrivals", "URL"), (QStringList{"/", "/gone"}));
        QTRY_VERIFY(ui.lines("firstCauses").value(0).startsWith("Broken link"));
        QVERIFY(ui.find<QWidget>("crawlProgress")->isVisible() && !ui.find<QWidget>("health")->isVisible());

        ui.trigger("stop");
        QTRY_VERIFY(ui.find<QWidget>("health")->isVisible());
        QTRY_VERIFY(ui.find<QLabel>("overviewCaveat")->text().contains("only part of the site"));
    }

    void theChangeIsAgainstTheLastAuditOrThePinnedOne()
    {
        const UserHome home;
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/b"}))}, {"/a", page("A")}, {"/b", page("B")}});
        fixture.crawl(site);
        site.route("/b", plain("", 404));
        fixture.crawl(site);
        site.route("/a", page("A, renamed"));
        fixture.crawl(site);
        WindowDriver ui("overview");
        ui.window().openOrCrawl(fixture.project());
        QTRY_VERIFY(ui.lines("since").contains("Titles changed, 1"));
        QTRY_COMPARE(ui.find<QAbstractButton>("count-error")->accessibleName(), "Errors: 1 same");

        ui.trigger("show-crawls");
        QTRY_COMPARE(ui.column("crawls", "No."), (QStringList{"3", "2", "1"}));
        ui.clickRow("crawls", 2);
        ui.trigger("nameCrawl");
        WindowDriver::type(ui.find<QLineEdit>("noteLabel"), "Before <b>");
        QTRY_COMPARE(ui.column("crawls", "Name").value(2), "Before <b>");
        ui.trigger("pinCrawl");
        QTRY_COMPARE(ui.column("crawls", "Baseline"), (QStringList{"No", "No", "Yes"}));

        ui.trigger("show-overview");
        QTRY_VERIFY(ui.lines("since").contains("Pages no longer indexable, 1"));
        QCOMPARE(ui.find<QWidget>("since")->accessibleName(), "Since “Before <b>”");
        QTRY_COMPARE(ui.find<QAbstractButton>("count-error")->accessibleName(), "Errors: 1 +1");
        ui.clickLine("since", "no longer indexable");
        QTRY_VERIFY(ui.window().findChild<QWidget*>("changes"));
        QTRY_COMPARE(ui.column("changes", "URL"), QStringList{"/b"});
    }

    void conditionsBecomeASegmentOfEveryView()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/blog/a", "/blog/b", "/gone"}))}, {"/blog/a", page("A")}}));
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-urls");
        QTRY_COMPARE(ui.column("urls", "URL").size(), 4);
        ui.find<QWidget>("urls")->findChild<QPushButton*>("conditions")->click();
        WindowDriver::type(ui.find<QComboBox>("conditionValue")->lineEdit(), "/blog/");
        QTRY_COMPARE(ui.column("urls", "URL"), (QStringList{"/blog/a", "/blog/b"}));
        ui.find<QWidget>("urls")->findChild<QPushButton*>("saveSegment")->click();
        WindowDriver::type(ui.find<QLineEdit>("segmentName"), "Blog");
        QTRY_COMPARE(ui.find<QComboBox>("segments")->currentText(), "Blog");
        ui.trigger("show-errors");
        QTRY_COMPARE(ui.column("errors", "URL"), QStringList{"/blog/b"});
        ui.trigger("show-structure");
        QTRY_COMPARE(ui.find<QTreeWidget>("folders")->topLevelItemCount(), 1);
        QCOMPARE(ui.find<QTreeWidget>("folders")->topLevelItem(0)->text(1), "2");
    }

    void aSegmentMadeDuringACrawlIsSavedAtOnce()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        Document document;
        document.open(fixture.project());
        QTRY_VERIFY(document.shownCrawl());
        const auto saved = [&] { return loadSegments(*openForReading(fixture.project())->database); };
        const Segment blog{"Blog", {{"url", Relation::StartsWith, "/blog/"}}};
        const Segment news{"News", blog.conditions};
        const auto lock = document.project()->lock(); // As a crawl holds it.
        document.segments().store(blog);
        QCOMPARE(document.segments().current(), blog);
        QTRY_COMPARE(saved(), std::vector{blog});

        document.segments().store(news, "Blog");
        QTRY_COMPARE(saved(), std::vector{news});
        Message said;
        connect(&document.messages(), &Messages::posted, this, [&](const Message& message) { said = message; });
        document.segments().remove(document.segments().current());
        QTRY_VERIFY(saved().empty());
        std::function(said.action)();
        QTRY_COMPARE(saved(), std::vector{news});
    }

    // Each signal starts a comparison anew.
    void aReloadSignalsOnlySegmentsThatHaveChanged()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home")}}));
        Document document;
        const QSignalSpy changes(&document.segments(), &Segments::changed);
        document.open(fixture.project());
        QTRY_COMPARE(changes.count(), 1);

        QSignalSpy reloads(&document, &Document::crawlsChanged);
        document.reloadCrawls();
        QVERIFY(reloads.wait());
        QCOMPARE(fixture.cli({"segment", fixture.project(), "Missing", "--where", "status=404"}).status, 0);
        QCOMPARE(changes.count(), 1);

        document.reloadCrawls();
        QTRY_COMPARE(document.segments().all().size(), 1U);
        QCOMPARE(changes.count(), 2);
    }

    void theMapFoldsWhatItCannotShowAndLosesNothing()
    {
        constexpr std::uint32_t branches = 300;
        ClickTree tree{{{.size = 1 + branches * (1 + branches), .firstChild = 1, .childCount = branches}}};
        for (std::uint32_t branch = 0; branch < branches; ++branch)
            tree.nodes.push_back(
                {.size = 1 + branches, .firstChild = 1 + branches * (1 + branch), .childCount = branches});
        tree.nodes.resize(tree.nodes[0].size);
        const std::vector<MapSpot> spots = layOutMap(tree, {});
        QVERIFY(spots.size() < 1100);
        std::uint32_t total = 0;
        for (const MapSpot& spot : spots)
            total += std::max(spot.folded, 1U);
        QCOMPARE(total, tree.nodes[0].size);
    }
};

QTEST_MAIN(OverviewTest)
#include "overview_test.moc"
