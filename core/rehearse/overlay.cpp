#include "rehearse/overlay.h"

#include "base/tr.h"
#include "html/directives.h"

namespace sitewalk {
namespace {

// Browsers give up here. A rule that catches its own target makes a longer URL each time, and never repeats one.
constexpr std::size_t mostRehearsedHops = 20;

// The crawl's bot, the search engines, and a visitor each at a desk and on a phone.
std::vector<std::string> agentsToRehearseWith(const Bot& ownBot)
{
    std::vector<std::string> agents{
        ownBot.userAgent,
        "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36",
        "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.0 Mobile/15E148 Safari/604.1"};
    for (const Engine engine : allEngines)
        agents.push_back(mainBotOf(engine).userAgent);
    return agents;
}

QString describeAlternative(const rules::Answer& answer)
{
    if (answer.kind == rules::Answer::Kind::Passed)
        return answer.robotsHeaders.empty() ? Tr::tr("stays as it is") : Tr::tr("gets an X-Robots-Tag");
    const QString status = QString::number(answer.status);
    return answer.target.isEmpty() ? Tr::tr("returns %1").arg(status)
                                   : Tr::tr("redirects to %1").arg(answer.target.toString());
}

void makeUncertain(Hop& hop, const rules::Uncertainty& uncertainty, const std::vector<rules::Answer>& alternatives = {})
{
    hop = {.url = hop.url,
           .id = hop.id,
           .state = Hop::State::Uncertain,
           .changedBy = ChangeLine{ChangePart::Redirects, uncertainty.line},
           .blockedFor = hop.blockedFor,
           .doubt = uncertainty.sentence()};
    if (alternatives.size() == 2)
        hop.doubt += ' ' + Tr::tr("Either the URL %1, or it %2.")
                               .arg(describeAlternative(alternatives[0]), describeAlternative(alternatives[1]));
}

} // namespace

const Hop* Journey::firstChanged() const
{
    const auto found = std::ranges::find_if(hops, [](const Hop& hop) { return hop.changedBy.has_value(); });
    return found == hops.end() ? nullptr : &*found;
}

Overlay::Overlay(const KnownSite& site, const PreparedChange& change, Listener listener)
    : m_site(site),
      m_change(change),
      m_listener(std::move(listener)),
      m_standIn(site.crawl().standIn()),
      m_homeOrigin(site.home().origin()),
      m_tester(change.rules, agentsToRehearseWith(site.bot())),
      m_isDone(site.graph().urlCount())
{
}

rules::Request Overlay::requestFor(const Url& url, UrlId id) const
{
    return {m_standIn.onLiveSite(url), m_site[id].isGenerated, m_change.removed.contains(id)};
}

Url Overlay::asCrawled(const Url& url) const
{
    const Url crawled = url.isEmpty() ? url : m_standIn.onPreview(url);
    return crawled == url || m_standIn.onLiveSite(crawled) == url ? crawled : url;
}

Hop Overlay::storedHop(const Url& url, UrlId id) const
{
    const KnownUrl& known = m_site[id];
    return {.url = url,
            .id = id,
            .state = known.isAnswered ? Hop::State::Known : Hop::State::Unseen,
            .status = known.status,
            .reason = known.reason,
            .redirect = m_site[known.redirect].url,
            .blockedFor = m_site.robotsOf(m_standIn.onPreview(url)).botsKeptFrom(url)};
}

const SiteRobots& Overlay::robotsAfter(const Url& url) const
{
    const Url crawled = m_standIn.onPreview(url);
    return m_change.robots && crawled.origin() == m_homeOrigin ? *m_change.robots : m_site.robotsOf(crawled);
}

const Hop* Overlay::changeOf(UrlId id)
{
    if (!m_isDone[raw(id)] && m_site[id].isInternal) {
        m_isDone[raw(id)] = true;
        if (Hop hop = changedHop(m_site[id].url, id); hop.changedBy || hop.rule)
            m_changed.emplace(id, std::move(hop));
    }
    const auto found = m_changed.find(id);
    return found == m_changed.end() || !found->second.changedBy ? nullptr : &found->second;
}

Hop Overlay::hopOf(const Url& url)
{
    // The live site's www twin has the preview's pages, but the rules tell them apart.
    if (const Url crawled = m_standIn.onPreview(url); crawled != url)
        return changedHop(url, m_site.idOf(crawled));
    const UrlId id = m_site.idOf(url);
    if (id == UrlId::None)
        return m_site.crawl().scope.contains(url) ? changedHop(url, id) : storedHop(url, id);
    changeOf(id);
    const auto found = m_changed.find(id);
    return found == m_changed.end() ? storedHop(url, id) : found->second;
}

Hop Overlay::changedHop(const Url& url, UrlId id)
{
    const rules::Answer answer = m_change.rules.isEmpty() ? rules::Answer() : m_tester.answerTo(requestFor(url, id));
    if (m_listener && m_site[id].url == url)
        m_listener(id, answer);
    Hop hop = storedHop(url, id);
    const KnownUrl& known = m_site[id];
    std::vector<Directive> directives;
    applyAnswer(hop, answer);
    if (answer.kind == rules::Answer::Kind::Passed && hop.state != Hop::State::Uncertain && hop.redirect.isEmpty() &&
        !hop.isBroken())
        applyNoindex(hop, directives, answer);
    applyRobots(hop);
    if (!hop.changedBy || hop.state == Hop::State::Uncertain || known.listedBy.none())
        return hop;
    const PageSignals page{.url = url,
                           .status = hop.status,
                           .redirectKind =
                               hop.redirect.isEmpty() ? std::nullopt : std::optional(RedirectKind::HttpStatus),
                           .redirectTo = hop.redirect,
                           .directives = directives};
    for (const Engine engine : allEngines)
        hop.leavesIndexOf[indexOf(engine)] =
            known.listedBy[indexOf(engine)] &&
            verdictOnPage(engine, page, robotsAfter(url).ofEngines()).verdict != Verdict::Indexable;
    return hop;
}

void Overlay::applyAnswer(Hop& hop, const rules::Answer& answer) const
{
    using enum rules::Answer::Kind;
    const bool wasSeen = hop.state == Hop::State::Known;
    const auto answerWith = [&](int status, const Url& target, ChangeLine by) {
        if (!wasSeen || status != hop.status || target != hop.redirect)
            hop.changedBy = by;
        hop.state = Hop::State::Known;
        hop.status = status;
        hop.redirect = target;
        hop.reason = reasonOfReply({.status = status}, m_site.bot());
    };
    if (answer.kind == Unknown)
        return makeUncertain(hop, answer.uncertainty, answer.alternatives);
    if (answer.kind != Passed) {
        hop.rule = answer.rule;
        return answerWith(answer.status, asCrawled(answer.target), {ChangePart::Redirects, answer.line});
    }
    const bool wasMissing = wasSeen && (hop.status == 404 || hop.status == 410);
    // A script, and a file that was tested for, are taken to answer as they did, unless they may bring a missing page
    // back.
    if (const auto& rewrite = answer.rewrite;
        rewrite && (wasMissing ? !rewrite->isToScript || !rewrite->followsTestOfDisk
                               : !rewrite->isToScript && !rewrite->followsTestOfDisk))
        return makeUncertain(hop, {rules::Doubt::Rewritten, rewrite->line});
    if (const auto removed = m_change.removed.find(hop.id); removed != m_change.removed.end() && !wasMissing)
        answerWith(404, {}, {ChangePart::Removed, removed->second});
    if (hop.state == Hop::State::Known && hop.status == 404 && answer.missingPageLine > 0)
        makeUncertain(hop, {rules::Doubt::ErrorPage, answer.missingPageLine});
}

void Overlay::applyNoindex(Hop& hop, std::vector<Directive>& directives, const rules::Answer& answer) const
{
    const KnownUrl& known = m_site[hop.id];
    std::optional<ChangeLine> by;
    if (const auto line = m_change.noindex.find(hop.id); line != m_change.noindex.end()) {
        directives = parseMetaRobots("robots", "noindex");
        by = {ChangePart::Noindex, line->second};
    } else if (known.saysIndex) {
        directives = parseMetaRobots("robots", "index");
    }
    for (const rules::Answer::RobotsHeader& header : answer.robotsHeaders) {
        const std::vector<Directive> added = parseRobotsHeader(header.value);
        if (!by && (forbidsIndexing(added, m_site.bot()) || std::ranges::any_of(allEngines, [&](Engine engine) {
                        return forbidsIndexing(added, mainBotOf(engine));
                    })))
            by = {ChangePart::Redirects, header.line};
        directives.insert(directives.end(), added.begin(), added.end());
    }
    if (!by || known.reason == Reason::Noindex)
        return;
    hop.changedBy = by;
    hop.addsNoindex = true;
    if (const auto reason = reasonOfReply({.status = 200, .directives = directives}, m_site.bot()))
        hop.reason = reason;
}

void Overlay::applyRobots(Hop& hop) const
{
    if (!m_change.robots)
        return;
    const SiteRobots& robots = robotsAfter(hop.url);
    const BotSet before = std::exchange(hop.blockedFor, robots.botsKeptFrom(hop.url));
    if (const BotSet added = hop.blockedFor & ~before; before != hop.blockedFor) {
        hop.robotsLine = robots.decidingLine(hop.url, added.any() ? added : before & ~hop.blockedFor);
        hop.changedBy = hop.changedBy.value_or(ChangeLine{ChangePart::Robots, hop.robotsLine});
    }
}

Journey Overlay::follow(const Url& url)
{
    Journey journey{{hopOf(url)}};
    // A crawler stops at a target that it may not fetch.
    while (!journey.last().redirect.isEmpty() &&
           (journey.hops.size() == 1 || !journey.last().blockedFor[ownBotBit] || !m_site.crawl().settings.obeyRobots)) {
        const Url next = journey.last().redirect;
        journey.loops = journey.hops.size() > mostRehearsedHops ||
                        std::ranges::find(journey.hops, next, &Hop::url) != journey.hops.end();
        if (journey.loops)
            break;
        journey.hops.push_back(hopOf(next));
    }
    return journey;
}

} // namespace sitewalk
