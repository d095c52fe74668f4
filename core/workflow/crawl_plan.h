#pragma once

#include "bots/bot.h"
#include "model/crawl_record.h"
#include "net/fetcher.h"
#include "project/project.h"
#include "workflow/crawl_request.h"
#include "workflow/trusted_settings.h"

#include <QJsonObject>

namespace sitewalk {

// A request, checked against its project, which is now locked.
struct CrawlPlan {
    ProjectLock lock;
    std::unique_ptr<Database> reader;
    CrawlRecord crawl;
    Bot bot;
    Headers secretHeaders;
    std::optional<Url> secretsAreFor; // The address given, if the crawl began at another.
    QString proxyUser;
    OptionList trustedOptions;
    QStringList warnings; // To be said before the first request.
    UrlList list;
    QStringList remarks;
    bool resumes = false;
    std::optional<Url> httpFallback; // No scheme was typed, and the project does not tell which it is.

    Access access() const;
};

// Creates the project if need be. A request that is refused changes nothing in it.
// The progress is that of a format upgrade, and of the analysis of an interrupted crawl that the request ends.
Result<CrawlPlan> planCrawl(const CrawlRequest& request, const Progress& progress);

} // namespace sitewalk
