#pragma once

#include "base/progress.h"
#include "inspect/explanation.h"
#include "workflow/crawl_request.h"

#include <QImage>

namespace sitewalk {

// Each fetches the address of the request now, as that crawl of its project would, and changes nothing in the project.
// It runs an event loop until it is done, so it is not for the UI thread.

// The address may be a path on the site.
Result<Explanation> explainUrl(const CrawlRequest& request, const CrawlRecord& crawl, const Progress& progress);
Result<QImage> fetchThumbnail(const CrawlRequest& request, const CrawlRecord& crawl, QSize bounds,
                              const Progress& progress);

// A URL or a path, which must be of that crawl's site.
Result<Url> urlOnSite(const QString& typed, const CrawlRecord& crawl);

} // namespace sitewalk
