#pragma once

#include "model/crawl_record.h"
#include "project/database.h"

#include <span>

namespace sitewalk {

struct ChosenPage {
    UrlId id = UrlId::None;
    Url url;
    bool isSample = false;
};

// The home page, and that many pages of each template: indexable ones first, and of those the ones with most clicks,
// then with most links. The earlier samples go before all, so that two crawls measure the same pages. It needs the
// analysis.
std::vector<ChosenPage> chooseSamples(Database& database, const CrawlRecord& crawl, int perTemplate,
                                      std::span<const UrlId> earlierSamples);

// Nothing unless the crawl got an HTML page of the site from it, or from the end of its redirects.
std::optional<ChosenPage> measurablePage(Database& database, CrawlId crawl, UrlId url);

} // namespace sitewalk
