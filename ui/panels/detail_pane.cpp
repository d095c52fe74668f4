#include "panels/detail_pane.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "overview/url_summary.h"
#include "panels/measured_tabs.h"
#include "panels/preview_tab.h"
#include "panels/structured_data_tab.h"
#include "panels/summary_tab.h"
#include "topics/accessibility/accessibility.h"
#include "topics/rendering/rendering.h"
#include "widgets/data_table.h"
#include "widgets/look.h"
#include "widgets/tabs.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sitewalk {
namespace {

QString titleOfDetails(DetailGroup group)
{
    switch (group) {
    case DetailGroup::Summary:
        return Tr::tr("Summary");
    case DetailGroup::Issues:
        return Tr::tr("Issues");
    case DetailGroup::Indexing:
        return Tr::tr("Indexing");
    case DetailGroup::Links:
        return Tr::tr("Links");
    case DetailGroup::Source:
        return Tr::tr("Source");
    case DetailGroup::History:
        break;
    }
    return Tr::tr("History");
}

} // namespace

DetailPane::DetailPane(Document& document) : m_document(document), m_tabs(new Tabs)
{
    setAccessibleName(Tr::tr("Details"));
    layout()->setContentsMargins(8, 2, 8, 8);
    body().addWidget(m_tabs);
    setFocusProxy(m_tabs);
    addPages();
    QPushButton* close = iconOnlyButton("x-lg", Tr::tr("Close the details"));
    close->setObjectName("closeDetails");
    m_tabs->addAfterTabs(close);
    connect(close, &QPushButton::clicked, this, &DetailPane::closeWanted);
    connect(&document, &Document::shownCrawlChanged, this, [this] { showUrl(UrlId::None, {}); });
}

void DetailPane::addPages()
{
    using enum DetailGroup;
    // Topics choose their places without knowing of each other, so two may choose the same.
    std::multimap<std::pair<DetailGroup, int>, std::pair<QWidget*, QString>> pages;
    const auto addOwn = [&](DetailGroup group, int place, DetailTab* tab, const char* name, const QString& title) {
        tab->setObjectName(name);
        pages.insert({{group, place}, {m_others.emplace_back(tab), title}});
    };
    auto* summary = new SummaryTab(m_document);
    auto* source = new SourceTab(m_document);
    addOwn(Summary, 100, summary, tabs::summary, Tr::tr("At a glance"));
    auto* preview = new PreviewTab(m_document);
    addOwn(Summary, 200, preview, tabs::preview, Tr::tr("Search result"));
    addOwn(Summary, 300, new SpeedTab(m_document), tabs::speed, Tr::tr("Speed"));
    addOwn(Source, 100, source, tabs::source, "HTML");
    addOwn(Source, 200, new StructuredDataTab(m_document), tabs::structuredData, Tr::tr("Structured data"));
    addOwn(Source, 300, new DifferenceTab(m_document), tabs::difference, Tr::tr("Difference"));
    connect(summary, &SummaryTab::tabWanted, this, [this, preview](const QString& name) {
        showTab(name);
        if (name == tabs::preview)
            preview->editTitle();
    });
    connect(summary, &SummaryTab::linksCounted, this,
            [this](const QString& title) { m_tabs->setTitleOf(m_groups[Links], title); });

    for (const auto& [group, place, report] : allReports().ofUrl) {
        auto* panel = m_panels.emplace_back(
            new ReportPanel(m_document, *report,
                            report->facets.empty() ? ReportPanel::Controls::Hidden : ReportPanel::Controls::Compact));
        panel->setSubject(UrlId::None);
        if (report == &reports::findingsOfUrl()) {
            connect(panel, &View::currentUrlChanged, this, [this, panel, source] {
                if (panel->currentRow())
                    source->showUrl(m_url, panel->currentFinding(), m_crawl);
            });
            connect(&panel->table(), &QTableView::activated, this, [this] { showTab(tabs::source); });
        }
        if (report == &reports::rendering()) // Beside its screenshot.
            addOwn(group, place, new RenderingTab(m_document, panel), "renderingTab", report->title);
        else if (report == &reports::accessibilityOfUrl())
            addOwn(group, place, new AccessibilityTab(m_document, panel), "accessibilityTab", report->title);
        else
            pages.insert({{group, place}, {panel, report->title}});
    }
    for (const auto& [place, page] : pages) {
        Tabs*& group = m_groups[place.first];
        if (!group) {
            group = new Tabs;
            group->putTabsAtSide();
            m_tabs->addPage(group, titleOfDetails(place.first));
        }
        group->addPage(page.first, page.second);
    }
}

void DetailPane::showUrl(UrlId url, const SoughtFinding& finding, CrawlId crawl)
{
    if (url == m_url && finding == m_finding && crawl == m_crawl)
        return;
    m_url = url;
    m_finding = finding;
    m_crawl = crawl;
    m_tabs->setTitleOf(m_groups[DetailGroup::Links], titleOfDetails(DetailGroup::Links));
    for (ReportPanel* panel : m_panels)
        panel->setSubject(url, crawl);
    for (DetailTab* tab : m_others)
        tab->showUrl(url, finding, crawl);
    readCounts();
}

void DetailPane::showTab(const QString& name)
{
    revealTab(findChild<QWidget*>(name));
}

QString DetailPane::currentTab() const
{
    return static_cast<Tabs*>(m_tabs->currentPage())->currentPage()->objectName();
}

void DetailPane::showEvent(QShowEvent* event)
{
    Card::showEvent(event);
    readCounts();
}

void DetailPane::readCounts()
{
    std::exchange(m_cancelCounting, {}).request();
    m_tabs->setTitleOf(m_groups[DetailGroup::Issues], titleOfDetails(DetailGroup::Issues));
    if (!isVisible() || m_url == UrlId::None || !m_document.reader())
        return;
    m_document.reader()->read(
        ProjectReader::Lane::Counts, this,
        [crawl = m_crawl == CrawlId::None ? m_document.shownCrawlId() : m_crawl, url = m_url,
         cancel = m_cancelCounting](Database& database) {
            return cancel.requested() ? 0 : countFindingsOfUrl(database, crawl, url);
        },
        [this, cancel = m_cancelCounting](qint64 count) {
            if (!cancel.requested() && count > 0)
                m_tabs->setTitleOf(m_groups[DetailGroup::Issues],
                                   titleOfDetails(DetailGroup::Issues) + ' ' + QLocale().toString(count));
        });
}

} // namespace sitewalk
