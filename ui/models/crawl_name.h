#pragma once

#include "model/crawl_record.h"

namespace sitewalk {

// Such as "Crawl 2, 25 Dec, 09:14 (partial)".
QString describeCrawl(const CrawlRecord& crawl, bool isRunning = false);

QString dayAndMonth(const QDate& day);

} // namespace sitewalk
