#pragma once

#include "crawl/admit_stage.h"
#include "crawl/dispatcher.h"
#include "crawl/recorder.h"
#include "crawl/robots_cache.h"
#include "crawl/workers.h"
#include "sitemap/sitemap_parser.h"

#include <QObject>

namespace sitewalk {

// Finds the site's sitemaps and reads them one at a time, so that no more than one is in memory.
class SitemapReader : public QObject {
public:
    SitemapReader(const CrawlRecord& crawl, AdmitStage& admit, Dispatcher& dispatcher, RobotsCache& robots,
                  Workers& workers, Recorder& recorder);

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
    StandIn m_standIn;
    AdmitStage& m_admit;
    Dispatcher& m_dispatcher;
    RobotsCache& m_robots;
    Workers& m_workers;
    Recorder& m_recorder;
    std::set<std::string> m_known;
    std::deque<Url> m_waiting;
    bool m_isReading = false;
    bool m_mayRepeatFile = false; // Files are read one at a time, so an interrupted run can have stored part of one.
    bool m_isGuessing = false;    // Many servers answer 403 for a /sitemap.xml that they do not have.
};

} // namespace sitewalk
