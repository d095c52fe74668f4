#pragma once

#include "base/enum_labels.h"
#include "search/text_search.h"

#include <QStringList>

namespace sitewalk {

struct SourceSearch {
    QString sought;
    bool isRegex = false;
    bool wantsAbsence = false; // The pages that do not hold it.
};

// In the stored source of the site's 2xx pages. Plain text is sought in any case.
Result<std::vector<SearchHit>> searchSource(Database& database, CrawlId crawl, const SourceSearch& search,
                                            const Progress& progress);

} // namespace sitewalk
