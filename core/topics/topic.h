#pragma once

#include "audit/check.h"
#include "base/progress.h"
#include "html/fact_set.h"
#include "project/schema.h"
#include "tables/report_set.h"

namespace sitewalk {

struct PageFilter {
    const char* check;
    std::vector<const char*> columns = {}; // See Facet::columns.
};

// The cards of the overview.
enum class TopicArea { Indexing, Content, Links, Markup, Speed, Accessibility, Security };

// All that Sitewalk has to say on one subject. The folder topics/NAME makes it, its header NAME.h declares the
// function that does, and catalogue/topic_list.cpp calls that.
struct Topic {
    const char* key; // Scripts rely on it.
    QString title;
    TopicArea area = TopicArea::Indexing;
    FactSet facts = {};
    CheckList checks;
    std::vector<Column> urlColumns = {};      // Added to the report urls, so in the SQL of visits::table.
    std::vector<Column> pageColumns = {};     // The same for the report pages.
    std::vector<PageFilter> pageFilters = {}; // Those of its checks that are filters of that report.
    ReportSet reports = {};
    Schema schema = {}; // Tables of its own, and their migrations. Facts need none.
    // Fills its derived tables, which are empty, once a crawl has been analysed and audited.
    void (*fillTables)(const AuditedSite&, const Progress&) = nullptr;
    // Before one of its causes is rechecked: deletes what the crawl must fetch again besides the cause's URLs.
    void (*resetForRecheck)(Database&, CrawlId) = nullptr;
    // Once some URLs of a crawl's copy are queued again: deletes what their new replies would contradict.
    void (*forgetOfQueuedUrls)(Database&, CrawlId original, CrawlId copy) = nullptr;
};

} // namespace sitewalk
