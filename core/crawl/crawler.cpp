#include "crawl/crawler.h"

#include "crawl/resume_queries.h"
#include "model/log_values.h"

namespace sitewalk {
namespace {

// An external URL is never crawled. Its redirect is followed to learn where it ends, and the hreflang that leads back
// is kept, with its own, which shows that it has any.
void reduceToExternal(ExtractedReply& reply, const Job& job, const Scope& scope)
{
    std::erase_if(reply.links, [&](const Link& link) {
        const bool isReturnLink = link.kind == LinkKind::Alternate && !link.anchor.empty() &&
                                  (scope.contains(link.target.url) || link.target.url == job.url);
        return link.kind != LinkKind::Redirect && !isReturnLink;
    });
    reply.canonical = {};
    Visit& visit = reply.visit;
    if (!std::exchange(visit.page, std::nullopt))
        return;
    visit.body.reset();
    visit.directives.clear();
    visit.canonicalState.reset();
    // Whether another site's page can be indexed matters only to the hreflang that names it.
    if ((visit.reason == Reason::Noindex || visit.reason == Reason::Canonicalized) &&
        !job.place.flags.testFlag(Discovery::AsAlternate))
        visit.reason.reset();
}

TrapWatch::Content noteContent(TrapWatch& traps, const Url& url, const ExtractedReply& reply)
{
    if (!isSuccess(reply.visit.status.value_or(0)))
        return TrapWatch::Content::New;
    if (const auto& page = reply.visit.page)
        return traps.observe(url, page->contentHash, page->fingerprint);
    return reply.sheetHash == Hash::None ? TrapWatch::Content::New
                                         : traps.observe(url, reply.sheetHash, reply.sheetHash);
}

} // namespace

Crawler::Crawler(CrawlRecord crawl, ExtractionContext extraction, const Access& access, CrawlWriter& writer)
    : m_crawl(std::move(crawl)),
      m_extraction(std::move(extraction)),
      m_recorder(writer),
      m_admission(m_crawl.settings, m_traps, access.signsIn()),
      m_dispatcher(m_crawl.settings, m_crawl.scope, m_extraction.bot, access,
                   {.clearToSend = std::bind_front(&Crawler::clearToSend, this),
                    .responded = std::bind_front(&Crawler::onResponse, this),
                    .isCongested = [this] { return m_workers.isBehind() || m_recorder.isBehind(); },
                    .holdsPages = [this] { return m_pipeline.rendering().isFull(); },
                    .ranOut = std::bind_front(&Crawler::onRanOut, this),
                    .halted = std::bind_front(&Crawler::onHalted, this),
                    .signInFailed = std::bind_front(&Crawler::signInFailed, this),
                    .remarked = std::bind_front(&Crawler::remarked, this)}),
      m_robots(m_dispatcher, m_crawl.settings, m_crawl.scope, m_extraction.bot,
               std::bind_front(&Crawler::onRobotsLoaded, this)),
      m_admit(m_crawl, m_admission, m_robots, m_recorder, m_dispatcher),
      m_pipeline(m_extraction, m_crawl.scope, m_admission, m_robots, m_dispatcher, m_workers,
                 {.extracted = std::bind_front(&Crawler::conclude, this),
                  .answeredWithCookies = std::bind_front(&Crawler::onAnsweredWithCookies, this)}),
      m_sitemaps(m_crawl, m_admit, m_dispatcher, m_robots, m_workers, m_recorder),
      m_checker(m_crawl, m_extraction, m_dispatcher, m_robots, m_workers, [this](std::vector<Probe> probes) {
          std::ranges::move(probes, std::back_inserter(m_recorder.batch().probes));
          m_recorder.flush();
      })
{
    applySpeed();
}

// The workers are waited for, and one may be waiting for the reader of a document.
Crawler::~Crawler()
{
    m_extraction.cancel.request();
}

Status Crawler::start(Database& project, const std::vector<Url>& list)
{
    if (Status ready = m_pipeline.rendering().prepare([this](const Error& error) { emit browserFailed(error); });
        !ready)
        return ready;
    m_history.emplace(project, m_crawl, m_extraction.facts.version(), m_admit, m_dispatcher, m_workers, m_traps,
                      m_recorder);
    m_admission.setHome(m_crawl.homeUrl);
    if (m_crawl.kind == CrawlKind::Site)
        m_dispatcher.blockDetector().setCanary(m_crawl.homeUrl);
    if (Status resumed = resume(project); !resumed)
        return resumed;
    qCInfo(logCrawl) << "started crawl" << raw(m_crawl.id) << "of" << m_crawl.startUrl << "as" << m_extraction.bot.id;
    if (m_crawl.homeUrl.isEmpty()) {
        m_startTrail.emplace(m_crawl.startUrl);
        m_admit.discover(m_crawl.startUrl, m_recorder.idOf(m_crawl.startUrl),
                         {.level = 0, .flags = Discovery::Demanded});
    } else {
        m_sitemaps.begin();
        m_checker.begin();
        m_history->favourKnownPages();
    }
    // In one batch with the crawl's record, so that an interrupted crawl has all of its list.
    m_recorder.batch().crawl = m_crawl;
    for (const Url& url : list)
        m_admit.discover(url, m_recorder.idOf(url), {.flags = Discovery::Demanded});
    m_recorder.flush();
    return {};
}

// Gives each stage what it had learnt in an earlier run of this crawl.
Status Crawler::resume(Database& project)
{
    readContentHashes(project, m_crawl.id, [this](const Url& url, Hash content, Hash fingerprint) {
        m_traps.observe(url, content, fingerprint);
    });
    readCookieFacts(project, m_crawl.id, [&cookies = m_pipeline.cookies()](const CookieFacts& facts) {
        if (!facts.redirectTo.isEmpty())
            cookies.rememberRedirect(facts.url, facts.redirectTo, facts.setsCookie);
        if (facts.needsCookies)
            cookies.rememberNeedsCookies(facts.url);
    });
    m_sitemaps.load(project);
    m_checker.load(project);
    return m_admit.resume(project);
}

void Crawler::changeSpeed(const Settings& settings)
{
    m_crawl.settings.takeSpeedOf(settings);
    m_rate.reset();
    applySpeed();
    m_recorder.batch().crawl = m_crawl;
    m_recorder.flush();
}

CrawlProgress Crawler::measureProgress()
{
    const TimePoint now = Clock::now();
    const Throttle& throttle = m_dispatcher.siteThrottle();
    CrawlProgress progress{.fetched = m_recorder.count(Outcome::Fetched) + m_recorder.count(Outcome::Failed),
                           .queued = m_recorder.count(Outcome::Queued),
                           .paused = m_dispatcher.isPaused(),
                           .slowed = throttle.isSlowed(),
                           .waiting = m_dispatcher.blockDetector().isWaiting(),
                           .held = throttle.heldUntil() - now};
    if (const auto limit = m_crawl.settings.maxUrls)
        progress.queued = std::clamp<qint64>(*limit - progress.fetched, 0, progress.queued);
    if (progress.paused)
        m_rate.reset();
    progress.rate = m_rate.measure(now, progress.fetched, std::max(Seconds(10), throttle.interval() * 4));
    return progress;
}

// The last step of admission, taken when the job's turn has come.
bool Crawler::clearToSend(Job& job)
{
    if (m_admit.isVoid(job)) {
        m_dispatcher.close(job);
        return false;
    }
    const std::optional<Note> skip = m_admit.lateReasonToSkip(job, m_startTrail.has_value());
    if (!skip && !m_robots.knows(job.url)) {
        m_robots.whenKnown(job.url, [this, job] { m_dispatcher.putBack(job); });
        return false;
    }
    if (const auto refusal = m_robots.refusal(job.url); refusal || skip) {
        const Visit visit = refusal.value_or(Visit{.outcome = Outcome::Skipped, .note = skip});
        logRefusal(job.url, visit);
        conclude(job, {visit});
        m_dispatcher.close(job);
        return false;
    }
    m_admit.markRequested(job);
    // The start is read afresh, for it decides what the site is.
    if (!m_startTrail)
        m_history->attachKnownVersion(job);
    return true;
}

void Crawler::onResponse(Job job, Response response)
{
    if (job.known)
        m_history->compare(job, response, std::bind_front(&ReplyPipeline::process, &m_pipeline));
    else
        m_pipeline.process(std::move(job), std::move(response));
}

void Crawler::onAnsweredWithCookies(const Url& url, ExtractedReply reply)
{
    if (m_startTrail)
        m_startTrail->returnTo(url);
    const UrlId id = m_recorder.idOf(url);
    conclude({.url = url, .id = id, .place = m_recorder.stateOf(id).discovery, .internal = m_crawl.scope.contains(url)},
             std::move(reply));
}

// Records the URL. If it is the home page, what had to wait for that begins.
void Crawler::conclude(const Job& job, ExtractedReply reply)
{
    const bool isOnStartTrail = m_startTrail && job.url == m_startTrail->current();
    if (isOnStartTrail)
        followStart(reply);
    const bool isHome = isOnStartTrail && !m_startTrail;
    if (isHome) {
        // The site checks compare it with pages that are not rendered.
        ExtractedReply home = reply;
        if (home.visit.rendering)
            home.visit.page = home.visit.rendering->rawPage;
        m_checker.begin(home);
    }
    record(job, std::move(reply));
    if (isHome) {
        m_sitemaps.begin();
        m_history->favourKnownPages();
    }
    m_recorder.flush();
}

// Adds the visit, its links and what they queue to the batch.
void Crawler::record(const Job& job, ExtractedReply reply)
{
    if (!job.internal)
        reduceToExternal(reply, job, m_crawl.scope);
    std::vector<UrlId> targets;
    targets.reserve(reply.links.size());
    for (const Link& link : reply.links)
        targets.push_back(m_recorder.idOf(link.target.url));

    const bool isPage = reply.visit.page.has_value();
    const bool isRepeat = noteContent(m_traps, job.url, reply) == TrapWatch::Content::Repeated;
    m_recorder.record({.url = job.id,
                       .internal = job.internal,
                       .place = job.place,
                       .visit = std::move(reply.visit),
                       .redirectTo = m_recorder.idOf(reply.redirectTo),
                       .canonical = m_recorder.idOf(reply.canonical),
                       .blocks = m_recorder.storeLinks(job.id, reply.links, targets)});
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Link& link = reply.links[index];
        const bool isRedirect = link.kind == LinkKind::Redirect;
        if (targets[index] != UrlId::None && (isRedirect || (job.internal && m_crawl.kind == CrawlKind::Site))) {
            m_admit.discover(link.target.url, targets[index], discoveryThrough(link, job.place, isPage, isRepeat),
                             link.anchor, isRedirect ? job.cookies.after(job.url, reply.cookieFields) : CookieTrail());
        }
    }
    m_admit.readAgainIfAlternate(job.url, job.id);
}

