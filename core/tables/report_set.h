#pragma once

#include "tables/computed_table.h"
#include "tables/table.h"

namespace sitewalk {

// The tabs of the detail pane that no topic owns.
namespace tabs {
constexpr auto facts = "facts";
constexpr auto source = "sourceTab";
constexpr auto preview = "previewTab";
constexpr auto structuredData = "structuredDataTab";
constexpr auto difference = "differenceTab";
} // namespace tabs

struct SidebarEntry {
    int place; // The lowest stands first. The window's own views run from 10, the overview, to 900, the search.
    const char* id;
    QString title;
    std::vector<const Report*> reports = {}; // Several become tabs.
    // The tab of the detail pane that answers the next question about a row: one of tabs, or a report's id. Null hides
    // the pane.
    const char* detailTab = nullptr;
    const Report* counted = nullptr; // The number of its rows stands beside the title.
};

inline SidebarEntry sidebarEntry(int place, const Report& report, const char* detailTab)
{
    return {place, report.id, report.title, {&report}, detailTab, &report};
}

// A report about Query::subject, as a tab of the detail pane.
struct DetailReport {
    int place; // The lowest stands first. The window's own tabs begin at 500, with the source.
    const Report* report;
    const char* onlyIn = nullptr; // The id of the sidebar's entry under which alone it is shown.
};

// A table whose columns depend on the crawl.
struct DynamicReport {
    const char* id; // Scripts rely on it.
    ComputedTable (*make)(Database&, const Query&);
};

// The reports that a topic, a source or the comparison of crawls offers, and where they appear.
struct ReportSet {
    std::vector<const Report*> ofCrawl = {};        // Each can be exported by its id, and with all the others.
    std::vector<const Report*> foreignLayouts = {}; // In another program's layout, and exported only by their id.
    std::vector<DynamicReport> dynamic = {};        // Exported only by their id.
    std::vector<SidebarEntry> sidebar = {};
    std::vector<DetailReport> ofUrl = {};
};

} // namespace sitewalk
