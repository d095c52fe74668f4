#pragma once

#include "audit/audited_site.h"

#include <QHash>

namespace sitewalk {

// Counts links, and the pages that hold them, for things that the caller numbers: anchor texts, hosts or images. A
// block is noted once, however many pages repeat it.
class LinkTally {
public:
    struct Count {
        qint64 links = 0;
        int pages = 0;
    };

    // Blocks come in ascending order.
    void add(BlockId block, std::uint32_t thing);
    // What that style sheet names then counts for the pages that load it.
    void addStyleSheet(BlockId block, UrlId sheet);
    // By the thing's number. Only the site's own URLs count as sources.
    std::vector<Count> count(const AuditedSite& site) const;

private:
    FlatLists<std::uint32_t> m_things;
    FlatLists<UrlId> m_sheets;
    std::size_t m_thingCount = 0;
};

// Gives numbers, from 0, to pairs of a text and a URL.
class TextsByUrl {
public:
    std::uint32_t numberOf(std::string_view text, UrlId url);
    std::size_t size() const { return m_urls.size(); }
    std::string_view text(std::size_t number) const { return {m_texts[number].data(), m_texts[number].size()}; }
    UrlId url(std::size_t number) const { return m_urls[number]; }

private:
    QHash<quint64, std::uint32_t> m_numbers;
    FlatLists<char> m_texts;
    std::vector<UrlId> m_urls;
};

} // namespace sitewalk
