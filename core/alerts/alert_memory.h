#pragma once

#include "alerts/alert_targets.h"
#include "base/ids.h"

namespace sitewalk {

// What one channel has yet to tell about one project, and what it need not tell again. It lies in the user's data
// folder, and only while there is something to remember.
struct AlertMemory {
    // Whoever the receiver is by then: a dead webhook is mended by giving another.
    CrawlId untoldSince = CrawlId::None;
    QString problem = {}; // Why the last alert was not delivered.
    bool isWorthRetrying = false;
    // These two hold only for the receiver that was told.
    CrawlId toldCrawl = CrawlId::None;
    QString toldFailure = {}; // Until a crawl succeeds.

    static AlertMemory load(const QString& project, AlertChannel channel, const AlertTargets& targets);
    void save(const QString& project, AlertChannel channel, const AlertTargets& targets) const;
    static void moveProject(const QString& from, const QString& to);
    static void forgetProject(const QString& project);

    bool operator==(const AlertMemory&) const = default;
};

} // namespace sitewalk