void Crawler::followStart(const ExtractedReply& reply)
{
    const StartTrail::Step step = m_startTrail->advance(reply, m_crawl.settings);
    if (step.failure) {
        m_dispatcher.setPaused(true);
        emit failedToStart(*step.failure);
        return;
    }
    m_crawl.scope.add(m_startTrail->current());
    if (step.arrived) {
        m_crawl.homeUrl = m_startTrail->current();
        m_admission.setHome(m_crawl.homeUrl);
        m_dispatcher.blockDetector().setCanary(m_crawl.homeUrl);
        m_startTrail.reset();
    }
    m_recorder.batch().crawl = m_crawl;
}

void Crawler::onRobotsLoaded(const Probe& probe, const Batch::RobotsFile& file, const RobotsRules& rules)
{
    m_recorder.batch().probes.push_back(probe);
    m_recorder.batch().robotsFiles.push_back(file);
    // A list has no home page to ask for.
    const bool answeredWell = probe.result->code == NoteCode::FileRead || probe.status == 404;
    if (m_crawl.kind != CrawlKind::Site && m_dispatcher.blockDetector().canary().isEmpty() && answeredWell)
        m_dispatcher.blockDetector().setCanary(*Url::parse(probe.url));
    m_recorder.flush();
    if (const auto delay = rules.crawlDelay(); delay > m_crawlDelay && m_crawl.settings.obeyRobots) {
        m_crawlDelay = *delay;
        if (m_crawl.settings.obeyCrawlDelay)
            qCInfo(logCrawl) << "slowed to a request every" << delay->count() << "s (Crawl-delay in robots.txt)";
        applySpeed();
        if (m_crawl.settings.obeyCrawlDelay)
            emit crawlDelayFound(*delay);
    }
}

void Crawler::onHalted(const Halt& halt, const std::vector<Job>& jobs)
{
    // Shown as unverified, past the recorder: to the crawl they are still queued.
    for (const Job& job : jobs) {
        if (halt.isShutOut && job.internal && !job.auxiliary && job.id != UrlId::None) {
            m_recorder.batch().visits.push_back(
                {.url = job.id,
                 .internal = true,
                 .place = job.place,
                 .visit = {.outcome = Outcome::Skipped, .note = Note{NoteCode::ShutOut, halt.answer}}});
        }
    }
    m_recorder.flush();
    emit halted(halt);
}

void Crawler::onRanOut()
{
    if (m_sitemaps.isBusy() || m_checker.isBusy())
        return;
    if (m_history->hasRevisited())
        emit ranOut();
    else
        m_history->revisitKnownPages();
}

void Crawler::applySpeed()
{
    m_dispatcher.setSiteLimits(siteLimitsOf(m_crawl.settings, m_crawlDelay));
}

} // namespace sitewalk
