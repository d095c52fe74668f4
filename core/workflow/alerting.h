#pragma once

#include "alerts/alert_targets.h"
#include "base/progress.h"
#include "workflow/crawl_run.h"

#include <map>
#include <set>

namespace sitewalk {

// How a crawl has ended, as far as alerts go.
struct CrawlNews {
    QString project;
    Url site;
    CrawlId crawl = CrawlId::None;
    QString failure = {};
    bool isFailureOfSite = false;
    CrawlId since = CrawlId::None; // What is new since this crawl is told too, besides what the crawl before lacked.
};

bool isFailureOfSite(const CrawlEnd& end);

struct AlertPlan {
    enum class Attempt {
        First,
        Retry,       // Only what was not delivered, for a reason that may have passed.
        AfterChange, // All that was not delivered.
    };

    AlertTargets targets;
    std::map<AlertChannel, Error> unusable = {}; // Such as for lack of their secret.
    Attempt attempt = Attempt::First;
};

struct AlertOutcome {
    QStringList remarks;
    QStringList problems; // Why an alert was not delivered.
    bool isWorthRetrying = false;
    std::set<CrawlId> neededCrawls; // A later alert will compare with them.
};

// Tells each target what it has not been told, if there is anything. It waits for them, and it never fails.
AlertOutcome sendAlerts(const CrawlNews& news, const AlertPlan& plan, const Progress& progress);

} // namespace sitewalk
