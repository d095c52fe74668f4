#pragma once

#include "project/batch.h"
#include "project/schema.h"
#include "tables/table.h"

namespace sitewalk {

struct FetchedUrl {
    Url url;
    Visit visit;
    Url redirectTo;
    Url canonical;
};

// The row of the report urls that a URL would have with this reply. What only a whole crawl can tell, such as its
// depth, is taken from that crawl, where the URL has the given id or None.
Result<Row> rowOfFetchedUrl(Database& project, CrawlId crawl, UrlId id, const FetchedUrl& fetched, const Report& urls,
                            const Schema& schema);

} // namespace sitewalk
