#include "crawl/ledger.h"

#include "store/packed.h"

namespace sitewalk {

Result<std::vector<Job>> Ledger::load(Database& database, CrawlId crawl)
{
    const Transaction snapshot(database);
    for (Statement rows = database.run("SELECT id, CAST(url AS BLOB) FROM urls WHERE id > 0 ORDER BY id");
         rows.next();) {
        m_urlIds.insert(raw(hashOf(view(rows.get<QByteArray>(1)))), rows.get<UrlId>(0));
        m_standings.resize(rows.get<std::uint32_t>(0) + std::size_t{1});
    }
    for (Statement rows = database.run("SELECT id, hash FROM link_blocks ORDER BY id"); rows.next();) {
        m_lastBlockId = rows.get<std::uint32_t>(0);
        m_blockIds.insert(rows.get<quint64>(1), BlockId{m_lastBlockId});
    }

    std::vector<Job> jobs;
    Statement rows = database.run(
        "SELECT url_id, outcome, note, queue_level, queue_hops, internal, url FROM visits JOIN urls ON id = url_id "
        "WHERE crawl_id = ? AND url_id > 0 AND outcome BETWEEN 0 AND ? ORDER BY url_id",
        crawl, Outcome::Skipped);
    while (rows.next()) {
        const auto id = rows.get<UrlId>(0);
        const QueuePlace place{rows.get<std::optional<int>>(3).value_or(QueuePlace::noLevel), rows.get<int>(4)};
        setOutcome(id, rows.get<Outcome>(1));
        standingOf(id).skippedFor = rows.get<NoteCode>(2);
        standingOf(id).level = place.level;
        if (standingOf(id).outcome != Outcome::Queued)
            continue;
        if (auto url = Url::parse(rows.get<std::string>(6)))
            jobs.push_back({.url = std::move(*url), .id = id, .place = place, .internal = rows.get<bool>(5)});
    }
    if (database.failed())
        return database.status().error();
    return jobs;
}

UrlId Ledger::idOf(const Url& url)
{
    if (url.isEmpty())
        return UrlId::None;
    UrlId& id = m_urlIds[raw(hashOf(url.text()))];
    if (id == UrlId::None) {
        id = static_cast<UrlId>(m_standings.size());
        m_standings.emplace_back();
        m_batch.urls.push_back({id, url.text()});
    }
    return id;
}

std::vector<BlockId> Ledger::storeLinks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets)
{
    std::vector<BlockId> ids;
    for (std::string& block : packLinkBlocks(page, links, targets)) {
        const Hash hash = hashOf(block);
        BlockId& id = m_blockIds[raw(hash)];
        if (id == BlockId::None) {
            id = BlockId{++m_lastBlockId};
            m_batch.blocks.push_back({id, hash, std::move(block)});
        }
        ids.push_back(id);
    }
    return ids;
}

void Ledger::record(VisitRow row)
{
    setOutcome(row.url, row.visit.outcome);
    Standing& standing = standingOf(row.url);
    standing.skippedFor = row.visit.note ? row.visit.note->code : NoteCode{};
    standing.level = row.place.level;
    standing.taken = false;
    m_batch.visits.push_back(std::move(row));
}

void Ledger::setOutcome(UrlId url, Outcome outcome)
{
    if (const auto before = std::exchange(standingOf(url).outcome, outcome))
        --m_counts[raw(*before)];
    ++m_counts[raw(outcome)];
}

} // namespace sitewalk
