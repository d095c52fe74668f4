#pragma once

#include "crawl/admit_stage.h"
#include "crawl/earlier_crawls.h"
#include "crawl/workers.h"

namespace sitewalk {

// What a crawl owes to the project's earlier ones: it asks for known URLs conditionally, keeps the facts of those that
// have not changed, and comes back to pages that no link leads to any more.
class HistoryStage {
public:
    using Changed = std::function<void(Job, Response)>;

    HistoryStage(Database& project, const CrawlRecord& crawl, int factsVersion, AdmitStage& admit,
                 Dispatcher& dispatcher, Workers& workers, TrapWatch& traps, Recorder& recorder);

    // Makes the job's request conditional, if an earlier crawl's facts can be used.
    void attachKnownVersion(Job& job);
    // Takes the reply to a conditional request. The job is recorded, or sent again, or passed to changed.
    void compare(const Job& job, const Response& response, const Changed& changed);

    // Under a URL limit, the pages that an engine would come back to go first.
    void favourKnownPages();
    // For when the links have run out. Afterwards there may be more to fetch.
    void revisitKnownPages();
    bool hasRevisited() const { return m_hasRevisited; }

private:
    std::vector<UrlId> pagesToRevisit();
    void keep(const Job& job, const Response& response);
    void discoverKeptLinks(const Job& job, bool isRepeat);

    const CrawlRecord& m_crawl;
    AdmitStage& m_admit;
    Dispatcher& m_dispatcher;
    Workers& m_workers;
    TrapWatch& m_traps;
    Recorder& m_recorder;
    EarlierCrawls m_earlier;
    bool m_hasRevisited = false;
};

} // namespace sitewalk
