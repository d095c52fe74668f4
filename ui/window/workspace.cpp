#include "window/workspace.h"

#include "audit_views/changes_view.h"
#include "audit_views/fix_first_view.h"
#include "audit_views/overview_view.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "manual/help.h"
#include "panels/detail_pane.h"
#include "panels/explain_view.h"
#include "panels/extract_view.h"
#include "panels/robots_view.h"
#include "panels/sidebar.h"
#include "panels/tabbed_view.h"
#include "project/url_table.h"
#include "rehearsal/rehearsal_view.h"
#include "widgets/icons.h"
#include "widgets/look.h"
#include "widgets/tabs.h"
#include "window/commands.h"
#include "window/view_help.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace sitewalk {
namespace {

constexpr std::size_t mostPlacesRemembered = 100;

// It says what the number in the sidebar counts, and leads to it.
QPushButton* makeProblemsLink(const AuditResults& results, Navigation& navigation, const CauseFilter& filter)
{
    QPushButton* link = linkButton();
    link->setObjectName("problemsOfView");
    link->setToolTip(Tr::tr("Show them in Fix first"));
    link->hide();
    QObject::connect(link, &QPushButton::clicked, &navigation,
                     [&navigation, filter] { emit navigation.causesWanted(filter); });
    QObject::connect(&results, &AuditResults::changed, link, [&results, link, filter] {
        const AuditResults::Problems problems = results.problemsOf(filter.accepts);
        link->setText(describeProblems(problems));
        link->setIcon(iconOf(problems.errors > 0 ? Severity::Error : Severity::Warning));
        link->setHidden(link->text().isEmpty());
    });
    return link;
}

// As the migration's tables choose it.
CrawlId crawlOfMigration(const Document& document)
{
    const Crawls& crawls = document.crawls();
    const auto latest = std::find_if(crawls.rbegin(), crawls.rend(),
                                     [](const CrawlRecord& crawl) { return crawl.kind == CrawlKind::Migration; });
    return latest == crawls.rend() || (document.shownCrawl() && document.shownCrawl()->kind == CrawlKind::Migration)
               ? CrawlId::None
               : latest->id;
}

} // namespace

Workspace::Workspace(Document& document, CrawlControl& control, const OwnViews::Commands& commands)
    : m_document(document),
      m_results(new AuditResults(document, this)),
      m_reportViews(document),
      m_own(m_reportViews, document, control, *m_results, commands, this),
      m_sidebar(new Sidebar(*m_results)),
      m_content(new QSplitter(Qt::Vertical)),
      m_views(new QStackedWidget),
      m_detail(new DetailPane(document)),
      m_back(newCommand(this, "back", Tr::tr("&Back"), [this] { goBack(); }))
{
    m_back->setShortcut(QKeySequence::Back);
    m_back->setEnabled(false);
    setHelp(m_detail, "window.md#the-detail-pane");
    for (const SidebarEntry& entry : OwnViews::entries())
        addPage(entry, m_reportViews.tabsOf(entry));
    layOut();
    followNavigation();
    display(m_own.overview);
}

void Workspace::addPage(const SidebarEntry& entry, const std::vector<ReportViews::Tab>& tabs)
{
    auto* page = new TabbedView(tabs.front().title.isEmpty() ? QString() : entry.title);
    m_views->addWidget(page);
    m_pages.push_back({entry, page, entry.detailTab});
    connect(page, &View::currentUrlChanged, this, &Workspace::showCurrentUrl);

    QAction* show = addShowAction(entry.id, entry.title, entry.icon, page);
    if (m_viewActions.size() < 10)
        show->setShortcut(QKeySequence(QString("Ctrl+%1").arg((m_viewActions.size() + 1) % 10)));
    m_viewActions << show;
    for (const ReportViews::Tab& tab : tabs) {
        page->addView(tab.view, tab.title);
        setHelp(tab.view, helpLinkOfView(entry.id, tab.id));
        if (tabs.size() > 1)
            m_tabActions << addShowAction(std::string_view(tab.id) == entry.id ? nullptr : tab.id,
                                          entry.title + " › " + tab.title, entry.icon, tab.view);
    }

    const auto isOwn = [id = std::string_view(entry.id)](const Check& check) {
        const SidebarEntry* owner = sidebarEntryOf(check);
        return id == "fix-first" || (owner && id == owner->id);
    };
    m_sidebar->addEntry(entry, isOwn);
    page->addBesideTabs(makeProblemsLink(*m_results, m_document.navigation(), {CauseGroup::All, isOwn, entry.title}));
}

QAction* Workspace::addShowAction(const char* id, const QString& title, const char* icon, View* view)
{
    QAction* action = newCommand(this, "", plainMenuText(title), [this, view] { goTo(view); });
    action->setObjectName(id ? QString("show-") + id : QString());
    action->setIcon(iconNamed(icon, Tone::Muted));
    return action;
}

void Workspace::layOut()
{
    m_content->addWidget(m_views);
    m_content->addWidget(m_detail);
    m_content->setChildrenCollapsible(false);
    m_content->setSizes({6000, 4000});
    m_content->restoreState(QSettings().value("window/detailPane").toByteArray());
    // Or the tallest view would keep the detail pane from opening.
    m_views->setMinimumHeight(fontMetrics().height() * 12);

    auto* rule = new QWidget;
    rule->setFixedWidth(1);
    rule->setBackgroundRole(QPalette::Midlight);
    rule->setAutoFillBackground(true);
    auto* margins = new QVBoxLayout;
    margins->setContentsMargins(16, 10, 16, 12);
    margins->addWidget(m_content);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addWidget(rule);
    row->addLayout(margins, 1);
    setFocusProxy(m_sidebar);
}

