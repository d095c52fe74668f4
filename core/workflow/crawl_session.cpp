#include "workflow/crawl_session.h"

#include "analysis/analyse.h"
#include "store/crawl_table.h"
#include "workflow/scheme_probe.h"

namespace sitewalk {
namespace {

constexpr std::chrono::milliseconds progressInterval{250};
// Each analysis reads the whole crawl. Resting this many times as long keeps its share of the time small at any size.
constexpr int restPerAnalysis = 15;

CrawlEnd endByError(const Error& error)
{
    return {error.kind == Error::Kind::CannotWrite ? CrawlEnd::Kind::CannotWrite : CrawlEnd::Kind::Refused,
            error.message};
}

} // namespace

void CrawlSession::begin(const CrawlRequest& request)
{
    auto plan = planCrawl(request);
    if (!plan) {
        emit ended(endByError(plan.error()));
        return;
    }
    m_plan = std::move(*plan);
    m_live = request.live;
    m_schemeFetcher = std::make_unique<Fetcher>();
    chooseScheme(*m_schemeFetcher, {m_plan->crawl.startUrl, m_plan->httpFallback}, m_plan->bot,
                 m_plan->crawl.settings.timeout, [this](const Url& start) {
                     m_plan->crawl.startUrl = start;
                     QMetaObject::invokeMethod(this, &CrawlSession::launch, Qt::QueuedConnection);
                 });
}

void CrawlSession::launch()
{
    m_schemeFetcher.reset();
    if (!m_plan)
        return;
    CrawlRecord& crawl = m_plan->crawl;
    Database& database = *m_plan->database;
    crawl.scope.add(crawl.startUrl);
    saveCrawl(database, crawl);

    m_writer = std::make_unique<WriterThread>(database.path(), crawl.id, [this](const Error& error) {
        QMetaObject::invokeMethod(this, [this, error] { end(endByError(error)); }, Qt::QueuedConnection);
    });
    m_crawler = std::make_unique<Crawler>(crawl, m_plan->bot, *m_writer);
    connect(m_crawler.get(), &Crawler::crawlDelayFound, this, &CrawlSession::crawlDelayFound);
    // Queued, because each destroys the crawler.
    connect(m_crawler.get(), &Crawler::ranOut, this, &CrawlSession::finish, Qt::QueuedConnection);
    connect(
        m_crawler.get(), &Crawler::failedToStart, this,
        [this](const StartFailure& failure) {
            end({.kind = CrawlEnd::Kind::NoPage, .message = failure.message, .otherSite = failure.otherSite});
        },
        Qt::QueuedConnection);
    m_crawler->setPaused(m_paused);
    if (const Status loaded = m_crawler->start(database); !loaded) {
        end(endByError(loaded.error()));
        return;
    }
    emit started(crawl, m_plan->resumes);
    auto* timer = new QTimer(m_crawler.get());
    timer->callOnTimeout(this, &CrawlSession::tick);
    timer->start(progressInterval);
}

void CrawlSession::setPaused(bool paused)
{
    m_paused = paused;
    if (m_crawler)
        m_crawler->setPaused(paused);
}

void CrawlSession::changeSpeed(const Settings& settings)
{
    if (m_crawler)
        m_crawler->changeSpeed(settings);
    else if (m_plan)
        m_plan->crawl.settings.takeSpeedOf(settings);
}

void CrawlSession::finish()
{
    end({m_crawler && !m_crawler->record().homeUrl.isEmpty() ? CrawlEnd::Kind::Finished : CrawlEnd::Kind::Interrupted});
}

void CrawlSession::interrupt()
{
    end({CrawlEnd::Kind::Interrupted});
}

void CrawlSession::tick()
{
    const CrawlProgress progress = m_crawler->measureProgress();
    emit progressed(progress);
    if (m_live)
        analyseIfDue(progress.fetched);
}

void CrawlSession::analyseIfDue(qint64 fetched)
{
    if (!m_nextAnalysis || Clock::now() < *m_nextAnalysis || fetched == m_fetchedAtLastAnalysis)
        return;
    m_nextAnalysis.reset();
    m_fetchedAtLastAnalysis = fetched;
    m_writer->submit([this, crawl = m_plan->crawl.id](Database& database) {
        const TimePoint start = Clock::now();
        Status status = analyseCrawl(database, crawl);
        const TimePoint next = Clock::now() + (Clock::now() - start) * restPerAnalysis;
        QMetaObject::invokeMethod(this, [this, next] { m_nextAnalysis = next; }, Qt::QueuedConnection);
        return status;
    });
}

void CrawlSession::end(CrawlEnd end)
{
    if (!m_plan)
        return;
    Status status = stopWorkers();
    if (status && (end.kind == CrawlEnd::Kind::Finished || end.kind == CrawlEnd::Kind::NoPage)) {
        emit analysing();
        status = closeCrawl(*m_plan->database, m_plan->crawl);
        end.summary = summariseCrawl(*m_plan->database, m_plan->crawl);
    }
    m_plan.reset();
    emit ended(status ? end : endByError(status.error()));
}

Status CrawlSession::stopWorkers()
{
    m_schemeFetcher.reset();
    if (m_crawler)
        m_plan->crawl = m_crawler->record();
    m_crawler.reset();
    const std::unique_ptr<WriterThread> writer = std::move(m_writer);
    return writer ? writer->finish() : Status();
}

} // namespace sitewalk
