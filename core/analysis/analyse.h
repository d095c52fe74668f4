#pragma once

#include "store/database.h"

namespace sitewalk {

// Replaces the derived tables of a crawl with what follows from the facts stored so far, in one transaction.
Status analyseCrawl(Database& database, CrawlId crawl);

} // namespace sitewalk
