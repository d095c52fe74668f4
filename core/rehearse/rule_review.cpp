#include "rehearse/rule_review.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "rules/written_redirect.h"
#include "url/typed_address.h"

namespace sitewalk {
namespace {

using rules::Problem;

constexpr qint64 manyPagesToHome = 3;
constexpr std::string_view campaignQuery = "utm_source=newsletter";

// Those that keep prying eyes out are expected to match no page.
bool isMeantForPages(const rules::Rule& rule)
{
    const bool isEntryOfMap = rule.kind == rules::Rule::Kind::Set && !rule.assignments.empty() &&
                              rule.target.written.find('/') != std::string::npos;
    return !rule.has(rules::Flag::IsImplied) &&
           (isEntryOfMap || (rule.answers() && (rules::isRedirecting(rule.status) || rule.status == 410)));
}

// Such a rule is written for one query, and drops it on purpose.
bool looksAtQuery(const rules::Answer& answer)
{
    using enum rules::Part::Kind;
    const auto isOfQuery = [](const rules::Test& test) {
        const bool isOfTarget = test.subject.has(RawTarget) || test.subject.has(RequestLine);
        return test.subject.has(Query) || test.subject.has(Argument) ||
               (isOfTarget && test.value.find('=') != std::string::npos);
    };
    return std::ranges::any_of(answer.applied, [&](const rules::Rule* rule) {
        return isOfQuery(rule->pattern) || std::ranges::any_of(rule->conditions, isOfQuery);
    });
}

bool dropsQuery(std::string_view query, const rules::Answer& answer)
{
    return answer.kind == rules::Answer::Kind::Redirect && !query.empty() &&
           answer.target.query().find(query.substr(0, query.find('='))) == std::string_view::npos &&
           !looksAtQuery(answer);
}

} // namespace

void RuleReview::noteAnswer(UrlId url, const rules::Answer& answer)
{
    for (const rules::Rule* rule : answer.applied)
        m_uses[rule].applied.add(url);
    if (!answer.applied.empty())
        m_takenBy.emplace_back(url, answer.line > 0 ? answer.line : answer.applied.back()->line);
    if (answer.rewrite && answer.rewrite->isToScript && !answer.rewrite->followsTestOfDisk)
        m_handedToScripts[answer.rewrite->line].add(url);
    if (!answer.rule || answer.kind == rules::Answer::Kind::Passed)
        return;
    Use& use = m_uses[answer.rule];
    use.answered.add(url);
    if (dropsQuery(m_site[url].url.query(), answer))
        use.lostQueries.add(url);
    if (answer.rule->has(rules::Flag::NeedsFileGone) && m_site[url].status == 200 && !m_change.removed.contains(url))
        use.livePages.add(url);
}

std::vector<ChangeRemark> RuleReview::remarks(Overlay& overlay, const Effects& effects, const Cancel& cancel)
{
    reviewEffects(effects);
    tryOtherOrigins(overlay);
    for (const auto& [line, handed] : m_handedToScripts)
        add(line, Problem::Assumption, Severity::Notice,
            Tr::tr(
                "This line has %1 served without a redirect, by a script or by the server itself. Sitewalk assumes that it returns what the crawl saw.")
                .arg(shown(handed.example)),
            handed.count);
    std::vector<const rules::Rule*> unused;
    m_change.rules.forEachRule([&](const rules::Rule& rule) {
        if (const auto use = m_uses.find(&rule); use != m_uses.end())
            reviewUsed(overlay, rule, use->second);
        else if (isMeantForPages(rule))
            unused.push_back(&rule);
    });
    if (unused.empty())
        return std::move(m_remarks);
    findShadowed(overlay, unused, cancel);
    const bool isMap = m_change.rules.dialect == rules::Dialect::Map;
    std::map<int, QString> sources;
    for (const rules::WrittenRedirect& written :
         isMap ? std::vector<rules::WrittenRedirect>() : redirectsWrittenIn(m_change.rules)) {
        if (!written.skipped && written.host.isEmpty())
            sources.emplace(written.line, written.source);
    }
    for (auto rule = unused.begin(); rule != unused.end() && !cancel.requested(); ++rule) {
        const QString source = isMap ? toQString((*rule)->pattern.subject.written) : sources[(*rule)->line];
        reviewUnused(overlay, **rule, source.isEmpty() ? std::nullopt : resolveTypedReference(source, m_site.home()));
    }
    return std::move(m_remarks);
}

// The rules that lead to the one host and scheme match no URL of a site that links well, and are needed all the same.
void RuleReview::tryOtherOrigins(Overlay& overlay)
{
    const Url home = overlay.requestFor(m_site.home(), UrlId::None).url;
    const std::string host(home.hostAndPort());
    const std::string twin = host.starts_with("www.") ? host.substr(4) : "www." + host;
    for (const std::string scheme : {"http://", "https://"}) {
        for (const auto& url : {Url::parse(scheme + host + '/'), Url::parse(scheme + twin + '/')}) {
            for (const rules::Rule* rule : url && url->origin() != home.origin()
                                               ? overlay.tester().answerTo({*url}).applied
                                               : std::vector<const rules::Rule*>())
                m_uses.try_emplace(rule);
        }
    }
    if (!overlay.tester().reachesServer({home}))
        add(m_change.rules.servers.front().line, Problem::MatchesNothing, Severity::Warning,
            Tr::tr(
                "No server block of this file is for %1. If you crawled a preview, set “Stands for” to the live site, and crawl again.")
                .arg(toQString(home.origin())));
}

void RuleReview::reviewEffects(const Effects& effects)
{
    struct Outcomes {
        Tally loops;
        Tally broken;
        Tally atHome;
        Tally unknown;
        QString doubt;
    };
    std::map<int, Outcomes> ofLines;
    qint64 atHome = 0;
    for (const Effect& effect : effects.ofUrls) {
        if (effect.cause.part != ChangePart::Redirects)
            continue;
        Outcomes& outcomes = ofLines[effect.cause.line];
        if (effect.kind == UrlEffect::Loop) {
            outcomes.loops.add(effect.url);
        } else if (effect.kind == UrlEffect::Unknown) {
            outcomes.doubt = outcomes.unknown.count == 0 ? effect.why : outcomes.doubt;
            outcomes.unknown.add(effect.url);
        } else if (effect.kind == UrlEffect::Redirected && effect.endsBroken) {
            outcomes.broken.add(effect.url);
        } else if (effect.endsAtHomePage) {
            outcomes.atHome.add(effect.url);
            ++atHome;
        }
    }
    for (const auto& [line, outcomes] : ofLines) {
        const auto report = [&, at = line](const Tally& tally, Problem problem, Severity severity,
                                           const QString& text) {
            if (tally.count > 0)
                add(at, problem, severity, text.arg(shown(tally.example)), tally.count);
        };
        report(outcomes.loops, Problem::Loop, Severity::Error, Tr::tr("The redirects of %1 would never end."));
        report(outcomes.broken, Problem::BrokenTarget, Severity::Error,
               Tr::tr("%1 would be redirected to a URL that is broken."));
        if (atHome >= manyPagesToHome)
            report(
                outcomes.atHome, Problem::ToHomePage, Severity::Warning,
                Tr::tr(
                    "%1 would lead to the home page, as would other pages. Search engines may take that for a soft 404, so send each page to its successor, or return 410."));
        if (outcomes.unknown.count > 0)
            add(line, Problem::Uncertain, Severity::Warning, shown(outcomes.unknown.example) + ": " + outcomes.doubt,
                outcomes.unknown.count);
    }
}

void RuleReview::findShadowed(Overlay& overlay, const std::vector<const rules::Rule*>& unused, const Cancel& cancel)
{
    const rules::RuleChoice wanted(unused.begin(), unused.end());
    for (auto taken = m_takenBy.begin(); taken != m_takenBy.end() && !cancel.requested(); ++taken) {
        const auto [url, line] = *taken;
        for (const rules::Rule* rule :
             overlay.tester().rulesMatchingAlone(overlay.requestFor(m_site[url].url, url), wanted)) {
            Use& use = m_uses[rule];
            use.shadowingLine = use.shadowed.count == 0 ? line : use.shadowingLine;
            use.shadowed.add(url);
        }
    }
}

void RuleReview::reviewUsed(Overlay& overlay, const rules::Rule& rule, const Use& use)
{
    if (use.livePages.count > 0)
        add(rule.line, Problem::Assumption, Severity::Warning,
            Tr::tr(
                "Netlify passes this rule over while a file is published at the path, as at %1. The rehearsal takes that file to be deleted. If it stays, write “!” after the status.")
                .arg(shown(use.livePages.example)),
            use.livePages.count);
    if (use.lostQueries.count > 0)
        return add(rule.line, Problem::DropsQuery, Severity::Warning,
                   Tr::tr("The redirect drops the query of %1.").arg(shown(use.lostQueries.example)),
                   use.lostQueries.count);
    // Links in mail and advertisements have a query that no crawl sees.
    const Url& example = m_site[use.answered.example].url;
    if (!isMeantForPages(rule) || example.isEmpty() || !example.query().empty())
        return;
    const Url tagged = *example.resolve('?' + std::string(campaignQuery));
    if (const rules::Answer answer = overlay.tester().answerTo(overlay.requestFor(tagged, UrlId::None));
        answer.rule == &rule && dropsQuery(campaignQuery, answer))
        add(rule.line, Problem::DropsQuery, Severity::Notice,
            Tr::tr("The redirect drops any query, so campaign tags such as utm_source are lost."));
}

void RuleReview::reviewUnused(Overlay& overlay, const rules::Rule& rule, const std::optional<Url>& source)
{
    const QString shadowed = Tr::tr("This rule never applies, because line %1 takes its URLs first, such as %2.");
    if (const Use& use = m_uses[&rule]; use.shadowed.count > 0)
        return add(rule.line, Problem::Shadowed, Severity::Warning,
                   shadowed.arg(QString::number(use.shadowingLine), shown(use.shadowed.example)), use.shadowed.count);
    // The project need not know a URL that the rule spells out.
    if (source) {
        const Journey journey = overlay.follow(overlay.asCrawled(*source));
        const QString path = toQString(source->pathAndQuery());
        const rules::Rule* taker = journey.first().rule;
        if (taker && taker->line != rule.line)
            return add(rule.line, Problem::Shadowed, Severity::Warning,
                       shadowed.arg(QString::number(taker->line), path));
        if (taker && journey.loops)
            return add(rule.line, Problem::Loop, Severity::Error,
                       Tr::tr("The redirects of %1 would never end.").arg(path));
        if (taker && journey.redirects() && journey.last().isBroken())
            return add(rule.line, Problem::BrokenTarget, Severity::Error,
                       Tr::tr("%1 would be redirected to a URL that is broken.").arg(path));
    }
    const QString why = whyNothingMatches(rule);
    add(rule.line, Problem::MatchesNothing, why.isEmpty() ? Severity::Notice : Severity::Warning,
        why.isEmpty() ? Tr::tr("No URL that the project knows matches this rule. It may be mistyped or outdated.")
                      : why);
}

// Empty unless it is one of the usual mistakes.
QString RuleReview::whyNothingMatches(const rules::Rule& rule) const
{
    const rules::RuleSet& set = m_change.rules;
    const rules::Test& test = rule.pattern;
    const std::string_view pattern = set.dialect == rules::Dialect::Netlify ? test.subject.written : test.value;
    const bool isRewriteRule = test.subject.isOnly(rules::Part::Kind::RewrittenPath);
    const bool isOfPath = isRewriteRule || test.subject.isOnly(rules::Part::Kind::Path);
    const bool isRegex = test.kind == rules::Test::Kind::Matches && set.dialect != rules::Dialect::Netlify;
    if (set.dialect == rules::Dialect::Map)
        return {};
    if (isRewriteRule && set.engine == rules::RuleSet::Engine::Off)
        return Tr::tr("This rule is switched off by “RewriteEngine Off”.");
    if (isRewriteRule && set.servers.empty() && pattern.starts_with("^/") && !pattern.starts_with("^/?") &&
        !pattern.starts_with("^/*"))
        return Tr::tr(
            "This rule can never match: in .htaccess, the path that RewriteRule sees has no slash at its start.");
    if ((isOfPath || set.dialect == rules::Dialect::Netlify) && pattern.find('?') < pattern.find('=') &&
        pattern.find('=') != std::string_view::npos && (!isRegex || pattern.find("(?") == std::string_view::npos))
        return Tr::tr("This rule can never match: it sees only the path, so the query needs a test of its own.");
    if (isOfPath && pattern.find('%') != std::string_view::npos)
        return Tr::tr(
            "This rule sees the path decoded, so write its characters themselves in place of escapes such as %20.");
    if (isOfPath && pattern.find("://") != std::string_view::npos)
        return Tr::tr("This rule can never match: it sees only the path, without the scheme and the host.");
    return {};
}

void RuleReview::add(int line, Problem problem, Severity severity, const QString& message, qint64 urls)
{
    m_remarks.push_back({{ChangePart::Redirects, line}, problem, severity, message, urls});
}

QString RuleReview::shown(UrlId url) const
{
    const Url& known = m_site[url].url;
    return known.origin() == m_site.home().origin() ? toQString(known.pathAndQuery()) : known.toString();
}

} // namespace sitewalk
