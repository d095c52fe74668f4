#pragma once

#include "project/project.h"
#include "workflow/site_access.h"

namespace sitewalk {

// A request, checked against its project, which is now locked.
struct CrawlPlan : SiteAccess {
    ProjectLock lock;
    std::unique_ptr<Database> reader;
    UrlList list;
    QStringList remarks;
    bool resumes = false;
    std::optional<Url> httpFallback; // No scheme was typed, and the project does not tell which it is.
};

// Creates the project if need be. A request that is refused changes nothing in it.
// The progress is that of a format upgrade, and of the analysis of an interrupted crawl that the request ends.
Result<CrawlPlan> planCrawl(const CrawlRequest& request, const Progress& progress);

} // namespace sitewalk
