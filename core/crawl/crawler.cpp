#include "crawl/crawler.h"

#include "store/writer_thread.h"

namespace sitewalk {
namespace {

constexpr int repliesWaitingPerWorker = 4;

// These would befall any request to the origin, so they are the URL's own fault and not only its robots.txt's.
bool failsEveryRequest(NoteCode code)
{
    using enum NoteCode;
    return code == HostNotFound || code == ConnectionRefused || code == BadCertificate || code == TlsFailed;
}

} // namespace

Crawler::Crawler(CrawlRecord crawl, Bot bot, WriterThread& writer)
    : m_crawl(std::move(crawl)),
      m_parseSettings(m_crawl.settings),
      m_bot(std::move(bot)),
      m_writer(writer),
      m_admission(m_crawl.settings),
      m_dispatcher(m_crawl.settings, m_crawl.scope, m_bot,
                   {.clearToSend = [this](const Job& job) { return clearToSend(job); },
                    .responded = [this](Job job, Response response) { parse(std::move(job), std::move(response)); },
                    .isCongested =
                        [this] {
                            return m_beingParsed > repliesWaitingPerWorker * m_pool.maxThreadCount() ||
                                   m_writer.isBehind();
                        },
                    .ranOut = [this] { emit ranOut(); }}),
      m_robots(m_dispatcher, m_bot, std::bind_front(&Crawler::onRobotsLoaded, this))
{
    applySpeed();
}

Crawler::~Crawler()
{
    m_pool.clear();
    m_pool.waitForDone();
}

Status Crawler::start(Database& project)
{
    auto jobs = m_ledger.load(project, m_crawl.id);
    if (!jobs)
        return jobs.error();
    m_requested = m_ledger.count(Outcome::Fetched) + m_ledger.count(Outcome::Failed);
    if (m_crawl.homeUrl.isEmpty()) {
        m_startTrail.emplace(m_crawl.startUrl);
        enqueue(
            {.url = m_crawl.startUrl, .id = m_ledger.idOf(m_crawl.startUrl), .place = {.level = 0}, .internal = true});
    } else {
        m_admission.setHome(m_crawl.homeUrl);
    }
    for (Job& job : *jobs)
        m_dispatcher.add(std::move(job));
    flush();
    return {};
}

void Crawler::changeSpeed(const Settings& settings)
{
    m_crawl.settings.takeSpeedOf(settings);
    m_recentCounts.clear();
    applySpeed();
    saveRecord();
    flush();
}

CrawlProgress Crawler::measureProgress()
{
    const TimePoint now = Clock::now();
    const Throttle& throttle = m_dispatcher.siteThrottle();
    CrawlProgress progress{.fetched = m_ledger.count(Outcome::Fetched) + m_ledger.count(Outcome::Failed),
                           .queued = m_ledger.count(Outcome::Queued),
                           .paused = m_dispatcher.isPaused(),
                           .slowed = throttle.isSlowed(),
                           .held = throttle.heldUntil() - now};
    if (const auto limit = m_crawl.settings.maxUrls)
        progress.queued = std::clamp<qint64>(*limit - progress.fetched, 0, progress.queued);

    const Seconds window = std::max(Seconds(10), throttle.interval() * 4);
    while (!m_recentCounts.empty() && (progress.paused || now - m_recentCounts.front().first > window))
        m_recentCounts.pop_front();
    m_recentCounts.emplace_back(now, progress.fetched);
    const auto [since, fetchedThen] = m_recentCounts.front();
    if (const Seconds elapsed = now - since; elapsed >= Seconds(0.5))
        progress.rate = static_cast<double>(progress.fetched - fetchedThen) / elapsed.count();
    return progress;
}

void Crawler::discover(const Url& url, UrlId id, Discovery discovery)
{
    const Ledger::Standing before = m_ledger.standingOf(id);
    const bool isNearer = discovery.place.level < before.level;
    const bool mayChange = !before.outcome ||
                           (before.outcome == Outcome::Skipped && Admission::dependsOnDiscovery(before.skippedFor)) ||
                           (before.outcome == Outcome::Queued && !before.taken && isNearer);
    if (!mayChange)
        return;
    discovery.place.level = std::min(discovery.place.level, before.level);
    const bool internal = m_crawl.scope.contains(url);
    const bool isOnStartTrail = m_startTrail && url == m_startTrail->current();
    std::optional<Note> skip = isOnStartTrail ? std::nullopt : m_admission.reasonToSkip(url, internal, discovery);
    // A nearer link moves a queued URL up. Only its depth, known at last, can take back its admission.
    if (before.outcome == Outcome::Queued && skip && skip->code != NoteCode::PastDepthLimit)
        skip.reset();
    if (!skip) {
        enqueue({.url = url, .id = id, .place = discovery.place, .internal = internal});
    } else if (skip->code != before.skippedFor || isNearer) {
        // That robots.txt forbids a URL matters more than that we would not have followed the link.
        Visit visit{.outcome = Outcome::Skipped, .note = skip};
        if (auto refusal = refusalByRobots(url, internal);
            refusal && refusal->outcome == Outcome::Blocked && skip->code != NoteCode::Excluded)
            visit = std::move(*refusal);
        m_ledger.record({.url = id, .internal = internal, .place = discovery.place, .visit = std::move(visit)});
    }
}

void Crawler::enqueue(Job job)
{
    m_ledger.record({.url = job.id, .internal = job.internal, .place = job.place});
    m_dispatcher.add(std::move(job));
}

bool Crawler::clearToSend(const Job& job)
{
    if (job.failedTries > 0)
        return true;
    Ledger::Standing& standing = m_ledger.standingOf(job.id);
    if (standing.outcome != Outcome::Queued || standing.taken || standing.level != job.place.level) {
        m_dispatcher.close(job); // Another job for this URL has taken its place.
        return false;
    }
    const auto limit = m_crawl.settings.maxUrls;
    const bool pastLimit = limit && m_requested >= *limit && !m_startTrail;
    if (!pastLimit && !m_robots.find(job.url)) {
        m_robots.whenKnown(job.url, [this, job] { m_dispatcher.putBack(job); });
        return false;
    }
    std::optional<Visit> refusal = refusalByRobots(job.url, job.internal);
    if (!refusal && pastLimit)
        refusal = Visit{.outcome = Outcome::Skipped, .note = Note{NoteCode::PastUrlLimit, QString::number(*limit)}};
    if (refusal) {
        conclude(job, {.visit = std::move(*refusal)});
        return false;
    }
    standing.taken = true;
    ++m_requested;
    return true;
}

std::optional<Visit> Crawler::refusalByRobots(const Url& url, bool internal) const
{
    const RobotsCache::Entry* robots = m_robots.find(url);
    if (!robots)
        return std::nullopt;
    if (const auto& cause = robots->unreadable) {
        if (failsEveryRequest(cause->code))
            return Visit{.outcome = Outcome::Failed, .note = cause, .reason = Reason::NoResponse};
        // A link to a failing site is what the webmaster needs to hear of, and checking it is no crawl of that site.
        if (!internal)
            return std::nullopt;
        const Note note =
            cause->code == NoteCode::RobotsUnreadable ? *cause : Note{NoteCode::RobotsUnreadable, cause->sentence()};
        return Visit{.outcome = Outcome::Skipped, .note = note};
    }
    RobotsVerdict verdict = robots->rules.check(url);
    if (verdict.allowed)
        return std::nullopt;
    return Visit{.outcome = Outcome::Blocked, .reason = Reason::Blocked, .robots = std::move(verdict.decidedBy)};
}

void Crawler::parse(Job job, Response response)
{
    ++m_beingParsed;
    m_pool.start([this, parsed = std::move(job), reply = std::move(response)] {
        auto finish = [this, parsed, result = assess(parsed.url, reply, m_parseSettings, m_bot)]() mutable {
            --m_beingParsed;
            conclude(parsed, std::move(result));
        };
        QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
    });
}

void Crawler::conclude(const Job& job, Assessment result)
{
    const bool wasOnStartTrail = m_startTrail && job.url == m_startTrail->current();
    if (wasOnStartTrail)
        followStart(result);
    if (!job.internal) { // An external URL is never crawled, though its redirect is followed to learn where it ends.
        std::erase_if(result.links, [](const Link& link) { return link.kind != LinkKind::Redirect; });
        result.canonical = {};
    }
    std::vector<UrlId> targets;
    targets.reserve(result.links.size());
    for (const Link& link : result.links)
        targets.push_back(m_ledger.idOf(link.target.url));

    const bool isPage = result.visit.page.has_value();
    m_ledger.record({.url = job.id,
                     .internal = job.internal,
                     .place = job.place,
                     .visit = std::move(result.visit),
                     .redirectTo = m_ledger.idOf(result.redirectTo),
                     .canonical = m_ledger.idOf(result.canonical),
                     .blocks = m_ledger.storeLinks(job.id, result.links, targets)});
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (const Link& link = result.links[index]; targets[index] != UrlId::None)
            discover(link.target.url, targets[index], discoveryThrough(link, job.place, isPage));
    }
    flush();
    m_dispatcher.close(job);
}

