#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic sitemapsTopic();
CheckList sitemapChecks();

namespace reports {
const Report& sitemapUrls();
const Report& sitemaps();
const Report& notInSitemap();
} // namespace reports

} // namespace sitewalk
