#pragma once

#include "engines/page_verdict.h"
#include "model/crawl_record.h"
#include "model/explained_target.h"
#include "tables/table.h"

namespace sitewalk {

// Whether a URL can be indexed, as it is served now.
struct Explanation {
    Row row;                    // Of the report urls.
    std::optional<Row> crawled; // The same, as the crawl has it.
    EngineVerdicts verdicts;    // In the order of allEngines.
    std::optional<ExplainedTarget> target = {};
    QString headline = {};
    Tone tone = Tone::Muted;
    QStringList sentences = {};
    QStringList warnings = {}; // About the request itself.
};

// Fills in its headline and its sentences, and the counts that are known to be zero.
void putIntoWords(Explanation& explanation, const Report& urls, const CrawlRecord& crawl);

// Its links and sitemaps have all been read, so a URL that it lacks has none.
bool sawWholeSite(const CrawlRecord& crawl);

} // namespace sitewalk
