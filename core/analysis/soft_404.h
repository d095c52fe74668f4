#pragma once

#include "model/crawl_record.h"
#include "model/page.h"
#include "project/database.h"

namespace sitewalk {

// Whether a page says what the site says for an address that does not exist. It knows no language.
bool looksLikeMissingPage(const PageFacts& page, const PageFacts& missing);

// What the crawl got for a made-up address, if that is enough to tell a page by.
std::optional<PageFacts> loadMissingPage(Database& database, CrawlId crawl);
bool isSoft404(const Url& url, const PageFacts& page, const PageFacts& missing, const Url& home);

// The crawl's pages that are. A noindex is no excuse: frameworks add one when it is too late to send a 404.
std::vector<UrlId> findSoft404s(Database& database, const CrawlRecord& crawl);
// The view analysed_visits then gives them the reason Soft404, unless they have another.
void storeSoft404s(Database& database, CrawlId crawl, const std::vector<UrlId>& urls);

} // namespace sitewalk
