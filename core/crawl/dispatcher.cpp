#include "crawl/dispatcher.h"

#include "base/tr.h"
#include "crawl/earlier_crawls.h"
#include "model/log_values.h"

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

// One link is not worth holding up the end of the crawl for longer.
constexpr Seconds longestExternalWait = 30s;
constexpr Seconds longestQuietWait = 10s;

BodyWanted bodyWantedFor(const Job& job, const Settings& settings)
{
    if (job.auxiliary)
        return job.auxiliary->body;
    if (!job.internal)
        return job.place.flags.testFlag(Discovery::AsAlternate) ? BodyWanted::IfParsed : BodyWanted::StartOfImage;
    return settings.readDocuments ? BodyWanted::AlsoDocuments : BodyWanted::IfParsed;
}

Note waitNote(Seconds wait)
{
    return {NoteCode::HostAskedToWait, QString::number(wait.count(), 'f', 0)};
}

} // namespace

Dispatcher::Dispatcher(const Settings& settings, const Scope& scope, const Bot& bot, const Access& access, Hooks hooks)
    : m_settings(settings),
      m_scope(scope),
      m_headers(headersOf(bot)),
      m_hooks(std::move(hooks)),
      m_frontier(settings.maxDepth.has_value()),
      m_blockDetector(settings.maxWait),
      m_fetcher(access)
{
    if (access.session)
        m_session.emplace(access, settings, m_headers, m_fetcher, sessionHooks());
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { pump(); });
    wake();
}

SessionKeeper::Hooks Dispatcher::sessionHooks()
{
    return {
        .released =
            [this](SessionKeeper::Held held) {
                carryOut({.own = m_blockDetector.observe(std::move(held.reply), held.sentAt)});
                wake();
            },
        .fetchAgain = std::bind_front(&Dispatcher::putBack, this),
        .signsOut = [this](Job job) { m_hooks.responded(std::move(job), {.failure = Note{NoteCode::SignOutLink}}); },
        .opened = std::bind_front(&Dispatcher::wake, this),
        .remarked = m_hooks.remarked,
        .failed = m_hooks.signInFailed};
}

void Dispatcher::add(Job job)
{
    m_frontier.add(std::move(job));
    wake();
}

void Dispatcher::putBack(Job job)
{
    m_frontier.putBack(std::move(job));
    wake();
}

void Dispatcher::close(const Job& job)
{
    m_frontier.close(job);
    wake();
}

void Dispatcher::sendAuxiliary(const Url& url, const AuxiliaryRequest& auxiliary)
{
    // Each hop is a job of its own, which waits its turn at its own host.
    const auto queue = [this, auxiliary](const Url& hop, const CookieTrail& cookies,
                                         const std::function<void(Response)>& answered) {
        auto single = std::make_shared<AuxiliaryRequest>(auxiliary);
        single->done = [answered](const Url&, Response response) { answered(std::move(response)); };
        add({.url = hop, .internal = isOfSite(hop, auxiliary), .cookies = cookies, .auxiliary = std::move(single)});
    };
    fetchFollowingRedirects(url, {queue, auxiliary.done, auxiliary.mayFollow, auxiliary.redirected});
}

// A twin of the site that is silent or slow must not hold up the site's own lane.
bool Dispatcher::isOfSite(const Url& url, const AuxiliaryRequest& auxiliary) const
{
    return auxiliary.isQuiet && !auxiliary.isOfPage ? url.origin() == m_blockDetector.canary().origin()
                                                    : m_scope.contains(url);
}

void Dispatcher::setPaused(bool paused)
{
    m_paused = paused;
    wake();
}

void Dispatcher::setSiteLimits(const Throttle::Limits& limits)
{
    m_frontier.setSiteLimits(limits);
    wake();
}

void Dispatcher::wake()
{
    if (!m_timer.isActive() || m_timer.interval() > 0)
        m_timer.start(0);
}

