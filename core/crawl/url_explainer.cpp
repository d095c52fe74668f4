#include "crawl/url_explainer.h"

#include <set>

namespace sitewalk {
namespace {

// All that the page's own reply tells.
PageSignals signalsOfReply(const Url& url, const ExtractedReply& reply, const ExtractionContext& extraction)
{
    const Visit& visit = reply.visit;
    const auto note = visit.note ? std::optional(visit.note->code) : std::nullopt;
    return {.url = url,
            .outcome = visit.outcome,
            .note = visit.note,
            .status = visit.status,
            .size = leastSize(visit.size ? visit.size : visit.wireSize, note, extraction.settings),
            .isPdf = visit.headers.mediaType() == "application/pdf",
            .redirectKind = visit.redirectKind,
            .redirectIsTemporary = visit.redirectIsTemporary,
            .redirectTo = reply.redirectTo,
            .directives = visit.directives,
            .canonical = {.state = visit.canonicalState.value_or(CanonicalState::Missing),
                          .quirks = visit.canonicalQuirks,
                          .onlyInHeader = visit.canonicalSource == CanonicalSource::Header},
            .seenOn = visit.fetchedAt.toUTC().date(),
            .borrowedName = extraction.bot.group == BotGroup::Own ? QString() : extraction.bot.name};
}

} // namespace

UrlExplainer::UrlExplainer(Url url, ExtractionContext extraction, const Access& access, Done done)
    : m_url(std::move(url)),
      m_extraction(std::move(extraction)),
      m_done(std::move(done)),
      m_admission(m_extraction.settings, m_noTraps, access.signsIn()),
      m_dispatcher(m_extraction.settings, m_scope, m_extraction.bot, access,
                   {.clearToSend = std::bind_front(&UrlExplainer::clearToSend, this),
                    .responded = std::bind_front(&ReplyPipeline::process, &m_pipeline),
                    .isCongested = [] { return false; },
                    .holdsPages = [] { return false; },
                    .ranOut = [this] { end(explanation()); },
                    .halted = std::bind_front(&UrlExplainer::onHalted, this),
                    .signInFailed = [this](const Error& error) { end(error); }}),
      m_robots(m_dispatcher, m_extraction.settings, m_scope, m_extraction.bot,
               [this](const Probe&, const Batch::RobotsFile& file, const RobotsRules& rules) {
                   m_engineRobots.try_emplace(file.origin, file.status, view(file.content), file.unverified);
                   m_dispatcher.setSiteLimits(
                       siteLimitsOf(m_extraction.settings, rules.crawlDelay().value_or(Seconds(0))));
               }),
      m_pipeline(
          m_extraction, m_scope, m_admission, m_robots, m_dispatcher, m_workers,
          {.extracted = [this](const Job& job, ExtractedReply reply) { take(job.url, std::move(reply), job.cookies); },
           .answeredWithCookies = [this](const Url& answered,
                                         ExtractedReply reply) { take(answered, std::move(reply)); }})
{
    m_scope.add(m_url);
    if (!access.site.isEmpty())
        m_scope.add(access.site);
    m_dispatcher.setSiteLimits(siteLimitsOf(m_extraction.settings, Seconds(0)));
    if (const Status ready = m_pipeline.rendering().prepare([this](const Error& error) { end(error); }); !ready)
        end(ready.error());
    else
        request(m_url, {.level = 0, .flags = Discovery::Demanded});
}

void UrlExplainer::request(const Url& url, const Discovery& discovery, const CookieTrail& cookies)
{
    if (!m_requested.try_emplace(url.identity(), Requested{discovery}).second)
        return;
    const bool internal = m_scope.contains(url);
    if (const auto skip = m_admission.reasonToSkip(url, internal, discovery)) {
        const Visit skipped{.outcome = Outcome::Skipped, .note = skip};
        logRefusal(url, skipped);
        take(url, {skipped});
        return;
    }
    m_dispatcher.add({.url = url, .place = discovery, .internal = internal, .cookies = cookies});
}

bool UrlExplainer::clearToSend(Job& job)
{
    if (!m_robots.knows(job.url)) {
        m_robots.whenKnown(job.url, [this, job] { m_dispatcher.putBack(job); });
        return false;
    }
    const auto refusal = m_robots.refusal(job.url);
    if (!refusal)
        return true;
    logRefusal(job.url, *refusal);
    take(job.url, {*refusal});
    m_dispatcher.close(job);
    return false;
}

void UrlExplainer::take(const Url& url, ExtractedReply reply, const CookieTrail& cookies)
{
    Requested& requested = m_requested[url.identity()];
    const ExtractedReply& taken = requested.reply.emplace(std::move(reply));
    const auto through = [&](LinkKind kind) { return discoveryThrough({kind}, requested.discovery, true, false); };
    if (!taken.redirectTo.isEmpty())
        request(taken.redirectTo, through(LinkKind::Redirect), cookies.after(url, taken.cookieFields));
    if (url == m_url && taken.visit.canonicalState == CanonicalState::Other)
        request(taken.canonical, through(LinkKind::Canonical));
}

// A crawl would wait to be continued. Here the URLs stay unverified.
void UrlExplainer::onHalted(const Halt& halt, const std::vector<Job>& jobs)
{
    for (const Job& job : jobs)
        take(job.url, {{.outcome = Outcome::Skipped, .note = Note{NoteCode::ShutOut, halt.answer}}});
    end(explanation());
}

void UrlExplainer::end(Result<UrlExplanation> result)
{
    if (!m_done)
        return;
    m_dispatcher.setPaused(true);
    QMetaObject::invokeMethod(
        this, [done = std::exchange(m_done, {}), ended = std::move(result)] { done(ended); }, Qt::QueuedConnection);
}

UrlExplanation UrlExplainer::explanation() const
{
    const ExtractedReply* taken = replyOf(m_url);
    const ExtractedReply reply =
        taken ? *taken : ExtractedReply{{.outcome = Outcome::Skipped, .note = Note{NoteCode::Stopped}}};
    PageSignals page = signalsOfReply(m_url, reply, m_extraction);
    const Url end = describeRedirects(page);
    if (page.canonical.state == CanonicalState::Other) {
        const ExtractedReply* target = replyOf(reply.canonical);
        page.canonical.target = reply.canonical;
        page.canonical.targetProblem = target ? target->visit.reason : std::nullopt;
        page.canonical.isClosedTo = enginesKeptFrom(
            reply.canonical, target ? target->visit.directives : std::vector<Directive>(), robotsOf(reply.canonical));
    }
    UrlExplanation explained{m_url, reply, verdictsOnPage(page, robotsOf(m_url), m_extraction.settings), page,
                             robotsOf(m_url)};
    const Url& target = page.hops > 0 ? end : page.canonical.target;
    if (const ExtractedReply* answer = replyOf(target))
        explained.target = {target, answer->visit.status, answer->visit.reason, page.hops};
    return explained;
}

Url UrlExplainer::describeRedirects(PageSignals& page) const
{
    std::set<const ExtractedReply*> passed;
    const ExtractedReply* at = replyOf(m_url);
    Url end;
    while (at && !at->redirectTo.isEmpty() && passed.insert(at).second) {
        end = at->redirectTo;
        at = replyOf(end);
    }
    page.hops = static_cast<int>(passed.size());
    page.loops = passed.contains(at);
    if (at && page.hops > 0 && !page.loops)
        page.problemAtEnd = at->visit.reason;
    return page.loops ? Url() : end;
}

// Null if there is none yet.
const ExtractedReply* UrlExplainer::replyOf(const Url& url) const
{
    const auto found = m_requested.find(url.identity());
    return found != m_requested.end() && found->second.reply ? &*found->second.reply : nullptr;
}

const EngineRobots& UrlExplainer::robotsOf(const Url& url) const
{
    static const EngineRobots neverAskedFor;
    const auto found = m_engineRobots.find(url.origin());
    return found == m_engineRobots.end() ? neverAskedFor : found->second;
}

} // namespace sitewalk
