#include "bench/bench.h"
#include "catalogue/catalogue.h"
#include "models/project_folder.h"
#include "models/report_model.h"
#include "panels/detail_pane.h"
#include "panels/map_view.h"
#include "panels/report_panel.h"
#include "ui/window_driver.h"
#include "window/site_row.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLabel>
#include <QScrollBar>
#include <QTimer>

namespace sitewalk::bench {
namespace {

// The longest time for which the event loop did not turn.
class StallMeter {
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { m_longest = std::max(m_longest, m_sinceTurn.restart()); });
        m_timer.start(2);
        m_sinceTurn.start();
    }

    void print(const QString& label)
    {
        printFigure("longest stall, " + label, static_cast<double>(std::exchange(m_longest, 0)), "ms");
    }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTurn;
    qint64 m_longest = 0;
};

void spin(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double secondsUntil(const std::function<bool()>& holds)
{
    QElapsedTimer clock;
    for (clock.start(); !holds();)
        spin(2);
    return static_cast<double>(clock.elapsed()) / 1000;
}

void scrollAndSelect(DataTable& table, StallMeter& stalls)
{
    for (int step = 0; step <= 50; ++step, spin(30))
        table.verticalScrollBar()->setValue(table.verticalScrollBar()->maximum() / 50 * step);
    stalls.print("scrolling");
    table.selectAll();
    spin(500);
    stalls.print("selecting all");
    table.selectRow(0);
}

void sortAndFilter(const test::WindowDriver& ui, ReportModel& model)
{
    const auto isRead = [&] { return !model.isLoading(); };
    std::vector<std::pair<double, QString>> sorts;
    for (int column = 0; column < model.columnCount(); ++column) {
        ui.table("urls")->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
        sorts.emplace_back(secondsUntil(isRead), reports::urls().columns[column].key);
    }
    std::ranges::sort(sorts);
    printFigure("sort, median column", sorts[sorts.size() / 2].first, "s");
    for (const auto& [seconds, key] : std::span(sorts).last(4))
        printFigure("sort by " + key, seconds, "s");
    ui.table("urls")->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    for (const QString text : {"123", "žluť", ""}) {
        ui.find<QWidget>("urls")->findChild<QLineEdit*>("filter")->setText(text);
        printFigure("filter by “" + text + "”", secondsUntil([&] { return model.query().text == text && isRead(); }),
                    "s");
    }
}

// As a user would: from the click on the view until its rows are there, and then by each column in turn.
void openAndSortTables(test::WindowDriver& ui, StallMeter& stalls)
{
    for (const SidebarEntry& entry : allReports().sidebar) {
        for (const Report* report : entry.reports) {
            auto* panel = ui.window().findChild<ReportPanel*>(report->id);
            if (!panel || report == &reports::urls())
                continue;
            const auto& model = *qobject_cast<ReportModel*>(panel->table().model());
            const auto isRead = [&] { return !model.isLoading(); };
            revealTab(panel);
            ui.trigger(qPrintable(QString("show-") + entry.id));
            if (!panel->isVisible())
                continue;
            printFigure(QString("open %1").arg(report->id), secondsUntil(isRead), "s");
            std::pair<double, QString> slowest;
            for (int column = 0; column < model.columnCount(); ++column) {
                panel->table().horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
                slowest = std::max(slowest, {secondsUntil(isRead), report->columns[column].key});
            }
            printFigure(QString("  slowest sort of its %1 rows, by %2").arg(model.rowCount()).arg(slowest.second),
                        slowest.first, "s");
            stalls.print("meanwhile");
        }
    }
}

void openAudit(test::WindowDriver& ui)
{
    ui.trigger("show-overview");
    const auto* totals = ui.find<QLabel>("overviewTotals");
    printFigure("overview", secondsUntil([&] { return totals->text().contains("indexable"); }), "s");
    ui.trigger("show-fix-first");
    const auto& pages = *qobject_cast<ReportModel*>(ui.table("cause-findings")->model());
    const double seconds = secondsUntil([&] { return pages.rowAt(0) != nullptr; });
    printFigure(QString("Fix first, with the %1 pages of its first cause").arg(pages.rowCount()), seconds, "s");
}

} // namespace

bool benchSites(int count, const QString& project)
{
    const test::UserHome home;
    for (int site = 0; site < count; ++site) {
        const QString copy =
            automaticProjectPath(*Url::parse("https://site" + std::to_string(site) + ".example/"), true);
        if (!QDir().mkpath(QFileInfo(copy).path()) || !QFile::copy(project, copy))
            return false;
    }
    QElapsedTimer clock;
    clock.start();
    test::WindowDriver ui{QString()};
    printFigure("window shown", static_cast<double>(clock.elapsed()) / 1000, "s");
    StallMeter stalls;
    printFigure("then until all sites are listed",
                secondsUntil([&] { return ui.window().findChildren<SiteRow*>().size() == count; }), "s");
    spin(200);
    stalls.print("listing them");
    return true;
}

bool benchWindow(const QString& projectOrAddress)
{
    const test::UserHome home;
    test::WindowDriver ui;

    DataTable& table = *ui.table("urls");
    auto& model = *qobject_cast<ReportModel*>(table.model());
    const bool isCrawl = !QFileInfo::exists(projectOrAddress);
    if (auto* control = ui.window().findChild<CrawlControl*>())
        control->setSettings({.connections = 32, .rate = 0, .checkExternal = false});
    spin(200);

    StallMeter stalls;
    ui.window().openOrCrawl(projectOrAddress);
    printFigure("first rows", secondsUntil([&] { return model.rowAt(0) != nullptr; }), "s");
    if (isCrawl) {
        secondsUntil([&] { return ui.message().startsWith("The crawl has ended"); });
        stalls.print("crawling");
        spin(3000);
    }
    secondsUntil([&] { return !model.isLoading(); });
    printFigure("rows", model.rowCount(), "");
    stalls.print("opening");
    scrollAndSelect(table, stalls);
    sortAndFilter(ui, model);
    stalls.print("sorting and filtering");

    ui.find<DetailPane>()->showTab("inlinks");
    auto& inlinks = *qobject_cast<ReportModel*>(ui.table("inlinks")->model());
    for (const int row : {model.rowCount() / 2, 0}) {
        table.selectRow(row);
        const double seconds = secondsUntil([&] {
            return model.rowAt(row) && inlinks.query().subject == model.rowAt(row)->url && !inlinks.isLoading();
        });
        printFigure(QString("inlinks of a URL that has %1").arg(inlinks.rowCount()), seconds, "s");
    }

    openAudit(ui);
    stalls.print("opening the overview and Fix first");
    openAndSortTables(ui, stalls);

    ui.trigger("show-map");
    auto* map = ui.find<MapView>();
    printFigure("map, until drawn", secondsUntil([&] {
                    QTest::keyClick(map, Qt::Key_Right);
                    return map->currentUrl() != UrlId::None;
                }),
                "s");
    stalls.print("opening the map");
    for (int step = 0; step < 20; ++step, spin(30))
        QTest::keyClick(map, step < 10 ? Qt::Key_Plus : Qt::Key_Minus);
    stalls.print("zooming the map");
    return true;
}

} // namespace sitewalk::bench
