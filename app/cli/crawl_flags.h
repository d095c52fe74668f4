#pragma once

#include "cli/usage.h"
#include "workflow/crawl_request.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

// The credentials, and --trust-project.
void declareAccessFlags(Usage& usage);
CrawlRequest accessRequestOf(const QCommandLineParser& parser);

void declareCrawlFlags(Usage& usage);
// From the flags, the files that they name, and the environment.
Result<CrawlRequest> crawlRequestOf(const QCommandLineParser& parser);

// --list, --retry-failed and their like. A migration's URLs are those of its map.
void declareChoiceOfUrls(Usage& usage);
Result<CrawlRequest> withChoiceOfUrls(CrawlRequest request, const QCommandLineParser& parser);

} // namespace sitewalk::cli
