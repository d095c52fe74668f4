#include "rules/rule_set.h"

#include "base/tr.h"

namespace sitewalk::rules {
namespace {

void visitRulesOf(const Block& block, const std::function<void(const Rule&)>& visit)
{
    for (const Rules* list : {&block.setup, &block.rewrites, &block.locations, &block.redirects, &block.access,
                              &block.requirements, &block.robotsHeaders, &block.unsupported}) {
        for (const Rule& rule : *list) {
            visit(rule);
            if (rule.body)
                visitRulesOf(*rule.body, visit);
        }
    }
}

} // namespace

Text Text::literal(std::string text)
{
    return {text, {{Part::Kind::Literal, std::move(text)}}};
}

Text Text::of(Part::Kind kind)
{
    return {{}, {{kind}}};
}

void Text::add(char literal)
{
    if (parts.empty() || parts.back().kind != Part::Kind::Literal)
        parts.emplace_back();
    parts.back().text += literal;
}

bool Text::has(Part::Kind kind) const
{
    return std::ranges::find(parts, kind, &Part::kind) != parts.end();
}

bool Text::isConstant() const
{
    return std::ranges::all_of(parts, [](const Part& part) { return part.kind == Part::Kind::Literal; });
}

void RuleSet::refuse(int line, const QString& message)
{
    remarks.push_back({line, Problem::Invalid, Severity::Error, message});
}

void RuleSet::noteUnsupported(int line, const QString& directive)
{
    remarks.push_back(
        {line, Problem::Unsupported, Severity::Warning,
         Tr::tr(
             "Sitewalk cannot tell what “%1” does, so the result is unknown for the URLs that it could touch. If it has no bearing on them, put a # before it.")
             .arg(directive.left(80))});
}

void RuleSet::noteAssumption(int line, const QString& message)
{
    remarks.push_back({line, Problem::Assumption, Severity::Notice, message});
}

void RuleSet::noteOtherFiles(int line)
{
    noteAssumption(
        line,
        Tr::tr(
            "This line decides which files are served. Sitewalk cannot see the server's disk, and takes them to be those of the crawl."));
}

void RuleSet::noteIndexFiles(int line, const std::vector<std::string>& names)
{
    if (std::ranges::none_of(names, [](const std::string& name) { return name.find("index.") != std::string::npos; }))
        noteOtherFiles(line);
}

void RuleSet::forEachRule(const std::function<void(const Rule&)>& visit) const
{
    visitRulesOf(main, visit);
    for (const Server& server : servers)
        visitRulesOf(server.block, visit);
    for (const auto& [name, lookup] : lookups)
        std::ranges::for_each(lookup.entries, visit);
}

} // namespace sitewalk::rules

namespace sitewalk {

template <>
const EnumLabels& enumLabels<rules::Dialect>()
{
    using enum rules::Dialect;
    static const EnumLabels labels{{Map, "map", Tr::tr("Redirect map")},
                                   {Apache, "apache", "Apache"},
                                   {Nginx, "nginx", "nginx"},
                                   {Netlify, "netlify", "Netlify"}};
    return labels;
}

template <>
const EnumLabels& enumLabels<rules::Problem>()
{
    using enum rules::Problem;
    static const EnumLabels labels{{Invalid, "invalid", Tr::tr("Invalid rule")},
                                   {Unsupported, "unsupported", Tr::tr("Unsupported directive")},
                                   {Assumption, "assumption", Tr::tr("Assumption")},
                                   {Loop, "loop", Tr::tr("Redirect loop")},
                                   {BrokenTarget, "broken-target", Tr::tr("Broken target")},
                                   {ToHomePage, "to-home", Tr::tr("Many pages to the home page")},
                                   {Shadowed, "shadowed", Tr::tr("Shadowed by another rule")},
                                   {DropsQuery, "drops-query", Tr::tr("Drops the query")},
                                   {Uncertain, "uncertain", Tr::tr("Result unknown")},
                                   {MatchesNothing, "matches-nothing", Tr::tr("Matches no URL")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<rules::Doubt>()
{
    using enum rules::Doubt;
    static const EnumLabels labels{
        {FileOnDisk, "file-on-disk", Tr::tr("Line %1 depends on the files and folders on the server's disk.")},
        {IndexFile, "index-file",
         Tr::tr("If this URL is served from an index file, such as index.html, line %1 catches that file too.")},
        {PathInfo, "path-info",
         Tr::tr("What line %1 leads to depends on which parts of the path are folders on the server's disk.")},
        {Unsupported, "unsupported", Tr::tr("Line %1 is not supported, and could touch this URL.")},
        {UnknownValue, "unknown-value", Tr::tr("Line %1 uses a value that the file does not give.")},
        {Visitor, "visitor", Tr::tr("Line %1 treats some visitors or search engines differently from others.")},
        {Module, "module", Tr::tr("Line %1 depends on how the server is installed.")},
        {SlowPattern, "slow-pattern",
         Tr::tr("The pattern in line %1 takes too long to match, and would slow the server down too.")},
        {TooManyCases, "too-many-cases", Tr::tr("From line %1 on, there are too many cases to try.")},
        {EngineNotOn, "engine-not-on", Tr::tr("Line %1 works only with “RewriteEngine On”, which the file lacks.")},
        {NoRewriteBase, "no-rewrite-base",
         Tr::tr(
             "Line %1 puts the site's folder on the server's disk into the redirect. Begin its target with a slash, or add “RewriteBase /”.")},
        {RedirectOverwritten, "redirect-overwritten",
         Tr::tr("The redirect in line %1 lacks the flag L, so a later rule overwrites its target.")},
        {OwnHostWithoutRedirect, "own-host",
         Tr::tr("Line %1 lacks the flag R, so Apache may serve its target without a redirect.")},
        {EndlessRewrite, "endless-rewrite",
         Tr::tr(
             "Line %1 rewrites its own result again and again. Apache then returns 500, unless that folder has rules of its own.")},
        {ErrorPage, "error-page", Tr::tr("The error page of line %1 may change the status or redirect.")},
        {BehindProxy, "behind-proxy",
         Tr::tr(
             "The server in line %1 does not listen for HTTPS. If a proxy passes HTTPS requests on to it as HTTP, they loop.")},
        {PatternInMap, "pattern-in-map",
         Tr::tr("Line %1 is a pattern, whose meaning depends on the program that reads the map.")},
        {NotEscaped, "not-escaped", Tr::tr("Line %1 may not match, because Netlify wants paths percent-encoded.")},
        {Rewritten, "rewritten",
         Tr::tr("Line %1 may serve this URL from another path without a redirect, so what it returns is not known.")}};
    return labels;
}

} // namespace sitewalk
