#pragma once

#include "alerts/alert_targets.h"
#include "base/ids.h"

namespace sitewalk {

// What one receiver has yet to hear about one project, and what it need not hear again. It lies in the user's data
// folder, and only while there is something to remember.
struct AlertMemory {
    CrawlId untoldSince = CrawlId::None; // An alert could not be delivered, so the next one compares with this crawl.
    QString toldFailure;                 // Until a crawl succeeds.

    static AlertMemory load(const QString& project, AlertChannel channel, const AlertTargets& targets);
    void save(const QString& project, AlertChannel channel, const AlertTargets& targets) const;
    static void forgetProject(const QString& project);
};

} // namespace sitewalk