void Dispatcher::pump()
{
    while (mayGoOn() && !checkIfDue()) {
        if (m_hooks.isCongested()) {
            m_timer.start(10ms);
            return;
        }
        m_frontier.holdPages(m_hooks.holdsPages());
        std::optional<Job> job = m_frontier.take(Clock::now());
        if (!job) {
            if (!m_frontier.hasOpenJobs())
                m_hooks.ranOut();
            else if (m_session && m_frontier.isHeldUpBy(m_session->waitingJobs()))
                m_session->giveUpWaiting();
            sleepUntil(m_frontier.nextChance());
            sleepUntil(m_isChecking ? std::nullopt : m_blockDetector.checkDueAt());
            return;
        }
        if (!job->auxiliary && !job->isCleared && !m_hooks.clearToSend(*job))
            continue;
        job->isCleared = true;
        if (const auto closed = m_closedHosts.find(job->url.host()); closed != m_closedHosts.end() && !job->internal) {
            qCDebug(logCrawl) << "skipped" << job->url << closed->second;
            retryOrDeliver(std::move(*job), {.failure = closed->second});
            continue;
        }
        send(*job, std::bind_front(&Dispatcher::onResponse, this, *job));
    }
}

void Dispatcher::onResponse(const Job& job, Response response, TimePoint sentAt)
{
    if (job.auxiliary && job.auxiliary->isOfPage && job.auxiliary->method == "GET")
        retryOrDeliver(job, std::move(response));
    else if (job.auxiliary && job.auxiliary->isQuiet)
        finishAuxiliary(job, std::move(response));
    else if (m_session && job.internal && !job.auxiliary)
        m_session->observe({{job, std::move(response), Clock::now()}, sentAt}, siteThrottle().interval());
    else
        carryOut({.own = m_blockDetector.observe({job, std::move(response), Clock::now()}, sentAt)});
}

void Dispatcher::sleepUntil(std::optional<TimePoint> time)
{
    if (!time)
        return;
    const auto delay = std::clamp<std::chrono::milliseconds>(
        std::chrono::ceil<std::chrono::milliseconds>(*time - Clock::now()), 0ms, 1min);
    if (!m_timer.isActive() || delay < m_timer.remainingTimeAsDuration())
        m_timer.start(delay);
}

// Asks for the block detector's canary URL when it is time. True if other requests have to wait meanwhile.
bool Dispatcher::checkIfDue()
{
    const auto due = m_blockDetector.checkDueAt();
    const TimePoint now = Clock::now();
    if (m_isChecking || !due || *due > now) {
        if (!m_isChecking && m_blockDetector.isAlarmed())
            sleepUntil(due);
        return m_blockDetector.isAlarmed();
    }
    if (m_blockDetector.canary().isEmpty()) {
        carryOut(m_blockDetector.decide(std::nullopt, now));
        return m_paused;
    }
    if (const auto ready = siteThrottle().readyAt(); !ready || *ready > now) {
        sleepUntil(ready);
        return true;
    }
    m_isChecking = true;
    qCDebug(logCrawl) << "checking" << m_blockDetector.canary()
                      << "(to tell whether the whole site refuses or is down)";
    send({.url = m_blockDetector.canary(), .internal = true}, [this](const Response& response, TimePoint) {
        m_isChecking = false;
        carryOut(m_blockDetector.decide(response, Clock::now()));
    });
    return m_blockDetector.isAlarmed();
}

