#include "base/enum_sets.h"
#include "base/tr.h"
#include "compare/comparison_reports.h"
#include "compare/migration_tally.h"
#include "model/redirect_map.h"
#include "tables/decision_columns.h"
#include "tables/visit_columns.h"

namespace sitewalk {

using namespace visits;

namespace {

constexpr MigrationVerdict verdictsFromWorst[] = {MigrationVerdict::Loop,
                                                  MigrationVerdict::NotRedirected,
                                                  MigrationVerdict::ToHome,
                                                  MigrationVerdict::WrongTarget,
                                                  MigrationVerdict::TargetNotIndexable,
                                                  MigrationVerdict::Temporary,
                                                  MigrationVerdict::Chain,
                                                  MigrationVerdict::Ok,
                                                  MigrationVerdict::NotChecked,
                                                  MigrationVerdict::Skipped};

// The worst verdict first, and within a verdict the line of most value.
QString prioritySql()
{
    QString place = "CASE g.verdict";
    for (const MigrationVerdict verdict : verdictsFromWorst)
        place += QString(" WHEN %1 THEN %2").arg(raw(verdict)).arg(positionAmong(verdictsFromWorst, verdict));
    return place + " END + 1.0 / (2 + coalesce(g.value, 0))";
}

Report migrationReport(const char* id, const QString& title, const QString& whenEmpty, const QString& condition)
{
    using enum ColumnType;
    Report report{
        .id = id,
        .title = title,
        .whenEmpty = whenEmpty,
        .columns = {{"source", Tr::tr("Old URL"), Url, "g.source"},
                    {"expected", Tr::tr("Should lead to"), Url, "g.expected"},
                    {"actual", Tr::tr("Leads to"), Url, urlOf("g.actual_id")},
                    enumColumn<MigrationVerdict>("verdict", Tr::tr("Verdict"), "g.verdict"),
                    {"status", Tr::tr("Status"), Code, "v.status"},
                    {"suggested", Tr::tr("Suggested target"), Url, "g.suggested"},
                    {"value", Tr::tr("Value"), Decimal, "g.value", false},
                    {"line", Tr::tr("Line"), Code, "g.line", false},
                    enumColumn<MapSkip>("skipped", Tr::tr("Why skipped"), "g.skipped", false),
                    {"note", Tr::tr("Note"), Text,
                     "coalesce(" + noteSentenceSql("v.note", "v.note_detail") + ", 'robots.txt: ' || v.robots_rule)"},
                    {"priority", Tr::tr("Priority"), Decimal, prioritySql(), false},
                    suggestionConfidence("g.suggestion_reason"),
                    suggestionReason("g.suggestion_reason")},
        .facets = {{"faults", Tr::tr("Faults"), isFaultyMigrationLine()}},
        .open = sqlRows(
            {.from =
                 "analysed_migration_lines g LEFT JOIN analysed_visits v ON v.crawl_id = g.crawl_id AND v.url_id = g.source_id",
             .where = "g.crawl_id = " + migrationSql("$crawl") + " AND " + condition,
             .key = "g.id",
             .url = "g.source_id"}),
        .firstSort = "priority"};
    report = withRedirectDecisions(std::move(report), "g.source");
    report.columns.push_back(enumColumn<Reason>(
        "target_reason", Tr::tr("Reason"),
        "(SELECT e.reason FROM analysed_visits e WHERE e.crawl_id = g.crawl_id AND e.url_id = g.actual_id)"));
    report.columns.back().shownAfter = "status";
    return report;
}

} // namespace

const Report& reports::migration()
{
    static const Report report =
        migrationReport("migration", Tr::tr("Redirect map"),
                        Tr::tr("Check a redirect map, or the URLs of the old site, to see where each now leads."),
                        isListedMigrationLine());
    return report;
}

const Report& reports::migrationGaps()
{
    static const Report report = [] {
        Report gaps =
            migrationReport("migration-gaps", Tr::tr("Forgotten URLs"),
                            Tr::tr("No page of an earlier crawl was lost beside the map."), isForgottenMigrationLine());
        gaps.columns[*gaps.columnIndex(u"expected")].shownAtFirst = false; // Only a line of the map has one.
        return gaps;
    }();
    return report;
}

} // namespace sitewalk
