#include "analysis/link_tables.h"

#include "project/packed.h"
#include "project/url_table.h"

#include <algorithm>
#include <cmath>

namespace sitewalk {
namespace {

LinkGraph::Role roleOf(LinkKind kind)
{
    if (kind == LinkKind::Hyperlink)
        return LinkGraph::Role::Hyperlink;
    if (kind == LinkKind::Redirect)
        return LinkGraph::Role::Redirect;
    return isResource(kind) ? LinkGraph::Role::Resource : LinkGraph::Role::Declaration;
}

// Returns which blocks the crawl uses. Ids past the counts, as a damaged file may hold, are left out.
std::vector<bool> loadGraphUrls(Database& database, CrawlId crawl, LinkGraph::Links& links)
{
    std::vector<bool> isUsed(links.blockCount);
    links.isHtml.resize(links.urlCount);
    links.isLivePage.resize(links.urlCount);
    Statement visits = database.run(
        "SELECT url_id, page_id IS NOT NULL, link_blocks, redirect_id, redirect_temporary, "
        "internal AND status BETWEEN 200 AND 299 AND redirect_id IS NULL AND coalesce(page_id, document_id) "
        "FROM visits WHERE crawl_id = ? AND url_id BETWEEN 1 AND ? ORDER BY url_id",
        crawl, links.urlCount - 1);
    while (visits.next()) {
        const UrlId url = links.urls.emplace_back(visits.get<UrlId>(0));
        links.isHtml[raw(url)] = visits.get<bool>(1);
        links.isLivePage[raw(url)] = visits.get<bool>(5);
        if (const auto target = visits.get<UrlId>(3); target != UrlId::None && raw(target) < links.urlCount)
            links.redirects[url] = {target, visits.get<bool>(4)};
        links.blocksOfUrl.startList(raw(url));
        for (const BlockId block : unpackIds<BlockId>(view(visits.get<QByteArray>(2)))) {
            if (raw(block) < links.blockCount) {
                links.blocksOfUrl.add(block);
                isUsed[raw(block)] = true;
            }
        }
    }
    return isUsed;
}

void loadGraphEdges(Database& database, const std::vector<bool>& isUsed, LinkGraph::Links& links)
{
    for (Statement blocks = database.run("SELECT id, links FROM link_blocks WHERE id > 0 ORDER BY id");
         blocks.next();) {
        const auto id = blocks.get<std::size_t>(0);
        if (id >= isUsed.size() || !isUsed[id])
            continue;
        links.edgesOfBlock.startList(id);
        const auto packed = blocks.get<QByteArray>(1);
        for (Unpacker in(view(packed)); !in.atEnd();) {
            const PackedLink link = unpackLink(in);
            if (link.target != UrlId::None && raw(link.target) < links.urlCount)
                links.edgesOfBlock.add(
                    {raw(link.target), raw(roleOf(link.kind)), link.flags.testFlag(LinkFlag::Nofollow)});
        }
    }
}

} // namespace

LinkGraph loadLinkGraph(Database& database, const CrawlRecord& crawl)
{
    LinkGraph::Links links{.urlCount = urlIdCount(database), .blockCount = blockIdCount(database)};
    if (crawl.kind == CrawlKind::Site)
        links.start = findUrl(database, crawl.startUrl.text());
    loadGraphEdges(database, loadGraphUrls(database, crawl.id, links), links);
    return LinkGraph(std::move(links));
}

void storeLinkAnalysis(Database& database, const CrawlRecord& crawl, const LinkGraph& graph,
                       const LinkAnalysis& analysis, const std::vector<std::uint8_t>& templates)
{
    Statement addChain(
        database, "INSERT " + sql::intoValues("redirect_chains", "crawl_id, url_id, final_id, hops, loop, temporary"));
    for (const auto& [url, chain] : analysis.chains)
        addChain.run(crawl.id, url, chain.end, chain.hops, chain.loop, chain.temporary);

    Statement add(
        database,
        "INSERT INTO url_metrics (crawl_id, url_id, depth, found_on_id, inlinks, referrers, rank, outlinks, template) "
        "VALUES (?, ?, ?, ?, ?, ?, NULLIF(?, 0), ?, NULLIF(?, 0))");
    for (const UrlId url : graph.urls()) {
        const bool reached = analysis.paths.reaches(url);
        const ReferrerCount& count = analysis.referrers[raw(url)];
        add.run(crawl.id, url, reached ? std::optional(analysis.paths.depth[raw(url)]) : std::nullopt,
                reached ? analysis.paths.parent[raw(url)] : count.first, count.inlinks, count.referrers,
                std::round(analysis.linkScore[raw(url)] * 1e4) / 1e4, count.outlinks, templates[raw(url)]);
    }
    // Searchers who click an old URL land on its target, which in time takes its place in the results.
    database.run(
        "UPDATE url_metrics SET redirected_clicks = clicks FROM (SELECT final_id, sum(clicks) AS clicks FROM search_console "
        "JOIN redirect_chains USING (url_id) WHERE crawl_id = ? GROUP BY final_id) WHERE crawl_id = ? AND url_id = final_id",
        crawl.id, crawl.id);
    // An import has no links, only the depth that its maker worked out.
    if (crawl.kind == CrawlKind::Import)
        database.run("UPDATE url_metrics SET rank = NULL, depth = (SELECT queue_level FROM visits v "
                     "WHERE v.crawl_id = url_metrics.crawl_id AND v.url_id = url_metrics.url_id) WHERE crawl_id = ?",
                     crawl.id);
}

void storeReferrerIndex(Database& database, CrawlId crawl, const LinkGraph& graph)
{
    const auto sourcesOfBlock = graph.sourcesOfBlocks();
    const auto blocksOfTarget = FlatLists<BlockId>::gather(graph.urlCount(), [&](auto add) {
        for (std::uint32_t block = 1; block < graph.blockCount(); ++block) {
            for (const LinkGraph::Edge edge : graph.edgesOf(BlockId{block}))
                add(edge.targetIndex, BlockId{block});
        }
    });
    // A target lists the sources of a rare block itself, and only names a common one.
    const auto isCommon = [&](std::size_t block) { return sourcesOfBlock[block].size() > mostSourcesOfRareBlock; };

    Statement addBlock(database, "INSERT INTO block_sources (crawl_id, block_id, sources) VALUES (?, ?, ?)");
    for (std::uint32_t block = 1; block < graph.blockCount(); ++block) {
        if (isCommon(block))
            addBlock.run(crawl, block, toBytes(packIds(sourcesOfBlock[block])));
    }
    Statement addTarget(database, "INSERT INTO url_referrers (crawl_id, url_id, sources, blocks) VALUES (?, ?, ?, ?)");
    for (const UrlId target : graph.urls()) {
        std::vector<UrlId> sources;
        std::vector<BlockId> blocks;
        BlockId previous = BlockId::None;
        for (const BlockId block : blocksOfTarget[raw(target)]) {
            if (std::exchange(previous, block) == block)
                continue;
            if (isCommon(raw(block)))
                blocks.push_back(block);
            else
                std::ranges::copy(sourcesOfBlock[raw(block)], std::back_inserter(sources));
        }
        std::ranges::sort(sources);
        addTarget.run(crawl, target, toBytes(packIds<UrlId>(sources)), toBytes(packIds<BlockId>(blocks)));
    }
}

} // namespace sitewalk
