#pragma once

#include "base/progress.h"
#include "project/schema.h"
#include "url/url.h"

#include <QHash>

#include <deque>
#include <mutex>

namespace sitewalk {

// Gives ids to URLs without waiting for the file, and stores the new ones when asked. Any thread may use it.
// Of a URL's spellings, the first is kept.
class UrlRegistry {
public:
    explicit UrlRegistry(Database& database);

    // None for the empty URL.
    UrlId idOf(const Url& url) { return url.isEmpty() ? UrlId::None : idOfText(url.text()); }
    // None for a URL that the project has never seen.
    UrlId knownIdOf(std::string_view url) const;

    // The ids that release 0.1 gave to further spellings of known URLs, in ascending order. They are not given out.
    const std::vector<UrlId>& laterSpellings() const { return m_laterSpellings; }
    // For a registry that was loaded in this same transaction.
    void save(Database& database);
    // For a crawl's, at the start of each transaction. An import may have stored URLs meanwhile, under ids that this
    // registry has given to others. They get ids of this registry, in the imported tables too.
    // Only that has a step, and lets a cancel fail the transaction.
    void reconcileAndSave(Database& database, const Schema& schema, const Progress& progress);

private:
    UrlId idOfText(const std::string& url);

    void insertUnsaved(Database& database);
    void renumberForeign(Database& database, const Schema& schema,
                         const std::vector<std::pair<UrlId, std::string>>& foreign);

    mutable std::mutex m_mutex;
    // Keyed by hash, for the texts of a million URLs would fill the memory. At that size two of them collide in about
    // one project of forty million.
    QHash<quint64, UrlId> m_ids;
    std::vector<UrlId> m_laterSpellings;
    std::uint32_t m_firstUnsaved = 1;
    std::deque<std::string> m_unsaved; // In the order of their ids.
};

} // namespace sitewalk
