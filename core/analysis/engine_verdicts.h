#pragma once

#include "model/crawl_record.h"
#include "store/database.h"

namespace sitewalk {

// What each engine does with each internal page, and with the home page as a site check. It needs url_metrics.
void writeEngineVerdicts(Database& database, const CrawlRecord& crawl);

} // namespace sitewalk
