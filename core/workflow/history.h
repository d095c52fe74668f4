#pragma once

#include "compare/gate.h"
#include "overview/change_summary.h"
#include "workflow/site_search.h"

namespace sitewalk {

struct CrawlInProject {
    QString project;
    std::optional<int> number; // By default the latest.

    bool operator==(const CrawlInProject&) const = default;
};

struct ComparisonRequest {
    CrawlInProject after;
    // Without a project, of the same. Without a number, the crawl before, or another project's latest audit.
    CrawlInProject before;
    bool ignoresNoindex = false;
    bool ofFindings = false;
    Conditions segment = {};
};

Result<ComputedTable> compareCrawls(const ComparisonRequest& request, const Progress& progress);

Result<ChangeSummary> summariseComparison(const ComparisonRequest& request, const Progress& progress);

struct GateResult {
    bool fails = false; // The crawl has a finding that counts.
    QStringList remarks = {};
};

// It writes the JUnit file if one is wanted.
Result<GateResult> runGate(const QString& project, CrawlId crawl, const Gate& gate, const Progress& progress);

} // namespace sitewalk