void Crawler::followStart(const Assessment& result)
{
    const StartTrail::Step step = m_startTrail->advance(result, m_crawl.settings);
    if (step.failure) {
        m_dispatcher.setPaused(true);
        emit failedToStart(*step.failure);
        return;
    }
    m_crawl.scope.add(m_startTrail->current());
    if (step.arrived) {
        m_crawl.homeUrl = m_startTrail->current();
        m_admission.setHome(m_crawl.homeUrl);
        m_startTrail.reset();
    }
    saveRecord();
}

void Crawler::onRobotsLoaded(const Url& file, const RobotsReply& reply, const RobotsCache::Entry& entry)
{
    if (!m_crawl.scope.contains(file))
        return;
    m_ledger.batch().robotsFiles.push_back({file.origin(), reply.status, reply.content});
    flush();
    if (const auto delay = entry.rules.crawlDelay(); delay > m_crawlDelay) {
        m_crawlDelay = *delay;
        applySpeed();
        if (m_crawl.settings.obeyCrawlDelay)
            emit crawlDelayFound(*delay);
    }
}

void Crawler::applySpeed()
{
    const Settings& settings = m_crawl.settings;
    m_dispatcher.setSiteLimits(
        {settings.connections, settings.rate, settings.obeyCrawlDelay ? m_crawlDelay : Seconds(0)});
}

void Crawler::saveRecord()
{
    m_ledger.batch().crawl = m_crawl;
}

void Crawler::flush()
{
    if (!m_ledger.batch().isEmpty())
        m_writer.submit(m_ledger.takeBatch());
}

} // namespace sitewalk
