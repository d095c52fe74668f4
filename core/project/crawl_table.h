#pragma once

#include "model/crawl_record.h"
#include "model/probe.h"
#include "project/database.h"

namespace sitewalk {

// Oldest first.
Result<std::vector<CrawlRecord>> loadCrawls(Database& database);
void saveCrawl(Database& database, const CrawlRecord& crawl);
// A baseline takes the place of the one before.
void saveCrawlLabel(Database& database, CrawlId crawl, const CrawlLabel& label);
// After a change to what all crawls share.
void markAnalysesOutdated(Database& database);
void markAuditsOutdated(Database& database);
void markAuditOutdated(Database& database, CrawlId crawl);
void markAnalysed(Database& database, CrawlId crawl, int factsVersion);

enum class Ending { RanOut, Stopped };

// Marks it finished, and what is still queued as skipped. Updates the record to match.
void finishCrawl(Database& database, CrawlRecord& crawl, Ending ending);
// A condition on the table of probes.
QString isFailedSitemap();
// The same for the table visits.
QString isFailedVisit();

// Each returns how many URLs and sitemaps are now waiting. "Failed" takes in 5xx and what is unverified.
qint64 queueFailedAgain(Database& database, CrawlId crawl);
qint64 queueAgain(Database& database, CrawlId crawl, const std::vector<UrlId>& urls);

// The crawl that reports show unless told otherwise: the latest that got past its start URL, else the latest.
const CrawlRecord* defaultCrawl(const std::vector<CrawlRecord>& crawls);

// Replaces an earlier result of the same probe.
void saveProbe(Database& database, CrawlId crawl, const Probe& probe, std::optional<qint64> pageId);

Result<CrawlRecord> loadCrawl(Database& database, CrawlId crawl);

} // namespace sitewalk
