#pragma once

#include "crawl/admit_stage.h"
#include "crawl/history_stage.h"
#include "crawl/progress.h"
#include "crawl/reply_pipeline.h"
#include "crawl/site_checker.h"
#include "crawl/sitemap_reader.h"
#include "crawl/start_trail.h"

namespace sitewalk {

// Runs one crawl, by passing each URL from stage to stage:
//   admit (AdmitStage) -> fetch (Dispatcher) -> extract -> render (ReplyPipeline) -> record (Recorder).
// A URL that has not changed since an earlier crawl goes from the fetch to its record through HistoryStage.
// It belongs to one thread. Destroying it interrupts the crawl; what was in flight stays queued in the project.
class Crawler : public QObject {
    Q_OBJECT

public:
    Crawler(CrawlRecord crawl, ExtractionContext extraction, const Access& access, CrawlWriter& writer);
    ~Crawler() override;
    Q_DISABLE_COPY_MOVE(Crawler)

    // Begins the crawl, or resumes it from what the project holds. The list is for a crawl of that kind.
    Status start(Database& project, const std::vector<Url>& list);
    void setPaused(bool paused) { m_dispatcher.setPaused(paused); }
    void changeSpeed(const Settings& settings);

    const CrawlRecord& record() const { return m_crawl; }
    // Call it a few times a second: the rate is measured between calls.
    CrawlProgress measureProgress();

signals:
    void crawlDelayFound(sitewalk::Seconds delay);
    void ranOut();
    void failedToStart(const sitewalk::StartFailure& failure);
    // It has paused itself.
    void halted(const sitewalk::Halt& halt);
    void signInFailed(const sitewalk::Error& error);
    void remarked(const QString& remark);
    void browserFailed(const sitewalk::Error& error);

private:
    Status resume(Database& project);
    bool clearToSend(Job& job);
    void onResponse(Job job, Response response);
    void onAnsweredWithCookies(const Url& url, ExtractedReply reply);
    void conclude(const Job& job, ExtractedReply reply);
    void record(const Job& job, ExtractedReply reply);
    void followStart(const ExtractedReply& reply);
    void onRobotsLoaded(const Probe& probe, const Batch::RobotsFile& file, const RobotsRules& rules);
    void onHalted(const Halt& halt, const std::vector<Job>& jobs);
    void onRanOut();
    void applySpeed();

    CrawlRecord m_crawl;
    const ExtractionContext m_extraction;
    Workers m_workers;
    Recorder m_recorder;
    TrapWatch m_traps;
    Admission m_admission;
    Dispatcher m_dispatcher;
    RobotsCache m_robots;
    AdmitStage m_admit;
    ReplyPipeline m_pipeline;
    std::optional<HistoryStage> m_history; // From start() on.
    SitemapReader m_sitemaps;
    SiteChecker m_checker;
    std::optional<StartTrail> m_startTrail; // Until the home page has been reached.
    Seconds m_crawlDelay{0};
    RateMeter m_rate;
};

} // namespace sitewalk
