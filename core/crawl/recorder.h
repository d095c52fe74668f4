#pragma once

#include "model/link.h"
#include "project/batch.h"

#include <QHash>

#include <deque>
#include <functional>
#include <map>
#include <span>

namespace sitewalk {

class CrawlWriter;

// The last stage of a URL's way. It collects the rows that the writer is to store, and remembers where each URL stands.
class Recorder {
public:
    struct UrlState {
        Discovery discovery;
        std::optional<Outcome> outcome; // Nothing for a URL that is no row of this crawl.
        NoteCode note = NoteCode::None;
        bool taken = false; // Queued, and already on its way.
    };

    explicit Recorder(CrawlWriter& writer) : m_writer(writer) {}

    // Reads what the project holds. Gives pending each URL that an earlier run of this crawl did not request.
    Status load(Database& database, CrawlId crawl, const std::function<void(const Url&, UrlId)>& pending);

    UrlId idOf(const Url& url);
    const std::vector<UrlId>& laterSpellings(); // See UrlRegistry.
    UrlState& stateOf(UrlId url);
    qint64 count(Outcome outcome) const;

    std::vector<BlockId> storeLinks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets);
    void record(VisitRow row);
    Batch& batch() { return m_batch; }
    // Hands the batch to the writer, which commits it whole or not at all.
    void flush();
    bool isBehind() const;

private:
    void setOutcome(UrlId url, Outcome outcome);

    CrawlWriter& m_writer;
    QHash<quint64, BlockId> m_blockIds;
    std::uint32_t m_lastBlockId = 0;
    std::deque<UrlState> m_states; // It grows without moving those in use.
    std::map<Outcome, qint64> m_counts;
    Batch m_batch;
};

} // namespace sitewalk
