#pragma once

#include "crawl/admission.h"
#include "crawl/dispatcher.h"
#include "crawl/recorder.h"
#include "crawl/robots_cache.h"

#include <QHash>
#include <QSet>

namespace sitewalk {

// The first stage of a URL's way: each URL that is come upon is queued, or recorded as skipped or blocked.
class AdmitStage {
public:
    AdmitStage(const CrawlRecord& crawl, const Admission& admission, const RobotsCache& robots, Recorder& recorder,
               Dispatcher& dispatcher);

    // Takes up what an earlier run of this crawl left.
    Status resume(Database& project);

    void discover(const Url& url, UrlId id, const Discovery& discovery, std::string_view anchor = {},
                  const CookieTrail& cookies = {});
    // Once it has been recorded: an external page was asked only for its status, and an hreflang has named it since.
    void readAgainIfAlternate(const Url& url, UrlId id);
    // Whether discover() would learn something from it.
    bool isNews(UrlId id, const Discovery& discovery) const;
    // Has it requested before the URLs that links lead to; the higher the urgency, the sooner.
    void favour(const Url& url, UrlId id, int urgency);

    // A job is void once its URL has been queued anew or has an outcome.
    bool isVoid(const Job& job) const;
    // For a job whose turn has come. The way to the home page is exempt from the URL limit.
    std::optional<Note> lateReasonToSkip(const Job& job, bool isExemptFromLimit) const;
    void markRequested(const Job& job);

private:
    std::optional<Discovery> mergedIfOpen(UrlId id, const Discovery& discovery) const;
    void admit(Job job, std::string_view anchor = {});

    const CrawlRecord& m_crawl;
    const Admission& m_admission;
    const RobotsCache& m_robots;
    Recorder& m_recorder;
    Dispatcher& m_dispatcher;
    QHash<quint32, int> m_urgency;
    QSet<quint32> m_unreadAlternates;
    qint64 m_requested = 0;
};

} // namespace sitewalk
