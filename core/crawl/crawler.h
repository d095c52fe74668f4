#pragma once

#include "crawl/admission.h"
#include "crawl/dispatcher.h"
#include "crawl/ledger.h"
#include "crawl/progress.h"
#include "crawl/robots_cache.h"
#include "crawl/start_trail.h"

#include <QThreadPool>

namespace sitewalk {

class WriterThread;

// Runs one crawl: decides what to request, has replies parsed on a pool, and hands rows to the writer.
// It belongs to one thread. Destroying it interrupts the crawl; what was in flight stays queued in the project.
class Crawler : public QObject {
    Q_OBJECT

public:
    Crawler(CrawlRecord crawl, Bot bot, WriterThread& writer);
    ~Crawler() override;
    Q_DISABLE_COPY_MOVE(Crawler)

    // Begins the crawl, or resumes it from what the project holds.
    Status start(Database& project);
    void setPaused(bool paused) { m_dispatcher.setPaused(paused); }
    void changeSpeed(const Settings& settings);

    const CrawlRecord& record() const { return m_crawl; }
    // Call it a few times a second: the rate is measured between calls.
    CrawlProgress measureProgress();

signals:
    void crawlDelayFound(sitewalk::Seconds delay);
    void ranOut();
    void failedToStart(const sitewalk::StartFailure& failure);

private:
    void discover(const Url& url, UrlId id, Discovery discovery);
    void enqueue(Job job);
    bool clearToSend(const Job& job);
    std::optional<Visit> refusalByRobots(const Url& url, bool internal) const;
    void parse(Job job, Response response);
    void conclude(const Job& job, Assessment result);
    void followStart(const Assessment& result);
    void onRobotsLoaded(const Url& file, const RobotsReply& reply, const RobotsCache::Entry& entry);
    void applySpeed();
    void saveRecord();
    void flush();

    CrawlRecord m_crawl;
    const Settings m_parseSettings; // The workers' own, because the speed in m_crawl changes.
    const Bot m_bot;
    WriterThread& m_writer;
    Ledger m_ledger;
    Admission m_admission;
    Dispatcher m_dispatcher;
    RobotsCache m_robots;
    std::optional<StartTrail> m_startTrail; // Until the home page has been reached.
    Seconds m_crawlDelay{0};
    qint64 m_requested = 0;
    int m_beingParsed = 0;
    std::deque<std::pair<TimePoint, qint64>> m_recentCounts;
    QThreadPool m_pool;
};

} // namespace sitewalk
