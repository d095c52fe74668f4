#pragma once

#include "audit/check.h"
#include "model/crawl_record.h"

namespace sitewalk {

struct NewFault {
    const Check* check = nullptr;
    Severity severity = Severity::Error;
    int cause = 0; // Its number in Fix first.
    QString target;
    QString where; // For people.
    int pages = 0;
    int clicks = 0;
};

// What an alert tells: the new errors and warnings of a crawl, or why it failed. With neither it is a test.
struct Alert {
    Url site;
    CrawlId crawl = CrawlId::None;
    std::optional<int> health = {};
    std::optional<int> healthBefore = {};
    std::vector<NewFault> faults = {}; // In the order in which to fix them, errors first.
    QString failure = {};
};

// For two analysed crawls of the project.
Result<Alert> alertOfChanges(Database& project, const CrawlRecord& before, const CrawlRecord& after);

} // namespace sitewalk
