#include "audit/audit_summary.h"

#include "audit/obstacle.h"
#include "audit/results.h"
#include "audit/stored_causes.h"
#include "base/tr.h"
#include "project/crawl_table.h"
#include "tables/computed_rows.h"
#include "tables/visit_columns.h"

namespace sitewalk {
namespace {

MeasuredPart::Extent loadMeasuredExtent(Database& database, CrawlId crawl)
{
    MeasuredPart::Extent extent;
    const auto count = [&](const QString& table) {
        Statement row =
            database.run("SELECT count(*), total(device = ?) FROM " + table + " WHERE crawl_id = ? AND has_result",
                         Device::Desktop, crawl);
        if (!row.next())
            return 0;
        extent.desktopResults += row.get<int>(1);
        return row.get<int>(0);
    };
    extent.speedResults = count("speed_results");
    extent.accessibilityResults = count("accessibility_results");
    return extent;
}

AuditSummary summariseAudit(const AuditedSite& site, const CheckList& checks, const Query& query)
{
    Database& database = site.database();
    const SegmentMembers segment(database, query);
    AuditSummary summary{measureHealth(site, checks, segment)};
    const CrawlRecord& crawl = site.crawl();
    summary.isPartial = crawl.partial || crawl.state != CrawlState::Finished || crawl.kind != CrawlKind::Site ||
                        findObstacle(database, checks, crawl);
    summary.measured.extent = loadMeasuredExtent(database, crawl.id);
    for (const CauseLine& line : loadCauseLines(database, checks, query.crawl, segment)) {
        ++(line.severity == Severity::Error     ? summary.errors
           : line.severity == Severity::Warning ? summary.warnings
                                                : summary.notices);
        if (line.check->sampling)
            ++(line.severity == Severity::Notice ? summary.measured.notices : summary.measured.warnings);
    }
    Statement pages = database.run(
        "SELECT count(*), total(reason IS NULL) FROM analysed_visits v WHERE crawl_id = ? AND " + visits::isLivePage() +
            (segment.isWhole() ? QString() : " AND url_id IN (" + segmentSql(query.crawl, query.segment) + ')'),
        query.crawl);
    if (pages.next())
        std::tie(summary.pages, summary.indexable) = std::pair(pages.get<qint64>(0), pages.get<qint64>(1));
    return summary;
}

std::vector<Row> listSummary(const CheckList& checks, Database& database, const Query& query)
{
    const auto crawl = loadCrawl(database, query.crawl);
    if (!crawl)
        return {};
    const auto summary = loadAuditSummary(database, checks, query);
    const bool isPartial = !summary || summary->isPartial;
    Row row;
    if (summary)
        row.cells = {toCell(summary->health.score), qint64{summary->errors}, qint64{summary->warnings},
                     qint64{summary->notices},      summary->pages,          summary->indexable};
    row.cells.resize(6);
    row.cells.insert(row.cells.end(), {qint64{isPartial}, qint64{raw(crawl->id)}, crawl->startedAt.toSecsSinceEpoch()});
    return {row};
}

} // namespace

AuditSummary AuditSummary::comparableWith(const AuditSummary& other) const
{
    AuditSummary alike = *this;
    if (!isMeasuredLike(other)) {
        alike.warnings += other.measured.warnings - measured.warnings;
        alike.notices += other.measured.notices - measured.notices;
        alike.measured = other.measured;
    }
    return alike;
}

void storeAuditSummary(const AuditedSite& site, const CheckList& checks)
{
    const CrawlId crawl = site.crawl().id;
    const AuditSummary summary = summariseAudit(site, checks, {.crawl = crawl});
    site.database().run(
        "REPLACE INTO audit_summaries (crawl_id, health, errors, warnings, notices, pages, indexable, partial, measured_warnings, measured_notices) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        crawl, summary.health.score, summary.errors, summary.warnings, summary.notices, summary.pages,
        summary.indexable, summary.isPartial, summary.measured.warnings, summary.measured.notices);
    Statement setCost(site.database(), "UPDATE causes SET health_cost = ? WHERE crawl_id = ? AND number = ?");
    for (const auto& [cause, cost] : summary.health.costOfCause)
        setCost.run(cost, crawl, cause);
}

void storeAuditNews(Database& database, CrawlId crawl, const AuditNews& news)
{
    database.run("UPDATE audit_summaries SET new_errors = ?, new_warnings = ?, fixed = ? WHERE crawl_id = ?",
                 news.newErrors, news.newWarnings, news.fixed, crawl);
}

std::optional<AuditSummary> loadStoredSummary(Database& database, CrawlId crawl)
{
    Statement row = database.run(
        "SELECT health, errors, warnings, notices, pages, indexable, new_errors, new_warnings, fixed, partial, measured_warnings, measured_notices FROM audit_summaries WHERE crawl_id = ?",
        crawl);
    if (!row.next())
        return std::nullopt;
    AuditSummary summary{{row.get<std::optional<int>>(0)},
                         row.get<int>(1),
                         row.get<int>(2),
                         row.get<int>(3),
                         row.get<qint64>(4),
                         row.get<qint64>(5),
                         row.get<bool>(9)};
    if (row.get<std::optional<int>>(6))
        summary.news = {row.get<int>(6), row.get<int>(7), row.get<int>(8)};
    summary.measured = {loadMeasuredExtent(database, crawl), row.get<int>(10), row.get<int>(11)};
    return summary;
}

std::optional<AuditSummary> loadAuditSummary(Database& database, const CheckList& checks, const Query& query)
{
    if (auto stored = query.segment.isEmpty() ? loadStoredSummary(database, query.crawl) : std::nullopt) {
        for (Statement costs = database.run(
                 "SELECT number, health_cost FROM causes WHERE crawl_id = ? AND health_cost IS NOT NULL", query.crawl);
             costs.next();)
            stored->health.costOfCause[costs.get<int>(0)] = costs.get<double>(1);
        return stored;
    }
    const auto crawl = loadCrawl(database, query.crawl);
    if (!crawl || !hasAudit(database, query.crawl))
        return std::nullopt;
    return summariseAudit(AuditedSite(database, *crawl), checks, query);
}

Report makeSummaryReport(const CheckList& checks)
{
    using enum ColumnType;
    return {.id = "summary",
            .title = Tr::tr("Summary"),
            .columns = {{"health", Tr::tr("Site health"), Integer},
                        {"errors", Tr::tr("Errors"), Integer},
                        {"warnings", Tr::tr("Warnings"), Integer},
                        {"notices", Tr::tr("Notices"), Integer},
                        {"pages", Tr::tr("Pages"), Integer},
                        {"indexable", Tr::tr("Indexable pages"), Integer},
                        {"partial", Tr::tr("Partial"), Boolean},
                        {"crawl", Tr::tr("Crawl"), Code},
                        {"started_at", Tr::tr("Started"), Time}},
            .open = listedRows(std::bind_front(listSummary, std::cref(checks)))};
}

} // namespace sitewalk
