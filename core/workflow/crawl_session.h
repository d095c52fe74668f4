#pragma once

#include "crawl/crawler.h"
#include "project/crawl_table.h"
#include "project/crawl_writer.h"
#include "workflow/crawl_run.h"

namespace sitewalk {

// CrawlRun's other half, on the crawl thread. It owns the lock, the writer and the crawler.
class CrawlSession : public QObject {
    Q_OBJECT

public:
    void begin(const CrawlRequest& request);
    void setPaused(bool paused);
    void changeSpeed(const Settings& settings);
    void finish();
    void interrupt();
    // The one method that any thread may call.
    void cancelAnalysis() const { m_cancel.request(); }

signals:
    void preparing(const QString& step, double share);
    void started(const sitewalk::CrawlRecord& crawl, bool resumed, const std::shared_ptr<sitewalk::Project>& project);
    void progressed(const sitewalk::CrawlProgress& progress);
    void crawlDelayFound(sitewalk::Seconds delay);
    void remarked(const QString& remark);
    void columnsInDoubt();
    void halted(const QString& cause);
    void analysing(const QString& step, double share);
    void ended(const sitewalk::CrawlEnd& end);

private:
    void launch();
    Progress preparingProgress();
    void onHalted(const Halt& halt);
    void onSignInFailed(const Error& error);
    void tick();
    void analyseIfDue(qint64 fetched);
    Status finishAndSummarise(CrawlSummary& summary);
    void end(CrawlEnd end);
    Project& project() const { return m_plan->lock.project(); }
    Status stopWorkers();

    std::optional<CrawlPlan> m_plan; // Empty before the beginning and after the end.
    CrawlRequest m_request;
    Ending m_ending = Ending::Stopped;
    bool m_paused = false;
    bool m_wasWaiting = false;
    std::unique_ptr<Fetcher> m_schemeFetcher;
    std::unique_ptr<CrawlWriter> m_writer;
    std::unique_ptr<Crawler> m_crawler;
    std::optional<TimePoint> m_nextAnalysis = TimePoint(); // Nothing while one is running.
    qint64 m_fetchedAtLastAnalysis = 0;

    const Cancel m_cancel; // Of the work before and after the crawl, and of a wait to write.
};

} // namespace sitewalk
