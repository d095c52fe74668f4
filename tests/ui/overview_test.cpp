#include "models/document.h"
#include "panels/map_layout.h"
#include "support/fixture.h"
#include "widgets/bar_chart.h"
#include "window_driver.h"
#include "workflow/project.h"

#include <QComboBox>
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
    void aFirstAuditLeadsFromTheOverviewToTheRows()
    {
        const UserHome home;
        const Fixture fixture;
        const Site site({{"/", page("Home", links({"/blog/a", "/gone"}))}, {"/blog/a", page("A")}});
        WindowDriver ui{QString()};
        WindowDriver::type(ui.find<QLineEdit>("firstAddress"), site.url("/"));
        QTRY_VERIFY(ui.message().startsWith("The crawl has ended"));
        auto* statuses = ui.find<QWidget>("overview")->findChild<BarChart*>();
        QTRY_COMPARE(statuses->accessibleDescription().simplified(), "OK (2xx): 2; Client error (4xx): 1");
        QVERIFY(statuses->isVisible());
        QTest::mouseClick(statuses->viewport(), Qt::LeftButton, {}, {10, statuses->height() * 3 / 4});
        QTRY_COMPARE(ui.column("urls", "URL"), QStringList{"/gone"});

        ui.trigger("show-overview");
        QTest::keyClick(statuses, Qt::Key_Return);
        QTRY_COMPARE(ui.column("urls", "URL"), (QStringList{"/", "/blog/a"}));
        WindowDriver::type(ui.find<QWidget>("urls")->findChild<QLineEdit*>("filter"), "blog");
        QTRY_VERIFY(ui.column("facts", "Value").contains("/blog/a"));

        ui.trigger("show-overview");
        QTest::mouseClick(ui.find<QTreeWidget>("firstCauses")->viewport(), Qt::LeftButton, {}, {10, 10});
        QTRY_COMPARE(ui.column("cause-findings", "URL").value(0), "/");

        ui.trigger("exportClientReport");
        ui.chooseFile(fixture.path("example.com-audit"));
        QTRY_VERIFY(contentOf(fixture.path("example.com-audit.pdf")).startsWith("%PDF"));

        ui.trigger("new");
        QVERIFY(ui.find<QListWidget>("recentProjects")->isVisible());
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

    void everyControlHasANameAndTheWindowFitsASmallScreen()
    {
        const UserHome home;
        WindowDriver ui;
        for (QWidget* control : ui.window().findChildren<QWidget*>()) {
            const bool isField = qobject_cast<QComboBox*>(control) || qobject_cast<DataTable*>(control) ||
                                 qobject_cast<QTreeWidget*>(control) ||
                                 (qobject_cast<QLineEdit*>(control) && !qobject_cast<QComboBox*>(control->parent()));
            QVERIFY2(!isField || !control->accessibleName().isEmpty(), control->metaObject()->className());
        }
        QVERIFY(ui.window().minimumSizeHint().width() <= 1356 && ui.window().minimumSizeHint().height() <= 730);
    }
};

QTEST_MAIN(OverviewTest)
#include "overview_test.moc"
