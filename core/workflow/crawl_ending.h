#pragma once

#include "model/crawl_record.h"
#include "store/database.h"

namespace sitewalk {

// Marks the crawl finished and analyses it, in one transaction.
Status closeCrawl(Database& database, CrawlRecord& crawl);

struct CrawlSummary {
    QString totals;
    QString whyOnePage; // Empty unless the crawl found no page beyond the first.
};

CrawlSummary summariseCrawl(Database& database, const CrawlRecord& crawl);

} // namespace sitewalk
