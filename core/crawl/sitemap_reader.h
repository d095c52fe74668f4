#pragma once

#include "crawl/dispatcher.h"
#include "crawl/ledger.h"
#include "crawl/robots_cache.h"
#include "sitemap/sitemap_parser.h"

#include <QObject>

class QThreadPool;

namespace sitewalk {

// Finds the site's sitemaps and reads them one at a time, so that no more than one is in memory.
class SitemapReader : public QObject {
public:
    struct Hooks {
        std::function<void(const Url&, UrlId)> found;
        std::function<void()> flush;
    };

    SitemapReader(const CrawlRecord& crawl, Dispatcher& dispatcher, RobotsCache& robots, Ledger& ledger,
                  QThreadPool& pool, Hooks hooks);

    // Takes up what an earlier run of this crawl left.
    void load(Database& project);
    // Once the home page is known.
    void begin();
    bool isBusy() const { return m_isReading; }

private:
    void add(const Url& sitemap);
    void readNext();
    void whenAllowed(const Url& url, const std::function<void(std::optional<Note>)>& then);
    void onResponse(const Url& sitemap, const Url& finalUrl, const Response& response);
    Note takeEntries(const Url& sitemap, const Url& finalUrl, const Sitemap& content);
    void finish(const Url& sitemap, std::optional<int> status, const Note& result);

    const CrawlRecord& m_crawl;
    Dispatcher& m_dispatcher;
    RobotsCache& m_robots;
    Ledger& m_ledger;
    QThreadPool& m_pool;
    Hooks m_hooks;
    std::set<std::string> m_known;
    std::deque<Url> m_waiting;
    bool m_isReading = false;
    bool m_isGuessing = false; // Many servers answer 403 for a /sitemap.xml that they do not have.
};

} // namespace sitewalk
