#pragma once

#include "alerts/alert_targets.h"
#include "base/ids.h"
#include "base/progress.h"
#include "url/url.h"

namespace sitewalk {

// How a crawl has ended, as far as alerts go.
struct CrawlNews {
    QString project;
    Url site;
    CrawlId crawl = CrawlId::None;
    QString failure = {};
    CrawlId since = CrawlId::None; // What to compare it with. By default the crawl before.
};

struct AlertOutcome {
    QStringList remarks;
    QStringList problems; // Why an alert was not delivered.
};

// Tells each target what it has not been told, if there is anything. It waits for them, and it never fails.
AlertOutcome sendAlerts(const CrawlNews& news, const AlertTargets& targets, const Progress& progress);

} // namespace sitewalk
