#pragma once

#include "base/progress.h"
#include "model/crawl_record.h"
#include "project/database.h"
#include "workflow/crawl_request.h"

namespace sitewalk {

// The robots.txt of the home page as the crawl saw it, to write a wish into. It fails where the crawl does not know the
// site's rules, for a file without them would lose them.
Result<QByteArray> robotsForWish(Database& project, const CrawlRecord& crawl);

struct ServerTestOutcome {
    QString summary;
    bool needsAttention = false;
    QStringList warnings = {};
};

// Asks for the home page and those URLs or paths under the names of AI bots, and stores the replies with that crawl.
// Without any it picks a page. It runs an event loop until it is done, so it is not for the UI thread.
Result<ServerTestOutcome> testServerWithAiBots(const CrawlRequest& request, const CrawlRecord& crawl,
                                               const QStringList& addresses, const Progress& progress);

} // namespace sitewalk
