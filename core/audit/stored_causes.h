#pragma once

#include "audit/cause.h"
#include "tables/segments.h"

namespace sitewalk {

// A line of Fix first, as the project holds it.
struct CauseLine {
    int number = 0;
    const Check* check = nullptr;
    Severity severity = Severity::Notice;
    CauseScope scope = CauseScope::Rest;
    QString target;
    QString templateName;
    std::optional<LinkPosition> position;
    int pages = 0;
    std::optional<int> standsFor; // See Cause.
    int values = 0;
    double weight = 0;
    int clicks = 0;
    QString exampleUrl; // Empty in a crawl that release 0.1 audited.
    Evidence exampleEvidence;
    QString exampleExplanation;
    int examplePages = 0;
    std::vector<const Check*> symptoms;
    int pagesInSegment = 0;

    // Whether it stands for more pages than were measured. That is estimated only for the whole site.
    bool isExtrapolated() const { return standsFor > pages && pagesInSegment == pages; }
};

// The open ones that have a page in the segment, in their order.
std::vector<CauseLine> loadCauseLines(Database& database, const CheckList& checks, CrawlId crawl,
                                      const SegmentMembers& segment = {});

} // namespace sitewalk
