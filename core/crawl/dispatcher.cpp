#include "crawl/dispatcher.h"

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr int mostErrandRedirects = 10; // RFC 9309 asks for at least five.
constexpr Seconds longestRetryAfter = 10min;

} // namespace

Dispatcher::Dispatcher(const Settings& settings, const Scope& scope, const Bot& bot, Hooks hooks)
    : m_settings(settings),
      m_scope(scope),
      m_headers(headersOf(bot)),
      m_hooks(std::move(hooks)),
      m_frontier(settings.maxDepth.has_value())
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { pump(); });
    wake();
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

void Dispatcher::runErrand(const Url& url, Errand errand)
{
    add({.url = url, .internal = m_scope.contains(url), .errand = std::make_shared<Errand>(std::move(errand))});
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
    while (!m_paused) {
        if (m_hooks.isCongested()) {
            m_timer.start(10ms);
            return;
        }
        const std::optional<Job> job = m_frontier.take(Clock::now());
        if (!job)
            break;
        if (job->errand || m_hooks.clearToSend(*job))
            send(*job);
    }
    if (m_paused)
        return;
    if (!m_frontier.hasOpenJobs())
        m_hooks.ranOut();
    else if (const auto next = m_frontier.nextChance())
        m_timer.start(std::clamp<std::chrono::milliseconds>(
            std::chrono::ceil<std::chrono::milliseconds>(*next - Clock::now()), 0ms, 1min));
}

void Dispatcher::send(const Job& job)
{
    m_frontier.started(job, Clock::now());
    const Request request{.url = job.url,
                          .headers = m_headers,
                          .timeout = m_settings.timeout,
                          .body = job.errand     ? BodyWanted::Always
                                  : job.internal ? BodyWanted::IfParsed
                                                 : BodyWanted::Never,
                          .maxBodyBytes =
                              job.errand ? job.errand->maxBytes : bytesInMegabytes(m_settings.maxPageMegabytes),
                          .keepConnection = job.internal};
    m_fetcher.fetch(request, [this, job](Response response) { onResponse(job, std::move(response)); });
}

void Dispatcher::onResponse(Job job, Response response)
{
    const TimePoint now = Clock::now();
    m_frontier.finished(job, response);
    wake();
    if (const auto wait = retryAfter(response))
        m_frontier.holdHost(job, after(now, std::min(*wait, longestRetryAfter)));
    if (isWorthRetrying(response) && job.failedTries < m_settings.retries) {
        const Seconds pause = 0.5s * (1 << std::min<int>(job.failedTries++, 6));
        m_frontier.putBack(std::move(job), after(now, pause));
    } else if (job.errand) {
        continueErrand(job, std::move(response));
    } else {
        m_hooks.responded(std::move(job), std::move(response));
    }
}

void Dispatcher::continueErrand(const Job& job, Response response)
{
    const auto location = redirectLocation(response, job.url);
    if (location && location->kind == Reference::Kind::Web && job.place.hops < mostErrandRedirects)
        add({.url = location->url,
             .place = {.hops = job.place.hops + 1},
             .internal = m_scope.contains(location->url),
             .errand = job.errand});
    else
        job.errand->done(job.url, std::move(response));
    close(job);
}

} // namespace sitewalk
