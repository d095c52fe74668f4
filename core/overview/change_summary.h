#pragma once

#include "audit/audit_summary.h"
#include "overview/cause_list.h"

namespace sitewalk {

// How two crawls differ, in a few figures.
struct ChangeSummary {
    struct Sentence {
        QString text;
        Tone tone = Tone::Muted;
        std::optional<PageEvent> pages = {};      // The rows of the report changes that it counts.
        std::optional<FindingChange> causes = {}; // Or those of finding-changes that it is about.
    };

    std::optional<AuditSummary> before; // An import has none.
    std::optional<AuditSummary> after;
    std::map<PageEvent, qint64> pages;
    CauseList causes;
    bool isPartial = false;      // One of the crawls saw only part of the site.
    bool ignoresNoindex = false; // Health and the number of indexable pages cannot ignore it.

    // For the site's owner, the weightiest first. There is always one.
    std::vector<Sentence> sentences() const;
};

// It reads all of both crawls.
ChangeSummary summariseChanges(const Comparison& comparison, const UrlFilter& segment, const Progress& progress);

} // namespace sitewalk
