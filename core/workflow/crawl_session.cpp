#include "workflow/crawl_session.h"

#include "audit/results.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "crawl/scheme_probe.h"
#include "platform/freed_memory.h"
#include "project/crawl_table.h"
#include "workflow/analysis_step.h"

namespace sitewalk {
namespace {

constexpr std::chrono::milliseconds progressInterval{250};
// Each analysis reads the whole crawl. Resting this many times as long keeps its share of the time small at any size.
constexpr int restPerAnalysis = 15;

CrawlEnd endByError(const Error& error)
{
    using enum CrawlEnd::Kind;
    switch (error.kind) {
    case Error::Kind::CannotWrite:
        return {CannotWrite, error.message};
    case Error::Kind::Busy:
        return {Busy, error.message};
    case Error::Kind::FileGone:
        return {FileGone, error.message};
    case Error::Kind::NothingToDo:
        return {Finished, error.message};
    case Error::Kind::Cancelled:
        return {Interrupted, error.message};
    case Error::Kind::NeedsCredentials:
        return {.kind = Refused, .message = error.message, .remedy = StartFailure::Remedy::SignIn};
    case Error::Kind::NeedsConsent:
        return {.kind = Refused, .message = error.message, .remedy = StartFailure::Remedy::TrustProject};
    default:
        return {Refused, error.message};
    }
}

} // namespace

void CrawlSession::begin(const CrawlRequest& request)
{
    auto plan = planCrawl(request, preparingProgress());
    if (!plan) {
        emit ended(endByError(plan.error()));
        return;
    }
    m_plan.emplace(std::move(*plan));
    m_request = request;
    if (!m_plan->warnings.isEmpty())
        emit remarked(m_plan->warnings.join(' '));
    Access anonymous = m_plan->access();
    anonymous.secretHeaders = {};
    anonymous.session.reset();
    m_schemeFetcher = std::make_unique<Fetcher>(anonymous);
    chooseScheme(*m_schemeFetcher, {m_plan->crawl.startUrl, m_plan->httpFallback}, m_plan->bot,
                 m_plan->crawl.settings.timeout, [this](const Url& start) {
                     // The list's paths were resolved before the scheme was known.
                     if (m_request.as<ListSource>() && start != m_plan->crawl.startUrl) {
                         auto list = readUrlList(*m_request.as<ListSource>(), start);
                         m_plan->list = list ? std::move(*list) : UrlList();
                     }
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
    Database& database = *m_plan->reader;
    crawl.scope.add(crawl.startUrl);
    const auto save = [&crawl](Database& writable, const Progress&) {
        saveCrawl(writable, crawl);
        return Status();
    };
    if (const Status saved = project().write(save, preparingProgress()); !saved) {
        end(endByError(saved.error()));
        return;
    }
    // Stored only with the list, so that a crawl that is killed before then counts as never begun.
    if (crawl.kind != CrawlKind::Site)
        crawl.homeUrl = crawl.startUrl;

    const auto onWriteFailure = [this](const Error& error) {
        QMetaObject::invokeMethod(this, [this, error] { end(endByError(error)); }, Qt::QueuedConnection);
    };
    m_writer = std::make_unique<CrawlWriter>(m_plan->lock, database, crawl.id, onWriteFailure, preparingProgress());
    m_crawler =
        std::make_unique<Crawler>(crawl, ExtractionContext{crawl.settings, m_plan->bot, allFacts(), crawl.standIn()},
                                  m_plan->access(), *m_writer);
    connect(m_crawler.get(), &Crawler::crawlDelayFound, this, &CrawlSession::crawlDelayFound);
    // Queued, because each destroys the crawler.
    connect(
        m_crawler.get(), &Crawler::ranOut, this,
        [this] {
            m_ending = Ending::RanOut;
            finish();
        },
        Qt::QueuedConnection);
    connect(
        m_crawler.get(), &Crawler::failedToStart, this,
        [this](const StartFailure& failure) {
            end({.kind = CrawlEnd::Kind::NoPage,
                 .message = failure.message,
                 .remedy = failure.remedy,
                 .otherSite = failure.otherSite});
        },
        Qt::QueuedConnection);
    connect(m_crawler.get(), &Crawler::remarked, this, &CrawlSession::remarked);
    connect(m_crawler.get(), &Crawler::signInFailed, this, &CrawlSession::onSignInFailed, Qt::QueuedConnection);
    connect(m_crawler.get(), &Crawler::halted, this, &CrawlSession::onHalted, Qt::QueuedConnection);
    connect(
        m_crawler.get(), &Crawler::browserFailed, this, [this](const Error& error) { end(endByError(error)); },
        Qt::QueuedConnection);
    m_crawler->setPaused(m_paused);
    if (const Status loaded = m_crawler->start(database, std::exchange(m_plan->list.urls, {})); !loaded) {
        end(endByError(loaded.error()));
        return;
    }
    emit started(crawl, m_plan->resumes, project().shared_from_this());
    // The window has shown how a list is read before it began.
    const std::vector<TableReading>& readings = m_plan->list.readings;
    if (const QStringList remarks = (m_request.live ? QStringList() : describeReadings(readings)) + m_plan->remarks;
        !remarks.isEmpty())
        emit remarked(remarks.join(' '));
    if (std::ranges::any_of(readings, [](const TableReading& reading) { return !reading.doubt.isEmpty(); }))
        emit columnsInDoubt();
    auto* timer = new QTimer(m_crawler.get());
    timer->callOnTimeout(this, &CrawlSession::tick);
    timer->start(progressInterval);
}

Progress CrawlSession::preparingProgress()
{
    return {m_cancel, [this](const QString& step, double share) { emit preparing(step, share); }};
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

void CrawlSession::onHalted(const Halt& halt)
{
    if (!m_plan)
        return;
    QString cause =
        (halt.isShutOut
             ? Tr::tr(
                   "The server or its firewall has shut the crawler out: it now answers with %1. Those URLs are unverified, "
                   "not broken. Lower the speed or let this computer's address through, then continue the crawl.")
             : Tr::tr(
                   "The site has stopped answering (%1). No URL was marked as failed for that. Continue the crawl once the site is back."))
            .arg(halt.answer);
    if (halt.isShutOut)
        cause = withBorrowedNameCaveat(cause, m_plan->bot.id);
    if (m_request.live)
        emit halted(cause);
    else
        end({CrawlEnd::Kind::Halted, cause});
}

void CrawlSession::onSignInFailed(const Error& error)
{
    using enum StartFailure::Remedy;
    if (!m_crawler)
        return;
    end({.kind = m_crawler->record().homeUrl.isEmpty() ? CrawlEnd::Kind::NoPage : CrawlEnd::Kind::Halted,
         .message = error.message,
         .remedy = error.kind == Error::Kind::LoginRefused   ? CorrectLogin
                   : error.kind == Error::Kind::NeedsBrowser ? SignInInBrowser
                                                             : SignInAgain});
}

void CrawlSession::tick()
{
    const CrawlProgress progress = m_crawler->measureProgress();
    if (!m_writer->isHeldUp()) // Its step is shown instead.
        emit progressed(progress);
    if (!std::exchange(m_wasWaiting, progress.waiting) && progress.waiting) {
        emit remarked(
            Tr::tr(
                "The site has stopped answering, or the network is down. The crawl waits for up to %1, and marks no URL as failed meanwhile.")
                .arg(describeDuration(m_plan->crawl.settings.maxWait)));
    }
    if (m_request.live)
        analyseIfDue(progress.fetched);
}

void CrawlSession::analyseIfDue(qint64 fetched)
{
    if (!m_nextAnalysis || fetched == 0)
        return;
    // The user wants to see at once what an ignore or an import has done.
    const bool isAskedFor = project().takeRefusedWork();
    if (!isAskedFor && (fetched == m_fetchedAtLastAnalysis || Clock::now() < *m_nextAnalysis))
        return;
    m_nextAnalysis.reset();
    m_fetchedAtLastAnalysis = fetched;
    const auto start = std::make_shared<TimePoint>(Clock::now());
    const auto analyse = [start, crawl = m_crawler->record()](Database& database, const Progress& progress) {
        *start = Clock::now(); // It may have waited, or have begun before.
        return deriveFromFacts(database, crawl, progress);
    };
    m_writer->writeDerived(analyse, [this, start](const Status&) {
        const TimePoint next = Clock::now() + (Clock::now() - *start) * restPerAnalysis;
        QMetaObject::invokeMethod(this, [this, next] { m_nextAnalysis = next; }, Qt::QueuedConnection);
    });
}

// In one transaction, so that a crawl that is killed or interrupted meanwhile is resumed, and then analysed and judged.
// In the window a cancel leaves it finished, and the analysis is offered.
Status CrawlSession::finishAndSummarise(CrawlSummary& summary)
{
    CrawlRecord& crawl = m_plan->crawl;
    const Progress progress{m_cancel, [this](const QString& step, double share) { emit analysing(step, share); }};
    Status status = m_plan->lock.writeDerived(
        [&](Database& database, const Progress& attempt) {
            return finishAndAnalyse(database, crawl, m_ending, attempt);
        },
        progress);
    if (status) {
        crawl.analysis = AnalysisState::Current;
    } else if (status.error().kind == Error::Kind::Cancelled && m_request.live) {
        const auto finishAlone = [&](Database& database, const Progress&) {
            finishCrawl(database, crawl, m_ending);
            return Status();
        };
        status = project().write(finishAlone, preparingProgress());
    }
    if (status)
        summary = summariseCrawl(*m_plan->reader, crawl);
    if (const std::vector<int> causes = loadRecheckedCauses(*m_plan->reader, crawl);
        !causes.empty() && status && crawl.analysis == AnalysisState::Current) {
        summary.recheck = outcomeOfRecheck(*m_plan->reader, crawl, causes);
        summary.newInRecheck = describeNewCauses(*m_plan->reader, crawl);
    } else if (m_request.as<RetryFailed>() && status) {
        summary.recheck = outcomeOfRetry(*m_plan->reader, crawl);
    }
    if (summary.recheck)
        summary.totals = summary.describeRecheck() + ' ' + summary.totals;
    return status;
}

void CrawlSession::end(CrawlEnd end)
{
    if (!m_plan)
        return;
    Status status = stopWorkers();
    returnFreedMemory(); // The analysis runs on another thread, and would not reuse the crawler's.
    trustSettings(m_plan->crawl.settings, m_plan->trustedOptions, m_plan->crawl.scope.hosts()); // It may have grown.
    if (status && (end.kind == CrawlEnd::Kind::Finished || end.kind == CrawlEnd::Kind::NoPage))
        status = finishAndSummarise(end.summary);
    m_plan.reset();
    if (!status)
        end = endByError(status.error());
    if (end.kind == CrawlEnd::Kind::CannotWrite || end.kind == CrawlEnd::Kind::Busy)
        end.message +=
            ' ' + Tr::tr("The project is intact. Once that is fixed, crawling again resumes where this stopped.");
    emit ended(end);
}

Status CrawlSession::stopWorkers()
{
    m_schemeFetcher.reset();
    if (m_crawler)
        m_plan->crawl = m_crawler->record();

    m_crawler.reset();
    const std::unique_ptr<CrawlWriter> writer = std::move(m_writer);
    return writer ? writer->finish() : Status();
}

} // namespace sitewalk
