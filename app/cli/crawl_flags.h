#pragma once

#include "workflow/crawl_request.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

// The credentials, and --trust-project.
void declareAccessFlags(QCommandLineParser& parser);
CrawlRequest accessRequestOf(const QCommandLineParser& parser);

void declareCrawlFlags(QCommandLineParser& parser);
// From the flags, the files that they name, and the environment.
Result<CrawlRequest> crawlRequestOf(const QCommandLineParser& parser);

// --list, --retry-failed and their like. A migration's URLs are those of its map.
void declareChoiceOfUrls(QCommandLineParser& parser);
Result<CrawlRequest> withChoiceOfUrls(CrawlRequest request, const QCommandLineParser& parser);

} // namespace sitewalk::cli
