#pragma once

#include "model/measurement.h"
#include "project/database.h"

namespace sitewalk {

// What `measure` has found in a browser. It belongs to a crawl, as its other facts do.

// Each part replaces the page's earlier one, unless that has a result and this has none.
void saveMeasurement(Database& database, CrawlId crawl, UrlId page, const PageMeasurement& measurement);
PageMeasurement loadMeasurement(Database& database, CrawlId crawl, UrlId page);
// Those with a result that measuring in this way would replace, in ascending order.
std::vector<UrlId> pagesMeasuredOnOtherDevice(Database& database, CrawlId crawl, const MeasureOptions& options);
// The number that was asked for, which a cancelled run or a small site does not reach.
void saveSampleSize(Database& database, CrawlId crawl, int perTemplate);

// What was measured in a crawl, so that a later one can be measured alike.
struct MeasuredSet {
    CrawlId crawl = CrawlId::None;
    MeasureOptions options = {}; // Their perTemplate is 0 if no page was a sample.
    std::vector<UrlId> samples = {};
};

// Of the latest crawl, up to that one, in which anything was measured.
std::optional<MeasuredSet> loadLatestMeasuredSet(Database& database, CrawlId upTo);

} // namespace sitewalk