void Workspace::followNavigation()
{
    const Navigation* navigation = &m_document.navigation();
    connect(m_sidebar, &Sidebar::chosen, this, [this](int index) {
        if (index == m_views->currentIndex())
            return;
        rememberPlace();
        display(m_pages[index].view);
    });
    connect(m_detail, &DetailPane::closeWanted, this, [this] {
        currentView().noteDetailsClosed();
        m_closedOn = currentView().currentUrl();
        showCurrentUrl();
        currentView().setFocus();
    });
    connect(m_own.overview, &OverviewView::reportWanted, this, &Workspace::reportWanted);
    connect(&m_document, &Document::aboutToClose, this, [this] {
        m_history.clear();
        m_back->setEnabled(false);
    });
    connect(navigation, &Navigation::viewWanted, this,
            [this](const QString& id) { findChild<QAction*>("show-" + id)->trigger(); });
    connect(navigation, &Navigation::urlWanted, this, &Workspace::goToUrl);

    // Each first shows its view, which may read nothing while it is hidden.
    const auto follow = [&]<class Target, class Argument, class Show>(void (Navigation::*signal)(Argument),
                                                                      Target* view, Show open) {
        connect(navigation, signal, this, [this, view, open](Argument argument) {
            goTo(view);
            (view->*open)(argument);
        });
    };
    follow(&Navigation::urlsWanted, m_own.allUrls, &ReportPanel::showWhere);
    follow(&Navigation::explanationWanted, m_own.explain, &ExplainView::explain);
    follow(&Navigation::robotsTestWanted, m_own.robots, &RobotsView::testAddress);
    follow(&Navigation::rehearsalWanted, m_own.rehearsal, &RehearsalView::addPages);
    follow(&Navigation::causesWanted, m_own.fixFirst, &FixFirstView::showCauses);
    follow(&Navigation::causeWanted, m_own.fixFirst, &FixFirstView::showCause);
    follow(&Navigation::changesWanted, m_own.changes, &ChangesView::showEvents);
    follow(&Navigation::comparisonWanted, m_own.changes, &ChangesView::compareWith);
}

View& Workspace::currentView() const
{
    return m_pages[m_views->currentIndex()].view->current();
}

Workspace::Page& Workspace::currentPage()
{
    return m_pages[m_views->currentIndex()];
}

void Workspace::showOverview()
{
    display(m_own.overview);
}

void Workspace::showCheck(const Check& check)
{
    goTo(m_own.fixFirst);
    if (m_own.fixFirst->showCheck(check))
        return;
    display(m_own.allChecks);
    m_own.allChecks->showWhere({{"check", Relation::Is, check.id}});
}

void Workspace::saveSizes() const
{
    if (!m_detail->isHidden())
        QSettings().setValue("window/detailPane", m_content->saveState());
}

void Workspace::goTo(View* view)
{
    emit viewAskedFor();
    if (view != currentPage().view && (view != &currentView() || view == m_own.allUrls))
        rememberPlace();
    display(view);
    view->setFocus();
}

void Workspace::goToUrl(const QString& address)
{
    if (!m_document.shownCrawl())
        return;
    Query query = m_document.scope().queryFor(reports::urls());
    query.conditions = {{"url", Relation::Is, address}};
    const auto findRow = [query, address](Database& database) {
        const RowKey key = raw(findUrl(database, address.toStdString()));
        const std::vector<RowKey> keys = reports::urls().open(database, reports::urls(), query)->orderedKeys({});
        return std::ranges::count(keys, key) > 0 ? std::optional(key) : std::nullopt;
    };
    m_document.reader()->read(ProjectReader::Lane::Rows, this, findRow, [this, address](std::optional<RowKey> key) {
        if (!key) {
            emit m_document.navigation().explanationWanted(address);
            return;
        }
        goTo(m_own.allUrls);
        m_closedOn = UrlId::None;
        m_own.allUrls->selectKey(*key);
    });
}

void Workspace::rememberPlace()
{
    if (m_history.size() == mostPlacesRemembered)
        m_history.erase(m_history.begin());
    m_history.push_back(
        {&currentView(), &currentView() == m_own.allUrls ? std::optional(m_own.allUrls->state()) : std::nullopt});
    m_back->setEnabled(true);
}

void Workspace::goBack()
{
    const Place place = m_history.back();
    m_history.pop_back();
    m_back->setEnabled(!m_history.empty());
    emit viewAskedFor();
    display(place.view);
    if (place.state)
        m_own.allUrls->restore(*place.state);
    place.view->setFocus();
}

void Workspace::display(View* view)
{
    const auto page = std::ranges::find_if(
        m_pages, [view](const Page& one) { return one.view == view || one.view->isAncestorOf(view); });
    const int index = static_cast<int>(page - m_pages.begin());
    if (index != m_views->currentIndex())
        currentPage().detailTab = m_detail->currentTab();
    revealTab(view);
    if (index != m_views->currentIndex()) {
        m_views->setCurrentIndex(index);
        m_closedOn = UrlId::None;
        showCurrentUrl();
        m_detail->showTab(page->detailTab);
    }
    m_sidebar->choose(index);
    showCurrentUrl();
}

void Workspace::showCurrentUrl()
{
    const View& view = currentView();
    const UrlId url = view.listsUrls() ? view.currentUrl() : UrlId::None;
    if (url != m_closedOn)
        m_closedOn = UrlId::None;
    if (url == m_closedOn)
        saveSizes();
    m_detail->showUrl(url, view.currentFinding(),
                      std::string_view(currentPage().entry.id) == "migration" ? crawlOfMigration(m_document)
                                                                              : CrawlId::None);
    m_detail->setHidden(url == m_closedOn);
    m_own.extract->previewOn(view.currentUrl());
}

} // namespace sitewalk
