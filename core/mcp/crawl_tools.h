#pragma once

#include "mcp/tool.h"
#include "workflow/crawl_request.h"

namespace sitewalk::mcp {

// Those that fetch the project's site, and no other. The request gives the project and the credentials. A crawl that
// still runs when the last of these tools is destroyed is interrupted, and can be resumed.
std::vector<Tool> crawlTools(const CrawlRequest& access, const Url& site);

} // namespace sitewalk::mcp
