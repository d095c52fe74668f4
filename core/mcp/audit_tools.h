#pragma once

#include "mcp/tool.h"
#include "workflow/analysis_step.h"

namespace sitewalk::mcp {

// Those that only read the project. Each call opens it anew, so it sees the crawls that were made meanwhile.
std::vector<Tool> auditTools(const QString& project);

// The latest audit that has ended, or else whatever crawl there is.
Result<CrawlRecord> crawlToRead(const OpenedProject& opened);

} // namespace sitewalk::mcp
