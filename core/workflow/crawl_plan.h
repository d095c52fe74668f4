#pragma once

#include "model/bot.h"
#include "model/crawl_record.h"
#include "store/project_file.h"

#include <QJsonObject>

namespace sitewalk {

// What the user asked for.
struct CrawlRequest {
    QString project;
    QString address;            // As typed. Empty for the project's own.
    QJsonObject settingChanges; // Over those of the project's last crawl.
    bool restart = false;       // End an interrupted crawl where it stands, and begin a new one.
    bool live = false;          // Someone is watching: keep depths, inlinks and the like up to date.
};

// A request, checked against its project, which is now open for writing.
struct CrawlPlan {
    ProjectLock lock;
    std::unique_ptr<Database> database;
    CrawlRecord crawl;
    Bot bot;
    bool resumes = false;
    std::optional<Url> httpFallback; // No scheme was typed, and the project does not tell which it is.
};

// Creates the project if need be. A request that is refused changes no file.
Result<CrawlPlan> planCrawl(const CrawlRequest& request);

} // namespace sitewalk
