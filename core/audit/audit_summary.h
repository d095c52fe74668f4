#pragma once

#include "audit/health.h"
#include "tables/table.h"

namespace sitewalk {

// Counted in causes.
struct AuditNews {
    int newErrors = 0;
    int newWarnings = 0;
    int fixed = 0;
};

// What measuring in a browser has added to an audit.
struct MeasuredPart {
    struct Extent {
        int speedResults = 0;
        int accessibilityResults = 0;
        int desktopResults = 0;

        bool operator==(const Extent&) const = default;
    };

    Extent extent;
    int warnings = 0; // It finds no errors.
    int notices = 0;
};

// An audit in a few numbers.
struct AuditSummary {
    Health health;
    int errors = 0; // These three count causes.
    int warnings = 0;
    int notices = 0;
    qint64 pages = 0;
    qint64 indexable = 0;
    bool isPartial = false;        // The crawl did not see the whole site, though it may have run to its end.
    std::optional<AuditNews> news; // Against the audit before.
    MeasuredPart measured;

    bool isMeasuredLike(const AuditSummary& other) const { return measured.extent == other.measured.extent; }
    // To measure less is no improvement. So unless both were measured alike, this takes the other's measured causes in
    // place of its own.
    AuditSummary comparableWith(const AuditSummary& other) const;

    int countOf(Severity severity) const
    {
        return severity == Severity::Error ? errors : severity == Severity::Warning ? warnings : notices;
    }
};

// Once the site's causes are stored.
void storeAuditSummary(const AuditedSite& site, const CheckList& checks);
void storeAuditNews(Database& database, CrawlId crawl, const AuditNews& news);

// It costs next to nothing. A crawl that release 0.1 audited has none.
std::optional<AuditSummary> loadStoredSummary(Database& database, CrawlId crawl);
// Of the query's crawl and segment. What is not stored is worked out, which reads the whole crawl. Nothing if the
// crawl has no audit.
std::optional<AuditSummary> loadAuditSummary(Database& database, const CheckList& checks, const Query& query);

// The list of checks must outlive it.
Report makeSummaryReport(const CheckList& checks);

} // namespace sitewalk