void Dispatcher::send(const Job& job, std::function<void(Response, TimePoint)> then)
{
    const TimePoint now = Clock::now();
    m_frontier.started(job, now);
    Request request{.url = job.url,
                    .headers = m_headers,
                    .timeout = m_settings.timeout,
                    .body = bodyWantedFor(job, m_settings),
                    .maxBodyBytes =
                        job.auxiliary ? job.auxiliary->maxBytes : bytesInMegabytes(m_settings.maxPageMegabytes),
                    .isInternal = job.internal};
    if (job.known) {
        request.isHead = job.known->isAskedByHead;
        const Headers conditions = job.known->conditions();
        for (const Header& field : conditions.fields())
            request.headers.set(field.name, field.value);
    }
    if (const auto& auxiliary = job.auxiliary) {
        request.isHead = auxiliary->isHead;
        request.method = auxiliary->method;
        request.payload = auxiliary->payload;
        request.timeout =
            auxiliary->isQuiet && !auxiliary->isOfPage ? std::min(request.timeout, longestQuietWait) : request.timeout;
        for (const Header& field : auxiliary->headers.fields())
            request.headers.set(field.name, field.value);
    }
    job.cookies.addTo(request);
    m_fetcher.fetch(std::move(request), [this, job, now, use = std::move(then)](Response response) {
        m_frontier.finished(job, response);
        logChangeOfPace();
        wake();
        obeyRetryAfter(job, response);
        use(std::move(response), now);
    });
}

void Dispatcher::logChangeOfPace()
{
    if (!logCrawl().isInfoEnabled() || siteThrottle().isSlowed() == m_wasSlowed)
        return;
    m_wasSlowed = !m_wasSlowed;
    if (m_wasSlowed)
        qCInfo(logCrawl) << "slowed to a request every" << siteThrottle().interval().count()
                         << "s (the server is slow or failing)";
    else
        qCInfo(logCrawl) << "back at the chosen speed";
}

void Dispatcher::obeyRetryAfter(const Job& job, const Response& response)
{
    const auto asked = retryAfter(response);
    if (!asked)
        return;
    // The block detector finds out whether so long a wait is meant for the site or for this URL alone.
    if (job.internal && m_blockDetector.asksTooLongAWait(response))
        return;
    if (!job.internal && *asked > longestExternalWait) {
        m_closedHosts[std::string(job.url.host())] = waitNote(*asked);
    } else {
        qCInfo(logCrawl) << "waiting" << asked->count() << "s after" << job.url << "(Retry-After)";
        m_frontier.holdHost(job, after(Clock::now(), *asked));
    }
}

void Dispatcher::carryOut(BlockDetector::Verdict verdict)
{
    for (BlockDetector::Case& own : verdict.own)
        retryOrDeliver(std::move(own.job), std::move(own.response));
    for (const Job& job : verdict.again) {
        qCDebug(logCrawl) << "queued again" << job.url << "(the trouble was with the whole site or the network)";
        putBack(job);
    }
    if (verdict.halt) {
        qCWarning(logCrawl).noquote() << (verdict.isShutOut ? "halted (shut out:" : "halted (unreachable:")
                                      << *verdict.halt + ')';
        if (verdict.isShutOut)
            m_blockDetector.believeCanary();
        m_paused = true;
        m_hooks.halted({*verdict.halt, verdict.isShutOut}, verdict.again);
    }
}

void Dispatcher::retryOrDeliver(Job job, Response response)
{
    if (job.internal && m_blockDetector.asksTooLongAWait(response))
        response = {.failure = waitNote(*retryAfter(response))};
    // Social networks and shops turn away whatever is not a browser.
    if (!job.internal && (response.status == 401 || response.status == 403 || response.status == 999))
        response.isDoubtfulRefusal = true;
    if (isWorthRetrying(response) && job.failedTries < m_settings.retries) {
        const Seconds pause = 0.5s * (1 << std::min<int>(job.failedTries++, 6));
        qCDebug(logCrawl) << "retried" << job.url << "in" << pause.count() << "s"
                          << '(' + describeOutcome(response) + ')';
        m_frontier.putBack(std::move(job), after(Clock::now(), pause));
    } else if (job.auxiliary) {
        finishAuxiliary(job, std::move(response));
    } else {
        m_hooks.responded(std::move(job), std::move(response));
    }
}

void Dispatcher::finishAuxiliary(const Job& job, Response response)
{
    job.auxiliary->done(job.url, std::move(response));
    close(job);
}

} // namespace sitewalk
