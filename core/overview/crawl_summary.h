#pragma once

#include "audit/obstacle.h"
#include "compare/cause_changes.h"
#include "compare/migration_tally.h"
#include "model/crawl_record.h"
#include "project/database.h"

namespace sitewalk {

struct CrawlSummary {
    QString totals;

    QString whyOnePage;            // Empty unless the crawl found no page beyond the first.
    bool mayNeedSignIn = false;    // That page asks for a password.
    bool mayNeedRendering = false; // That page links to no other URL of the site.
    std::optional<CrawlObstacle> obstacle;
    std::optional<CauseOutcome> recheck;
    QString newInRecheck; // Empty unless it found new errors or warnings.
    std::optional<MigrationTally> migration;

    QString describeRecheck() const;
};

// "13 fixed, 1 remains."
QString describeOutcome(const CauseOutcome& outcome);
// What has become of those causes of the crawl that this one rechecks.
CauseOutcome outcomeOfRecheck(Database& database, const CrawlRecord& recheck, const std::vector<int>& causes);
// "1 new error appeared." A fix may only have traded one fault for another.
QString describeNewCauses(Database& database, const CrawlRecord& recheck);
// What has become of the URLs that had failed. Nothing if only sitemaps had.
std::optional<CauseOutcome> outcomeOfRetry(Database& database, const CrawlRecord& retry);
CrawlSummary summariseCrawl(Database& database, const CrawlRecord& crawl);

} // namespace sitewalk
