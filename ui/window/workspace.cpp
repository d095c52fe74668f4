#include "window/workspace.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "models/crawl_control.h"
#include "overview/structure.h"
#include "panels/audit_views.h"
#include "panels/changes_view.h"
#include "panels/depth_view.h"
#include "panels/detail_pane.h"
#include "panels/explain_view.h"
#include "panels/extract_view.h"
#include "panels/folders_view.h"
#include "panels/map_view.h"
#include "panels/overview_view.h"
#include "panels/robots_view.h"
#include "panels/search_view.h"
#include "panels/segment_chooser.h"
#include "panels/sidebar.h"
#include "panels/tabbed_view.h"
#include "topics/links/links.h"
#include "topics/markup/markup.h"
#include "topics/responses/responses.h"
#include "topics/urls/urls.h"
#include "window/commands.h"
#include "window/element_views.h"
#include "window/history_views.h"
#include "window/report_views.h"

#include <QAction>
#include <QSettings>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace sitewalk {
namespace {

QAction* retryActionFor(Document& document, CrawlControl& control, QObject* parent)
{
    QAction* action = newCommand(parent, "retry", Tr::tr("&Retry failed URLs"), [&control] { control.retryFailed(); });
    action->setToolTip(Tr::tr("Fetch again what failed, answered 5xx or is unverified in the latest crawl"));
    return needingIdleProject(action, document, control);
}

void addExclusionTo(ReportPanel& traps, CrawlControl& control)
{
    addRowCommand(&traps, "excludeTrap", Tr::tr("Exclude from later crawls"),
                  [&control](const Row& row) { control.exclude(reports::traps().cell<QString>(row, u"pattern")); });
}

} // namespace

Workspace::Workspace(Document& document, CrawlControl& control, QAction* checkMigration, QWidget* parent)
    : QSplitter(parent),
      m_sidebar(new Sidebar(document)),
      m_content(new QSplitter(Qt::Vertical)),
      m_views(new QStackedWidget),
      m_detail(new DetailPane(document)),
      m_robots(new RobotsView(document, control)),
      m_explain(new ExplainView(document, control)),
      m_extract(new ExtractView(document)),
      m_retry(retryActionFor(document, control, this))
{
    addViews(document, control, checkMigration);
    layOut(document);
    connect(m_sidebar, &Sidebar::chosen, this, &Workspace::showView);
    connect(m_detail, &DetailPane::robotsTestWanted, this, &Workspace::testRobots);
    connect(m_detail, &DetailPane::explanationWanted, this, &Workspace::explain);
    m_sidebar->choose(0);
}

// The topics say which reports there are and where they stand. Here is only what the window adds to them.
void Workspace::addViews(Document& document, CrawlControl& control, QAction* checkMigration)
{
    using namespace reports;
    ReportViews views(document);
    auto* fixFirst = new FixFirstView(document, control);
    views.useInsteadOfTable(causes(), fixFirst);
    views.useInsteadOfTable(checks(), makeChecksView(document));
    views.useInsteadOfTable(reports::depth(), new DepthView(document));
    views.addFirstTab("history", new ChangesView(document), Tr::tr("Changes"));
    views.tableOf(errors())->addCommand(m_retry);
    addExclusionTo(*views.tableOf(traps()), control);
    addElementViews(views, document, control);
    addMigrationCommands(views, document, checkMigration, this);
    const auto blockBot = [this](const QString& bot) {
        showViewNamed("robots");
        m_robots->blockBot(bot);
    };
    addLogCommands(views, document, control, [this] { emit logsWanted(); }, blockBot, this);

    auto* overview = new OverviewView(document);
    auto* map = new MapView(document);
    auto* structure = new TabbedView;
    structure->addView(new FoldersView(document), urlsInFolder().title);
    structure->addView(map, Tr::tr("Map"));
    auto* search = new TabbedView;
    search->addView(new SearchView(document), Tr::tr("Search"));
    search->addView(m_extract, Tr::tr("Extract"));

    std::vector<std::pair<SidebarEntry, View*>> placed{
        {{10, "overview", Tr::tr("Overview")}, overview},
        {{111, "explain", Tr::tr("Explain a URL")}, m_explain},
        {{130, "structure", Tr::tr("Structure"), {}, clickPath().id}, structure},
        {{150, "robots", "robots.txt"}, m_robots},
        {{900, "search", Tr::tr("Search"), {}, tabs::source}, search}};
    for (const SidebarEntry& entry : allReports().sidebar)
        placed.emplace_back(entry, views.viewOf(entry));
    std::ranges::stable_sort(placed, {}, [](const auto& one) { return one.first.place; });
    for (const auto& [entry, view] : placed)
        addView(view, entry);

    ReportPanel* allUrls = views.tableOf(urls());
    const auto showUrls = [this, allUrls](const Conditions& conditions) {
        showViewNamed(urls().id);
        allUrls->showWhere(conditions);
    };
    addRowCommand(views.tableOf(templates()), "useTemplate", Tr::tr("Show only its pages"),
                  [&document, showUrls](const Row& row) {
                      document.segments().useTemplate(templates().cell<QString>(row, u"template"));
                      showUrls({});
                  });
    connect(overview, &OverviewView::urlsWanted, this, showUrls);
    connect(map, &MapView::urlsWanted, this, showUrls);
    connect(overview, &OverviewView::workaroundWanted, &control, &CrawlControl::crawlAgainPast);
    connect(overview, &OverviewView::reportWanted, this, &Workspace::reportWanted);
    connect(overview, &OverviewView::causeWanted, this, [this, fixFirst](int place) {
        showViewNamed(causes().id);
        fixFirst->showCause(place);
    });
    followCrawl(control, overview, allUrls);
}

