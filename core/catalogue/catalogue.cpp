#include "catalogue/catalogue.h"

#include "audit/audit_reports.h"
#include "audit/audit_summary.h"
#include "audit/check_facets.h"
#include "base/enum_sets.h"
#include "base/tr.h"
#include "compare/comparison_reports.h"
#include "sources/source_reports.h"
#include "tables/url_reports.h"
#include "tables/visit_columns.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace sitewalk {
namespace {

// Scripts rely on these orders. What they do not name follows, in the order of the topics.
constexpr std::string_view releasedColumns[] = {
    "url",          "internal",    "page",           "outcome",      "status",        "content_type", "depth",
    "inlinks",      "outlinks",    "rank",           "indexable",    "reason",        "title",        "note",
    "description",  "h1",          "words",          "redirect_to",  "canonical",     "robots_line",  "in_sitemap",
    "clicks",       "impressions", "search_console", "bot_hits",     "bot_last_seen", "life",         "first_seen",
    "last_changed", "change_rate", "revisit_days",   "found_on",     "referrers",     "size",         "wire_size",
    "response_ms",  "protocol",    "encoding",       "content_hash", "fetched_at"};
constexpr std::string_view releasedReports[] = {
    "causes",         "checks",     "findings",      "ignored",    "urls",        "errors",          "broken",
    "redirects",      "duplicates", "canonicals",    "directives", "depth",       "blocked",         "traps",
    "engine-matrix",  "engines",    "site",          "lifecycle",  "changes",     "finding-changes", "migration",
    "migration-gaps", "bots",       "bot-visits",    "bot-days",   "bot-folders", "bot-depths",      "unvisited",
    "wasted-visits",  "uncrawled",  "bot-addresses", "links"};

std::ptrdiff_t placeAmong(std::span<const std::string_view> released, std::string_view name)
{
    return std::ranges::find(released, name) - released.begin();
}

template <class Item>
void appendAll(std::vector<Item>& to, const std::vector<Item>& from)
{
    to.insert(to.end(), from.begin(), from.end());
}

std::vector<Column> allUrlColumns()
{
    std::vector<Column> columns = visits::coreColumns();
    for (const Topic& topic : allTopics())
        appendAll(columns, topic.urlColumns);
    std::ranges::stable_sort(columns, {}, [](const Column& column) { return placeAmong(releasedColumns, column.key); });
    return columns;
}

ReportSet reportsOnAllTopics()
{
    using namespace reports;
    return {
        .ofCrawl = {&causes(), &checks(), &findings(), &ignored(), &urls(), &findingChanges(), &pages(), &summary()},
        .sidebar = {{30, SidebarGroup::Top, "urls", urls().title, "table", {&urls()}},
                    {40,
                     SidebarGroup::Top,
                     "checks",
                     Tr::tr("All checks"),
                     "ui-checks",
                     {&checks(), &findings(), &ignored()},
                     {},
                     {},
                     tabs::source}},
        .ofUrl = {{DetailGroup::Summary, 110, &urlDetails()}, {DetailGroup::Issues, 10, &findingsOfUrl()}}};
}

ReportSet gatherReports()
{
    ReportSet all = reportsOnAllTopics();
    const auto add = [&](const ReportSet& set) {
        appendAll(all.ofCrawl, set.ofCrawl);
        appendAll(all.foreignLayouts, set.foreignLayouts);
        appendAll(all.dynamic, set.dynamic);
        appendAll(all.sidebar, set.sidebar);
        appendAll(all.guests, set.guests);
        appendAll(all.ofUrl, set.ofUrl);
    };
    for (const Topic& topic : allTopics())
        add(topic.reports);
    add(sourceReports());
    add(comparisonReports());
    const auto reportsOf = [&](std::string_view entry) -> auto& {
        return std::ranges::find(all.sidebar, entry, &SidebarEntry::id)->reports;
    };
    for (const GuestReport& guest : all.guests)
        reportsOf(guest.entry).push_back(guest.report);
    // That entry's first table draws on every topic.
    auto& ofPages = reportsOf(reports::pages().id);
    ofPages.insert(ofPages.begin(), &reports::pages());
    std::ranges::stable_sort(all.ofCrawl, {},
                             [](const Report* report) { return placeAmong(releasedReports, report->id); });
    std::ranges::stable_sort(all.sidebar, {}, &SidebarEntry::place);
    std::ranges::stable_sort(all.ofUrl, {}, &DetailReport::place);
    return all;
}

} // namespace

const FactSet& allFacts()
{
    static const FactSet all = [] {
        std::vector<FactSet> sets;
        std::ranges::transform(allTopics(), std::back_inserter(sets), &Topic::facts);
        return FactSet::join(sets);
    }();
    return all;
}

