#pragma once

#include "audit/check.h"
#include "model/crawl_record.h"

namespace sitewalk {

struct NewFault {
    const Check* check = nullptr;
    Severity severity = Severity::Error;
    int cause = 0; // Its number in Fix first.
    QString target;
    QString where; // These two are for people.
    QString detail;
    int pages = 0;
    int clicks = 0;
    std::optional<int> standsFor = {}; // If that is more pages than were measured.
};

// What an alert tells: the new errors and warnings of a crawl, or why it failed. With neither it is a test.
struct Alert {
    Url site;
    CrawlId crawl = CrawlId::None;
    std::optional<int> health = {};
    std::optional<int> healthBefore = {};
    std::vector<NewFault> faults = {}; // In the order in which to fix them, errors first.
    QString failure = {};
    bool isFailureOfSite = false; // Not of this computer or of the schedule.
};

// What is new in a crawl against any of some earlier ones. All are analysed, and the first gives the health before.
Result<Alert> alertOfChanges(Database& project, const std::vector<CrawlRecord>& earlier, const CrawlRecord& after);

} // namespace sitewalk
