#pragma once

#include "workflow/crawl_plan.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

void declareCrawlFlags(QCommandLineParser& parser);
// From the flags, the files that they name, and the environment.
Result<CrawlRequest> crawlRequestOf(const QCommandLineParser& parser);

} // namespace sitewalk::cli
