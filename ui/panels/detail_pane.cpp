#include "panels/detail_pane.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "panels/preview_tab.h"
#include "panels/structured_data_tab.h"
#include "topics/rendering/rendering.h"

#include <map>

namespace sitewalk {

DetailPane::DetailPane(Document& document, QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    std::multimap<int, std::pair<QWidget*, QString>> tabsByPlace;
    const auto addOwn = [&](int place, DetailTab* tab, const char* name, const QString& title) {
        tab->setObjectName(name);
        tabsByPlace.insert({place, {m_others.emplace_back(tab), title}});
    };
    auto* source = new SourceTab(document);
    addOwn(500, source, tabs::source, Tr::tr("Source"));
    addOwn(510, new PreviewTab(document), tabs::preview, Tr::tr("Preview"));
    addOwn(17, new StructuredDataTab(document), tabs::structuredData, Tr::tr("Structured data"));
    m_tabsOfOneView.emplace_back(m_others.back(), "structured");
    addOwn(520, new DifferenceTab(document), tabs::difference, Tr::tr("Difference"));

    ReportPanel* findings = nullptr;
    for (const auto& [place, report, onlyIn] : allReports().ofUrl) {
        auto* panel = m_panels.emplace_back(new ReportPanel(
            document, *report, report->facets.empty() ? ReportPanel::Controls::Hidden : ReportPanel::Controls::Shown));
        panel->setSubject(UrlId::None);
        connect(panel, &View::robotsTestWanted, this, &DetailPane::robotsTestWanted);
        connect(panel, &View::explanationWanted, this, &DetailPane::explanationWanted);
        if (onlyIn)
            m_tabsOfOneView.emplace_back(panel, onlyIn);
        if (report == &reports::findingsOfUrl())
            findings = panel;
        if (report == &reports::rendering()) // Beside its screenshot.
            addOwn(place, new RenderingTab(document, panel), "renderingTab", report->title);
        else
            tabsByPlace.insert({place, {panel, report->title}});
    }
    for (const auto& [place, tab] : tabsByPlace)
        addTab(tab.first, tab.second);

    connect(findings, &View::currentUrlChanged, this, [this, findings, source] {
        if (findings->currentRow())
            source->showUrl(m_url, findings->currentFinding());
    });
    connect(&document, &Document::shownCrawlChanged, this, [this] { showUrl(UrlId::None, {}); });
}

void DetailPane::showUrl(UrlId url, const SoughtFinding& finding)
{
    if (url == m_url && finding == m_finding)
        return;
    m_url = url;
    m_finding = finding;
    for (ReportPanel* panel : m_panels)
        panel->setSubject(url);
    for (DetailTab* tab : m_others)
        tab->showUrl(url, finding);
}

void DetailPane::showTabsOfView(const QString& entry)
{
    for (const auto& [tab, onlyIn] : m_tabsOfOneView)
        setTabVisible(indexOf(tab), entry == onlyIn);
}

void DetailPane::showTab(const QString& name)
{
    setCurrentWidget(findChild<QWidget*>(name));
}

} // namespace sitewalk
