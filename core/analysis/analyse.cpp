#include "analysis/analyse.h"

#include "analysis/duplicates.h"
#include "analysis/engine_verdicts.h"
#include "analysis/redirect_chains.h"
#include "analysis/referrers.h"
#include "store/crawl_table.h"

namespace sitewalk {
namespace {

void writeUrlMetrics(Database& database, CrawlId crawl, const LinkGraph& graph, const ClickPaths& paths)
{
    const std::vector<ReferrerCount> counts = countReferrers(graph);
    Statement add(database, "INSERT INTO url_metrics VALUES (?, ?, ?, ?, ?, ?)");
    for (const UrlId url : graph.urls()) {
        const int depth = paths.depth[raw(url)];
        const bool reached = depth != ClickPaths::unreached;
        const ReferrerCount& count = counts[raw(url)];
        add.run(crawl, url, reached ? std::optional(depth) : std::nullopt,
                reached ? paths.parent[raw(url)] : count.first, count.inlinks, count.referrers);
    }
}

void writeRedirectChains(Database& database, CrawlId crawl)
{
    std::map<UrlId, RedirectHop> hops;
    Statement rows = database.run(
        "SELECT url_id, redirect_id, redirect_temporary FROM visits WHERE crawl_id = ? AND redirect_id IS NOT NULL",
        crawl);
    while (rows.next())
        hops[rows.get<UrlId>(0)] = {rows.get<UrlId>(1), rows.get<bool>(2)};
    Statement add(database, "INSERT INTO redirect_chains VALUES (?, ?, ?, ?, ?, ?)");
    for (const auto& [url, chain] : followRedirects(hops))
        add.run(crawl, url, chain.end, chain.hops, chain.loop, chain.temporary);
}

} // namespace

Status analyseCrawl(Database& database, CrawlId crawl)
{
    Transaction transaction(database);
    const auto record = loadCrawl(database, crawl);
    if (!record)
        return record.error();
    deleteAnalysis(database, crawl);
    const LinkGraph graph(database, crawl);
    const ClickPaths paths = shortestClickPaths(graph);
    writeUrlMetrics(database, crawl, graph, paths);
    writeReferrerIndex(database, crawl, graph);
    writeRedirectChains(database, crawl);
    writeExactDuplicates(database, crawl, paths);
    writeEngineVerdicts(database, *record);
    return transaction.commit();
}

} // namespace sitewalk
