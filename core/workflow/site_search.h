#pragma once

#include "model/crawl_record.h"
#include "search/custom_columns.h"
#include "search/source_search.h"
#include "tables/row_list.h"
#include "workflow/computed_table.h"

namespace sitewalk {

// A table that is made for one request.
// Each opens the project anew, so any thread can call it.
Result<ComputedTable> searchSiteText(const QString& project, const CrawlRecord& crawl, const QString& words,
                                     const Progress& progress);
Result<ComputedTable> searchSiteSource(const QString& project, const CrawlRecord& crawl, const SourceSearch& search,
                                       const Progress& progress);
// The columns are remembered in the project. If it cannot be written, the remark says so.
Result<ComputedTable> extractFromSite(const QString& project, const CrawlRecord& crawl,
                                      const std::vector<CustomColumn>& columns, const Progress& progress);

} // namespace sitewalk
