#pragma once

#include "model/audits.h"
#include "workflow/crawl_run.h"

namespace sitewalk {

// For crawls that a schedule or a coding assistant starts.

// The site once more, with the settings of that audit, whatever lists were crawled since.
CrawlRequest recrawlRequest(const QString& project, const CrawlRecord& audit);
// Whether the project's last crawl is an interrupted audit.
bool endsInInterruptedAudit(const Crawls& crawls);

struct EndedCrawl {
    CrawlEnd end;
    CrawlId crawl = CrawlId::None; // None if it never began.
    QStringList remarks = {};
};

// It runs an event loop until the project is closed. A cancel interrupts the crawl.
EndedCrawl crawlToEnd(const CrawlRequest& request, const Progress& progress);

} // namespace sitewalk