const CheckList& allChecks()
{
    static const CheckList checks = [] {
        CheckList list;
        for (const Topic& topic : allTopics())
            list.addTopic(topic.key, topic.title, topic.checks);
        return list;
    }();
    return checks;
}

const Check* findCheck(const QString& id)
{
    return allChecks().find(id);
}

const Topic& topicOf(const Check& check)
{
    return allTopics()[check.topic];
}

const SidebarEntry* sidebarEntryOf(const Check& check)
{
    const SidebarEntry* ofTopic = nullptr;
    for (const SidebarEntry& entry : allReports().sidebar) {
        if (isAmong(entry.checks, std::string_view(check.id)))
            return &entry;
        if (isAmong(entry.topics, std::string_view(topicOf(check).key)))
            ofTopic = &entry;
    }
    return ofTopic;
}

const Schema& projectSchema()
{
    static const Schema all = [] {
        Schema schema = coreSchema();
        for (const Topic& topic : allTopics()) {
            appendAll(schema.tables, topic.schema.tables);
            appendAll(schema.migrations, topic.schema.migrations);
        }
        return schema;
    }();
    return all;
}

const ReportSet& allReports()
{
    static const ReportSet all = gatherReports();
    return all;
}

const std::vector<const Report*>& exportableReports()
{
    static const auto all = [] {
        auto list = allReports().ofCrawl;
        appendAll(list, allReports().foreignLayouts);
        return list;
    }();
    return all;
}

Result<const Report*> findReport(const QString& id)
{
    QStringList ids;
    for (const Report* report : exportableReports()) {
        if (id == report->id)
            return report;
        ids << report->id;
    }
    for (const DynamicReport& report : allReports().dynamic)
        ids << report.id;
    return Error{Tr::tr("There is no report “%1”. The reports are: %2.").arg(id, ids.join(", "))};
}

const DynamicReport* findDynamicReport(const QString& id)
{
    const std::vector<DynamicReport>& all = allReports().dynamic;
    const auto found = std::ranges::find_if(all, [&](const DynamicReport& report) { return id == report.id; });
    return found == all.end() ? nullptr : &*found;
}

Result<Report> loadReport(Database& project, const QString& id, const Query& query)
{
    const DynamicReport* dynamic = findDynamicReport(id);
    if (!dynamic) {
        const auto fixed = findReport(id);
        return fixed ? Result<Report>(**fixed) : fixed.error();
    }
    const ComputedTable table = dynamic->make(project, query);
    Report report = *table.report;
    report.open = [table](Database&, const Report& self, const Query& asked) {
        return openRowList(table.rows, self, asked);
    };
    return report;
}

UrlFilter urlsWhere(Conditions conditions)
{
    return {&reports::urls(), std::move(conditions)};
}

const Report& reports::urls()
{
    static const Report report = makeUrlsReport(allUrlColumns());
    return report;
}

const Report& reports::pages()
{
    static const Report report = [] {
        std::vector<Column> columns;
        std::vector<Facet> facets;
        for (const Topic& topic : allTopics()) {
            appendAll(columns, topic.pageColumns);
            for (const PageFilter& filter : topic.pageFilters)
                facets.emplace_back(facetOfCheck(*findCheck(filter.check))).columns = filter.columns;
        }
        return makePagesReport(columns, std::move(facets));
    }();
    return report;
}

const Report& reports::urlDetails()
{
    static const Report report = makeFactsReport(urls());
    return report;
}

const Report& reports::causes()
{
    static const Report report = makeCausesReport(allChecks());
    return report;
}

const Report& reports::summary()
{
    static const Report report = makeSummaryReport(allChecks());
    return report;
}

const Report& reports::checks()
{
    static const Report report = makeChecksReport(allChecks());
    return report;
}

const Report& reports::ignored()
{
    static const Report report = makeIgnoredReport(allChecks());
    return report;
}

const Report& reports::findings()
{
    static const Report report = makeFindingsReport(allChecks());
    return report;
}

const Report& reports::findingsOfCause()
{
    static const Report report = makeFindingsOfCauseReport(allChecks());
    return report;
}

const Report& reports::pagesOfCause()
{
    static const Report report = makePagesOfCauseReport(allChecks());
    return report;
}

const Report& reports::findingsOfUrl()
{
    static const Report report = makeFindingsOfUrlReport(allChecks());
    return report;
}

const Report& reports::findingChanges()
{
    static const Report report = makeFindingChangesReport(allChecks());
    return report;
}

} // namespace sitewalk
