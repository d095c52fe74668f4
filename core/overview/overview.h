#pragma once

#include "audit/audit_summary.h"
#include "audit/obstacle.h"
#include "compare/migration_tally.h"
#include "model/audits.h"
#include "model/crawl_record.h"
#include "model/severity.h"
#include "project/database.h"
#include "tables/table.h"

namespace sitewalk {

// A count of URLs, with the conditions on the report urls that list them.
struct Portion {
    QString label;
    qint64 count = 0;
    Tone tone = Tone::Accent;
    Conditions conditions = {};
};

struct Distribution {
    QString title;
    std::vector<Portion> portions; // None is empty.
};

struct TrendPoint {
    CrawlRecord crawl; // The audit's first, for its date and name.
    AuditSummary summary;
};

// A crawl in figures, for the window's first view and for reports.
struct Overview {
    std::optional<CrawlRecord> crawl;
    std::optional<CrawlRecord> before; // Its baseline.
    std::optional<AuditSummary> summary;
    std::optional<AuditSummary> summaryBefore;
    qint64 pages = 0; // These two need no audit.
    qint64 indexable = 0;
    QString siteName;
    std::optional<MigrationTally> migration; // Unless the check is older than the baseline.
    QString totals;
    QString completeness;
    bool isComplete = false;
    std::optional<CrawlObstacle> obstacle;
    QString whyNoCauses;                     // To show if there are none.
    std::vector<Distribution> distributions; // Statuses, indexability, depth and response times.
    std::vector<TrendPoint> trend;           // The last twelve audits up to this one. A segment has none.
};

QString describeMissingAnalysis();
// Why the crawl does not stand for the whole site. Empty if its record shows no reason.
QString shortfallOf(const CrawlRecord& crawl);

// Partial and whole audits are not mixed, and each is comparable with the last.
std::vector<TrendPoint> loadTrend(Database& database, const Crawls& crawls, const CrawlRecord& crawl);
Overview loadOverview(Database& database, const Query& query);

} // namespace sitewalk
