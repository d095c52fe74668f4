#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic sitemapsTopic();
CheckList sitemapChecks();
// Of a row d of sitemap_entries: its lastmod is malformed, in the future or older than the web.
QString hasBadDateSql();

namespace reports {
const Report& sitemapUrls();
const Report& sitemaps();
const Report& notInSitemap();
} // namespace reports

} // namespace sitewalk
