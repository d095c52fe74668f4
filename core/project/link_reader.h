#pragma once

#include "model/link.h"
#include "project/database.h"
#include "project/packed.h"

#include <QCache>
#include <QSet>

namespace sitewalk {

// Reads the packed links of one crawl, in both directions.
class LinkReader {
public:
    struct UrlState {
        QString url;
        std::optional<int> status;
        std::optional<int> outcome;
        UrlId end = UrlId::None; // Of its redirects, if it has any.
        std::optional<qint64> size = {};
        std::optional<int> imageWidth = {};
        std::optional<int> imageHeight = {};
    };

    LinkReader(Database& database, CrawlId crawl);

    // It then expects to be asked about most of the crawl, and reads ahead.
    std::vector<UrlId> allSources();
    // In document order.
    std::vector<StoredLink> linksFrom(UrlId source, bool (*keeps)(const PackedLink&) = nullptr);
    // All that the pages name, with what their style sheets and the redirects of their files name. Each comes once.
    std::vector<UrlId> targetsOf(std::vector<UrlId> pages);
    // The other URLs that refer to it in any way, in ascending order, as of the last analysis.
    std::vector<UrlId> referrersOf(UrlId target);
    UrlState stateOf(UrlId url);

private:
    // Rows whose ids lie close together are read with one query, the first time that one of them is wanted.
    class ReadAhead {
    public:
        void enable() { m_isOn = true; }
        std::pair<quint32, quint32> rangeAround(quint32 id);

    private:
        bool m_isOn = false;
        QSet<quint32> m_readRanges;
    };

    std::vector<BlockId> blocksOf(UrlId source);
    QByteArray block(BlockId id);

    Database& m_database;
    CrawlId m_crawl;
    Statement m_blocksOfPage;
    Statement m_block;
    Statement m_referrers;
    Statement m_sourcesOfBlock;
    Statement m_state;
    QCache<quint32, QByteArray> m_blockCache;
    QCache<quint32, UrlState> m_stateCache;
    ReadAhead m_blocksAhead;
    ReadAhead m_statesAhead;
};

} // namespace sitewalk
