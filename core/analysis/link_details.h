#pragma once

#include "model/link.h"
#include "project/database.h"

#include <QHash>

#include <span>

namespace sitewalk {

// Release 0.1 stored links without their rel, and images without what their markup says. This adds both from a new
// reading of the page, with the images that it overlooked. Nothing else changes, so the site's graph stays as crawled.
class LinkDetailsWriter {
public:
    // Before each transaction, since the one before may have been rolled back.
    void forgetUrls() { m_urls.clear(); }
    // For each crawl that has this reading of the page.
    void complete(Database& database, UrlId url, qint64 page, std::span<const Link> fresh);

private:
    UrlId idOf(Database& database, const Link& link);
    BlockId store(Database& database, const std::string& block);

    QHash<quint64, UrlId> m_urls; // Both by their hash.
    std::optional<QHash<quint64, BlockId>> m_blocks;
};

} // namespace sitewalk