void Workspace::layOut(Document& document)
{
    m_content->addWidget(m_views);
    m_content->addWidget(m_detail);
    m_content->setCollapsible(0, false);
    m_content->setSizes({6200, 3800});
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(new SegmentChooser(document));
    column->addWidget(m_sidebar);
    addWidget(side);
    addWidget(m_content);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({fontMetrics().horizontalAdvance('0') * 27, 1000});
    const QSettings saved;
    restoreState(saved.value("window/sidebar").toByteArray());
    m_content->restoreState(saved.value("window/detail").toByteArray());
}

// While a crawl runs its rows arrive; once it has ended, the overview takes their place unless the user is at work
// there.
void Workspace::followCrawl(CrawlControl& control, View* overview, View* allUrls)
{
    connect(&control, &CrawlControl::stateChanged, this,
            [this, &control, overview, allUrls, wasLedAway = false]() mutable {
                if (control.state() == CrawlControl::State::Running && &currentView() == overview) {
                    m_sidebar->choose(m_views->indexOf(allUrls));
                    wasLedAway = true;
                } else if (control.state() == CrawlControl::State::Idle && std::exchange(wasLedAway, false) &&
                           &currentView() == allUrls && allUrls->currentUrl() == UrlId::None) {
                    m_sidebar->choose(m_views->indexOf(overview));
                }
            });
}

View& Workspace::currentView() const
{
    return *static_cast<View*>(m_views->currentWidget());
}

void Workspace::showViewNamed(const QString& id)
{
    findChild<QAction*>("show-" + id)->trigger();
}

void Workspace::saveSizes() const
{
    QSettings saved;
    saved.setValue("window/sidebar", saveState());
    if (!m_detail->isHidden())
        saved.setValue("window/detail", m_content->saveState());
}

void Workspace::addView(View* view, const SidebarEntry& entry)
{
    const int index = m_views->addWidget(view);
    m_sidebar->addEntry(entry.title, entry.counted);
    m_entries.push_back(entry);
    auto* action = new QAction(entry.title, this);
    action->setObjectName(QString("show-") + entry.id);
    if (index < 10)
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg((index + 1) % 10)));
    connect(action, &QAction::triggered, this, [this, index, view] {
        emit viewAskedFor();
        m_sidebar->choose(index);
        view->setFocus();
    });
    m_viewActions << action;
    connect(view, &View::currentUrlChanged, this, &Workspace::showCurrentUrl);
    connect(view, &View::robotsTestWanted, this, &Workspace::testRobots);
    connect(view, &View::explanationWanted, this, &Workspace::explain);
}

void Workspace::showView(int index)
{
    if (index < 0)
        return;
    m_views->setCurrentIndex(index);
    showCurrentUrl();
    m_detail->showTabsOfView(m_entries[index].id);
    if (m_entries[index].detailTab)
        m_detail->showTab(m_entries[index].detailTab);
}

void Workspace::showCurrentUrl()
{
    m_detail->showUrl(currentView().currentUrl(), currentView().currentFinding());
    m_detail->setVisible(currentView().listsUrls() && m_entries[m_views->currentIndex()].detailTab);
    m_extract->previewOn(currentView().currentUrl());
}

void Workspace::explain(const QString& address)
{
    m_sidebar->choose(m_views->indexOf(m_explain));
    m_explain->explain(address);
}

void Workspace::testRobots(const QString& address)
{
    m_sidebar->choose(m_views->indexOf(m_robots));
    m_robots->testAddress(address);
}

} // namespace sitewalk
