#include "export/redirect_rules.h"

#include "base/ascii.h"
#include "base/server_pattern.h"
#include "base/tr.h"
#include "export/url_spelling.h"
#include "url/percent.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace sitewalk {
namespace {

using LeftOutCause = LeftOutRedirect::Cause;

// What a rule tells requests apart by. It sees neither the scheme nor the port.
struct RequestKey {
    std::string host;
    std::string path;
    std::string query;

    static RequestKey of(const Url& url)
    {
        return {std::string(url.host()), comparablePath(url.path()), comparableQuery(url.query())};
    }
    auto operator<=>(const RequestKey&) const = default;
};

struct PlannedRedirect {
    Url from;
    Url to; // As the server will send it.
    std::string fragment;
    bool isTiedToHost = false;
    std::optional<LeftOutCause> leftOut = {};

    RequestMatch match() const { return from.query().empty() ? RequestMatch::AnyQuery : RequestMatch::WithQuery; }
    bool targetHasQuery() const { return to.pathAndQuery().size() > to.path().size(); }
    bool keepsQuery() const { return match() == RequestMatch::AnyQuery && !targetHasQuery(); }
};

// nginx has no way to escape a dollar sign, and Apache none to end a parameter with a backslash.
std::string spelledFor(WebServer server, const std::string& text)
{
    QString spelled = toQString(text).replace('\\', "%5C");
    return (server == WebServer::Nginx ? spelled.replace('$', "%24") : spelled).toStdString();
}

Url targetAsSent(WebServer server, const Url& target)
{
    std::string text = spelledFor(server, target.text());
    // Apache drops it, so a redirect that only adds one would loop.
    while (server == WebServer::Apache && !target.query().empty() && text.ends_with('&'))
        text.pop_back();
    return Url::parse(text).value_or(target);
}

QString nginxConditionOf(const PlannedRedirect& rule)
{
    const QString host = rule.isTiedToHost ? serverPatternFor(rule.from.host()) : QString();
    return nginxRequestPattern(host + patternOfSpellings(rule.from), rule.match());
}

QString nginxTargetOf(const PlannedRedirect& rule)
{
    return rule.to.toString() + (rule.keepsQuery() ? "$is_args$args" : "") + toQString(rule.fragment);
}

// Never a location: that would catch internal redirects too, and clash with one that the site has.
QString nginxRuleOf(const PlannedRedirect& rule)
{
    return QString("if (%1 ~ \"%2\") { return 301 \"%3\"; }\n")
        .arg(rule.isTiedToHost ? "$old_url" : "$request_uri", nginxConditionOf(rule), nginxTargetOf(rule));
}

QString apacheConditionOf(const PlannedRedirect& rule)
{
    return apacheRequestPattern(patternOfSpellings(rule.from), rule.match());
}

// The brace is escaped because Apache replaces "${NAME}" before mod_rewrite sees the line.
QString apacheTargetOf(const PlannedRedirect& rule)
{
    return toQString(rule.to.text() + rule.fragment).replace('%', "\\%").replace('$', "\\$").replace('{', "\\{");
}

QString apacheRuleOf(const PlannedRedirect& rule)
{
    QString text;
    if (rule.isTiedToHost)
        text += "RewriteCond %{HTTP_HOST} ^" + serverPatternFor(rule.from.host()) + "(:|$) [NC]\n";
    // Apache would put the request's query after the fragment.
    const bool dropsQuery = !rule.targetHasQuery() && (!rule.keepsQuery() || !rule.fragment.empty());
    return text + "RewriteCond %{THE_REQUEST} " + apacheConditionOf(rule) + "\nRewriteRule ^ " + apacheTargetOf(rule) +
           (dropsQuery ? " [R=301,L,NE,QSD]\n" : " [R=301,L,NE]\n");
}

bool hasUsableHost(const Url& url)
{
    static const QRegularExpression name(R"(^([\w.-]{1,255}|\[[0-9a-f:]+\])$)");
    return name.match(toQString(url.host())).hasMatch();
}

bool isRefusedBeforeRules(WebServer server, std::string_view path)
{
    constexpr std::size_t longestFileName = 255;
    constexpr std::size_t longestFilePath = 3800; // Of 4,096, which must hold the document root too.
    for (std::size_t at = path.find('%'); at != std::string_view::npos; at = path.find('%', at + 1)) {
        const std::string_view escape = path.substr(at, 3);
        if (!startsWithEscape(escape) || escape == "%00" ||
            (server == WebServer::Apache && ascii::equalsIgnoringCase(escape, "%2f")))
            return true;
    }
    // Apache looks for the file before it runs .htaccess.
    return server == WebServer::Apache &&
           (percentDecoded(path.substr(1, path.find('/', 1) - 1)).size() > longestFileName ||
            percentDecoded(path).size() > longestFilePath);
}

std::optional<LeftOutCause> obstacleTo(WebServer server, const PlannedRedirect& rule)
{
    if (!hasUsableHost(rule.from) || !hasUsableHost(rule.to))
        return LeftOutCause::BadHost;
    const bool fits =
        server == WebServer::Nginx
            ? std::max(nginxConditionOf(rule).size(), nginxTargetOf(rule).size()) <= longestNginxParameter
            : std::max(apacheConditionOf(rule).size(), apacheTargetOf(rule).size()) <= longestApacheParameter;
    if (!fits)
        return LeftOutCause::TooLong;
    return isRefusedBeforeRules(server, rule.from.path()) ? std::optional(LeftOutCause::NeverReached) : std::nullopt;
}

// The first redirect of a URL counts.
std::vector<PlannedRedirect> planRedirects(WebServer server, const std::vector<RedirectRule>& rules, const Url& site)
{
    std::set<std::string> pathsReachedOnOtherHosts;
    for (const RedirectRule& rule : rules) {
        if (rule.to.host() != site.host())
            pathsReachedOnOtherHosts.insert(comparablePath(rule.to.path()));
    }
    std::vector<PlannedRedirect> plan;
    std::map<RequestKey, const RedirectRule*> firstOf;
    for (const RedirectRule& rule : rules) {
        const auto [first, isNew] = firstOf.try_emplace(RequestKey::of(rule.from), &rule);
        if (!isNew && first->second->to == rule.to && first->second->fragment == rule.fragment)
            continue;
        PlannedRedirect planned{.from = rule.from,
                                .to = targetAsSent(server, rule.to),
                                .fragment = spelledFor(server, rule.fragment),
                                // This very server may answer for that other host.
                                .isTiedToHost = rule.from.host() != site.host() ||
                                                pathsReachedOnOtherHosts.contains(first->first.path)};
        planned.leftOut = isNew ? obstacleTo(server, planned) : LeftOutCause::Conflicts;
        plan.push_back(std::move(planned));
    }
    // The narrowest first, for the first rule that matches decides.
    std::ranges::stable_sort(plan, {}, [&](const PlannedRedirect& rule) {
        return std::pair(rule.from.host() == site.host(), rule.match() == RequestMatch::AnyQuery);
    });
    return plan;
}

// Follows the rules as a browser would, and leaves out those of each circle. False if there was none.
bool leaveOutLoops(std::vector<PlannedRedirect>& plan, const std::map<RequestKey, RequestKey>& existing)
{
    std::map<RequestKey, PlannedRedirect*> ruleFor;
    for (PlannedRedirect& rule : plan) {
        if (!rule.leftOut)
            ruleFor[RequestKey::of(rule.from)] = &rule;
    }
    bool hasFoundLoop = false;
    std::set<RequestKey> followed;
    for (const auto& start : ruleFor) {
        std::vector<std::pair<RequestKey, PlannedRedirect*>> trail; // No rule where the server redirects by itself.
        RequestKey request = start.first;
        while (followed.insert(request).second) {
            const auto found =
                ruleFor.find(ruleFor.contains(request) ? request : RequestKey{request.host, request.path});
            if (found == ruleFor.end()) {
                if (!existing.contains(request))
                    break;
                trail.emplace_back(std::exchange(request, existing.at(request)), nullptr);
                continue;
            }
            RequestKey next = RequestKey::of(found->second->to);
            if (found->second->keepsQuery())
                next.query = request.query;
            trail.emplace_back(std::exchange(request, std::move(next)), found->second);
        }
        const std::ranges::subrange circle(
            std::ranges::find_if(trail, [&](const auto& taken) { return taken.first == request; }), trail.end());
        const bool isOfRulesAlone =
            std::ranges::all_of(circle, [](const auto& step) { return step.second != nullptr; });
        for (const auto& step : circle) {
            if (step.second) {
                step.second->leftOut = isOfRulesAlone ? LeftOutCause::Loops : LeftOutCause::LoopsWithServer;
                hasFoundLoop = true;
            }
        }
    }
    return hasFoundLoop;
}

QString openingLinesFor(WebServer server, const std::vector<PlannedRedirect>& plan)
{
    if (server == WebServer::Apache)
        return "# " + Tr::tr("For .htaccess, above any other rewrite rules.") + "\nRewriteEngine On\n";
    const bool namesHosts =
        std::ranges::any_of(plan, [](const PlannedRedirect& rule) { return rule.isTiedToHost && !rule.leftOut; });
    return "# " + Tr::tr("For the server block.") + (namesHosts ? "\nset $old_url $host$request_uri;\n" : "\n");
}

} // namespace

