#pragma once

#include "tables/computed_table.h"
#include "tables/table.h"

namespace sitewalk {

// The tabs of the detail pane that no topic owns.
namespace tabs {
constexpr auto summary = "summaryTab";
constexpr auto facts = "facts";
constexpr auto source = "sourceTab";
constexpr auto preview = "previewTab";
constexpr auto structuredData = "structuredDataTab";
constexpr auto speed = "speedTab";
constexpr auto difference = "differenceTab";
} // namespace tabs

enum class SidebarGroup { Top, Indexing, Content, Links, Experience, OverTime };

struct SidebarEntry {
    int place; // The lowest stands first, so the places of a group follow one another.
    SidebarGroup group;
    const char* id;
    QString title;
    const char* icon;                        // One of those in ui/CMakeLists.txt.
    std::vector<const Report*> reports = {}; // Several become tabs.
    // The errors and warnings that are counted beside it: those of these topics, and of these checks of other topics.
    std::vector<const char*> topics = {};
    std::vector<const char*> checks = {};
    const char* detailTab = tabs::summary; // What the detail pane opens on: one of tabs, or a report's id.
};

// A report as a further tab of an entry that another topic, or the window, declares.
struct GuestReport {
    const char* entry;
    const Report* report;
};

// The tabs of the detail pane. Each has several pages.
enum class DetailGroup { Summary, Issues, Indexing, Links, Source, History };

// A report about Query::subject, as a page of the detail pane.
struct DetailReport {
    DetailGroup group;
    int place; // Within its group. The window's own pages have multiples of 100.
    const Report* report;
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
    std::vector<GuestReport> guests = {};
    std::vector<DetailReport> ofUrl = {};
};

} // namespace sitewalk
