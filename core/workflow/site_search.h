#pragma once

#include "model/crawl_record.h"
#include "report/row_list.h"
#include "search/source_search.h"

namespace sitewalk {

// A table that is made for one request.
struct MadeTable {
    std::shared_ptr<const Report> report;
    RowList rows;
    QString remark;
};

// Each opens the project anew, so any thread can call it.
Result<MadeTable> searchSiteText(const QString& project, const CrawlRecord& crawl, const QString& words,
                                 const Progress& progress);
Result<MadeTable> searchSiteSource(const QString& project, const CrawlRecord& crawl, const SourceSearch& search,
                                   const Progress& progress);
// The columns are remembered in the project, if it can be written.
Result<MadeTable> extractFromSite(const QString& project, const CrawlRecord& crawl,
                                  const std::vector<CustomColumn>& columns, const Progress& progress);

} // namespace sitewalk
