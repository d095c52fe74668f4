#pragma once

#include "crawl/job.h"
#include "model/link.h"

#include <QHash>

#include <span>

namespace sitewalk {

// The crawl's memory of its URLs, kept in step with the project file: it gives out ids, knows where each URL stands,
// and collects the rows that the writer is to store.
class Ledger {
public:
    struct Standing {
        std::optional<Outcome> outcome; // Nothing for a URL that only other crawls know.
        NoteCode skippedFor{};
        int level = QueuePlace::noLevel;
        bool taken = false; // Queued, and already on its way.
    };

    // Reads what the project holds. Returns the jobs that an interrupted run left.
    Result<std::vector<Job>> load(Database& database, CrawlId crawl);

    UrlId idOf(const Url& url);
    Standing& standingOf(UrlId url) { return m_standings[raw(url)]; }
    std::vector<BlockId> storeLinks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets);
    void record(VisitRow row);

    Batch& batch() { return m_batch; }
    Batch takeBatch() { return std::exchange(m_batch, {}); }

    qint64 count(Outcome outcome) const { return m_counts[raw(outcome)]; }

private:
    void setOutcome(UrlId url, Outcome outcome);

    // Keyed by hash, for the texts of a million URLs would fill the memory. At that size two of them collide in about
    // one project of forty million.
    QHash<quint64, UrlId> m_urlIds;
    QHash<quint64, BlockId> m_blockIds;
    std::uint32_t m_lastBlockId = 0;
    std::vector<Standing> m_standings{1};
    std::array<qint64, raw(Outcome::Skipped) + 1> m_counts{};
    Batch m_batch;
};

} // namespace sitewalk
