#include "project/link_reader.h"

#include "project/packed.h"

#include <set>

namespace sitewalk {

LinkReader::LinkReader(Database& database, CrawlId crawl)
    : m_database(database),
      m_crawl(crawl),
      m_blocksOfPage(database, "SELECT link_blocks FROM visits WHERE crawl_id = ? AND url_id = ?"),
      m_block(database, "SELECT id, links FROM link_blocks WHERE id BETWEEN ? AND ?"),
      m_referrers(database, "SELECT sources, blocks FROM url_referrers WHERE crawl_id = ? AND url_id = ?"),
      m_sourcesOfBlock(database, "SELECT sources FROM block_sources WHERE crawl_id = ? AND block_id = ?"),
      m_state(
          database,
          "SELECT url, status, outcome, final_id, coalesce(size, nullif(wire_size, 0)), image_width, image_height, id FROM urls LEFT JOIN visits v ON v.crawl_id = ? AND v.url_id = id "
          "LEFT JOIN redirect_chains c ON c.crawl_id = v.crawl_id AND c.url_id = id WHERE id BETWEEN ? AND ?"),
      m_blockCache(4 << 20),
      m_stateCache(20'000)
{
}

std::pair<quint32, quint32> LinkReader::ReadAhead::rangeAround(quint32 id)
{
    constexpr quint32 length = 64;
    if (!m_isOn || m_readRanges.contains(id / length))
        return {id, id};
    m_readRanges.insert(id / length);
    return {id - id % length, id - id % length + length - 1};
}

std::vector<BlockId> LinkReader::blocksOf(UrlId source)
{
    return unpackIds<BlockId>(view(m_blocksOfPage.run(m_crawl, source).single<QByteArray>()));
}

QByteArray LinkReader::block(BlockId id)
{
    if (const QByteArray* cached = m_blockCache.object(raw(id)))
        return *cached;
    QByteArray wanted;
    const auto [first, last] = m_blocksAhead.rangeAround(raw(id));
    for (m_block.run(first, last); m_block.next();) {
        const auto links = m_block.get<QByteArray>(1);
        wanted = m_block.get<BlockId>(0) == id ? links : wanted;
        m_blockCache.insert(m_block.get<quint32>(0), new QByteArray(links), links.size());
    }
    return wanted;
}

std::vector<UrlId> LinkReader::allSources()
{
    m_blocksAhead.enable();
    m_statesAhead.enable();
    m_stateCache.setMaxCost(150'000);
    std::vector<UrlId> sources;
    for (Statement rows =
             m_database.run("SELECT url_id FROM visits WHERE crawl_id = ? AND link_blocks IS NOT NULL", m_crawl);
         rows.next();)
        sources.push_back(rows.get<UrlId>(0));
    return sources;
}

std::vector<StoredLink> LinkReader::linksFrom(UrlId source, bool (*keeps)(const PackedLink&))
{
    std::vector<StoredLink> links;
    for (const BlockId id : blocksOf(source))
        appendUnpackedLinks(view(block(id)), source, links, keeps);
    return links;
}

std::vector<UrlId> LinkReader::targetsOf(std::vector<UrlId> pages)
{
    std::set<BlockId> read;
    std::set<UrlId> targets;
    for (std::size_t next = 0; next < pages.size(); ++next) {
        for (const BlockId id : blocksOf(pages[next])) {
            const QByteArray packed = read.insert(id).second ? block(id) : QByteArray();
            for (Unpacker in(view(packed)); !in.atEnd();) {
                const PackedLink link = unpackLink(in);
                if (targets.insert(link.target).second &&
                    (link.kind == LinkKind::Stylesheet || link.kind == LinkKind::Image ||
                     link.kind == LinkKind::Redirect))
                    pages.push_back(link.target);
            }
        }
    }
    targets.erase(UrlId::None);
    return {targets.begin(), targets.end()};
}

std::vector<UrlId> LinkReader::referrersOf(UrlId target)
{
    if (!m_referrers.run(m_crawl, target).next())
        return {};
    std::vector<UrlId> sources = unpackIds<UrlId>(view(m_referrers.get<QByteArray>(0)));
    const std::vector<BlockId> blocks = unpackIds<BlockId>(view(m_referrers.get<QByteArray>(1)));
    m_referrers.finish();
    std::vector<std::ptrdiff_t> starts;
    for (const BlockId id : blocks) {
        const auto more = unpackIds<UrlId>(view(m_sourcesOfBlock.run(m_crawl, id).single<QByteArray>()));
        starts.push_back(std::ssize(sources));
        sources.insert(sources.end(), more.begin(), more.end());
    }
    // Each list is ascending, and a menu's may hold a million.
    if (starts.size() > 8) {
        std::ranges::stable_sort(sources);
    } else {
        for (auto start = starts.rbegin(); start != starts.rend(); ++start)
            std::inplace_merge(sources.begin() + (start + 1 == starts.rend() ? 0 : start[1]), sources.begin() + *start,
                               sources.end());
    }
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    std::erase(sources, target);
    return sources;
}

LinkReader::UrlState LinkReader::stateOf(UrlId url)
{
    if (const UrlState* cached = m_stateCache.object(raw(url)))
        return *cached;
    UrlState wanted;
    const auto [first, last] = m_statesAhead.rangeAround(raw(url));
    for (m_state.run(m_crawl, first, last); m_state.next();) {
        const UrlState state{m_state.get<QString>(0),
                             m_state.get<std::optional<int>>(1),
                             m_state.get<std::optional<int>>(2),
                             m_state.get<UrlId>(3),
                             m_state.get<std::optional<qint64>>(4),
                             m_state.get<std::optional<int>>(5),
                             m_state.get<std::optional<int>>(6)};
        if (m_state.get<UrlId>(7) == url)
            wanted = state;
        m_stateCache.insert(m_state.get<quint32>(7), new UrlState(state));
    }
    return wanted;
}

} // namespace sitewalk
