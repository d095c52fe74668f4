#pragma once

#include "base/progress.h"
#include "model/audits.h"
#include "model/measurement.h"
#include "workflow/crawl_request.h"

namespace sitewalk {

class Database;

struct MeasureRequest {
    CrawlRequest access; // The project, the credentials and any changes to the crawl's settings.
    CrawlId crawl = CrawlId::None;
    MeasureOptions options = {};                       // With a perTemplate of 0, only the pages below are measured.
    std::vector<UrlId> pages = {};                     // Those that are no HTML page of the site are passed over.
    std::function<void(const QString&)> remarked = {}; // On the working thread, before the first request.
    // If given, this ends the measuring early and what has been measured is audited. A cancel does not wait for that.
    std::optional<Cancel> stop = {};
};

struct MeasurePlan {
    std::size_t pages = 0;
    int ofOtherDevice = 0; // Those that would lose such a result.

    // Empty if there is nothing to know beforehand.
    QString warning() const;
};

struct MeasureOutcome {
    int planned = 0;
    int measured = 0;
    int busy = 0; // Pages whose times cannot be trusted.
    int withWithheldRequests = 0;
    int findingsGone = 0; // These two count what its pages had before, on the same device.
    int findingsLeft = 0;
    QStringList failures = {}; // A sentence for each page that has no result.
    bool wasCancelled = false;
    QString whyNotAudited = {};

    // What was done, and what the reader has to know of it.
    QStringList sentences() const;
};

// Measures pages of a crawl in a browser, stores each result as it comes, and audits the crawl again. It runs an event
// loop, so it is not for the UI thread. A cancel keeps what has been measured.
Result<MeasureOutcome> measurePages(const MeasureRequest& request, const Progress& progress);

Status checkMeasurable(const Crawls& crawls, const CrawlRecord& crawl);
// As the site was last measured, up to that crawl. Nothing if it never was.
std::optional<MeasureOptions> lastMeasureOptions(Database& database, CrawlId crawl);
MeasurePlan planMeasuring(Database& database, const CrawlRecord& crawl, const MeasureRequest& request);
std::chrono::seconds usualTimeToMeasure(std::size_t pages, const MeasureOptions& options);
// "about 4 minutes"
QString describeRoughly(std::chrono::seconds time);
// Why the URL or path that a user has typed cannot be measured, or its id.
Result<UrlId> pageToMeasure(Database& database, const CrawlRecord& crawl, const QString& typed);

} // namespace sitewalk