QString LeftOutRedirect::sentence() const
{
    // Even a comment must fit the server's buffer, and Apache continues one that ends in a backslash.
    constexpr qsizetype longestShown = 200;
    QString url = from.withoutUserInfo().toString().replace('\\', "%5C");
    if (url.size() > longestShown)
        url = url.left(longestShown) + "…";
    switch (cause) {
    case Cause::Conflicts:
        return Tr::tr("Left out, because an earlier rule redirects the same URL elsewhere: %1").arg(url);
    case Cause::TooLong:
        return Tr::tr("Left out, because it or its target is too long for the server's configuration: %1").arg(url);
    case Cause::BadHost:
        return Tr::tr("Left out, because it or its target has an invalid host name: %1").arg(url);
    case Cause::NeverReached:
        return Tr::tr("Left out, because the server rejects this URL before it runs any rule: %1").arg(url);
    case Cause::LoopsWithServer:
        return Tr::tr("Left out, because the server redirects its target back to it: %1").arg(url);
    case Cause::Loops:
        break;
    }
    return Tr::tr("Left out, because it would loop: %1").arg(url);
}

ServerRedirects redirectsFor(WebServer server, const std::vector<RedirectRule>& rules, const Url& site,
                             const std::vector<RedirectRule>& existing)
{
    std::vector<PlannedRedirect> plan = planRedirects(server, rules, site);
    std::map<RequestKey, RequestKey> existingByKey;
    for (const RedirectRule& redirect : existing) {
        // One from http to https says nothing of what happens there.
        if (RequestKey::of(redirect.from) != RequestKey::of(redirect.to))
            existingByKey.emplace(RequestKey::of(redirect.from), RequestKey::of(redirect.to));
    }
    // Without the rule for a query, that of its path takes the request, and may close another circle.
    while (leaveOutLoops(plan, existingByKey)) {
    }
    ServerRedirects result{openingLinesFor(server, plan)};
    for (const PlannedRedirect& rule : plan) {
        if (rule.leftOut) {
            result.leftOut.push_back({rule.from, *rule.leftOut});
            result.text += "# " + result.leftOut.back().sentence() + '\n';
        } else {
            result.text += server == WebServer::Nginx ? nginxRuleOf(rule) : apacheRuleOf(rule);
            ++result.written;
        }
    }
    return result;
}

} // namespace sitewalk
