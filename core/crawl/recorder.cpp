#include "crawl/recorder.h"

#include "crawl/resume_queries.h"
#include "project/crawl_writer.h"
#include "project/packed.h"
#include "project/url_table.h"

namespace sitewalk {

Status Recorder::load(Database& database, CrawlId crawl, const std::function<void(const Url&, UrlId)>& pending)
{
    const Transaction snapshot(database);
    m_lastBlockId = static_cast<std::uint32_t>(blockIdCount(database) - 1);
    for (Statement rows = database.run("SELECT id, hash FROM link_blocks WHERE id > 0"); rows.next();)
        m_blockIds.insert(rows.get<quint64>(1), rows.get<BlockId>(0));

    readResumedVisits(database, crawl, [&](const ResumedVisit& visit) {
        setOutcome(visit.id, visit.outcome);
        stateOf(visit.id).note = visit.note;
        stateOf(visit.id).discovery = visit.discovery;
        if (!visit.unrequestedUrl.isEmpty())
            pending(visit.unrequestedUrl, visit.id);
    });
    return database.status();
}

const std::vector<UrlId>& Recorder::laterSpellings()
{
    return m_writer.urls().laterSpellings();
}

UrlId Recorder::idOf(const Url& url)
{
    return m_writer.urls().idOf(url);
}

Recorder::UrlState& Recorder::stateOf(UrlId url)
{
    if (raw(url) >= m_states.size())
        m_states.resize(raw(url) + std::size_t{1});
    return m_states[raw(url)];
}

std::vector<BlockId> Recorder::storeLinks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets)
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

void Recorder::record(VisitRow row)
{
    UrlState& state = stateOf(row.url);
    row.replacesFetched = state.outcome == Outcome::Fetched;
    setOutcome(row.url, row.visit.outcome);
    state.note = row.visit.note ? row.visit.note->code : NoteCode::None;
    state.discovery = row.place;
    state.taken = false;
    m_batch.visits.push_back(std::move(row));
}

void Recorder::flush()
{
    if (!m_batch.isEmpty())
        m_writer.submit(std::exchange(m_batch, {}));
}

bool Recorder::isBehind() const
{
    return m_writer.isBehind();
}

qint64 Recorder::count(Outcome outcome) const
{
    const auto found = m_counts.find(outcome);
    return found == m_counts.end() ? 0 : found->second;
}

void Recorder::setOutcome(UrlId url, Outcome outcome)
{
    if (const auto before = std::exchange(stateOf(url).outcome, outcome))
        --m_counts[*before];
    ++m_counts[outcome];
}

} // namespace sitewalk
