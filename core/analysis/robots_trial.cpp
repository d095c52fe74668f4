#include "analysis/robots_trial.h"

#include "analysis/link_tables.h"
#include "base/ascii.h"
#include "base/pattern_index.h"
#include "base/tr.h"
#include "project/batch.h"
#include "robots/pattern.h"

#include <QLocale>

#include <map>

namespace sitewalk {

template <>
const EnumLabels& enumLabels<RobotsChange>()
{
    static const EnumLabels labels{{RobotsChange::NewlyBlocked, "newly-blocked", Tr::tr("Newly blocked"), Tone::Bad},
                                   {RobotsChange::Unreachable, "unreachable", Tr::tr("Cut off"), Tone::Caution},
                                   {RobotsChange::NewlyAllowed, "newly-allowed", Tr::tr("Newly allowed"), Tone::Good}};
    return labels;
}

RobotsTrial::RobotsTrial(Database& database, const CrawlRecord& crawl)
    : m_origin((crawl.homeUrl.isEmpty() ? crawl.startUrl : crawl.homeUrl).origin()),
      m_graph(loadLinkGraph(database, crawl))
{
    if (Statement stored = database.run("SELECT status, content FROM robots_files WHERE crawl_id = ? AND origin = ?",
                                        crawl.id, m_origin);
        stored.next()) {
        m_storedStatus = stored.get<std::optional<int>>(0);
        m_stored = stored.get<QByteArray>(1);
    }
    if (!crawl.settings.robotsText.trimmed().isEmpty())
        m_caveat = Tr::tr("Compared with the rules that replaced robots.txt in the crawl, not with the live file.");
    // What was not fetched has no type, so its name has to tell.
    Statement rows = database.run(
        "SELECT url, url_id, outcome = ?, queue_flags & ? AND coalesce(content_type = 'text/css' OR content_type LIKE '%script', "
        "url || '?' LIKE '%.css?%' OR url || '?' LIKE '%.js?%'), "
        "EXISTS (SELECT 1 FROM sitemap_entries s WHERE s.crawl_id = v.crawl_id AND s.url_id = v.url_id) "
        "FROM visits v JOIN urls ON urls.id = url_id WHERE crawl_id = ? AND internal AND url_id < ?",
        Outcome::Blocked, Discovery::AsResource, crawl.id, m_graph.urlCount());
    for (const std::string root = m_origin + '/'; rows.next();) {
        auto url = rows.get<std::string>(0);
        const bool isHere = url.starts_with(root);
        m_targets.push_back(
            {std::move(url), rows.get<UrlId>(1), isHere, rows.get<bool>(2), rows.get<bool>(3), rows.get<bool>(4)});
    }
}

std::vector<RobotsTrial::Difference> RobotsTrial::compare(std::string_view draft, const Bot& bot,
                                                          const Cancel& cancel) const
{
    const RobotsRules oldRules = RobotsRules::ofReply(m_storedStatus, view(m_stored), bot);
    const RobotsRules newRules(draft, bot);
    LinkGraph before = m_graph;
    LinkGraph after = m_graph;
    std::vector<const Target*> openInBoth;
    std::vector<Difference> differences;
    for (const Target& target : m_targets) {
        if (cancel.requested())
            return {};
        const RobotsVerdict verdict =
            target.obeysThisFile ? newRules.checkPath(pathOf(target)) : RobotsVerdict{!target.wasBlocked};
        const bool wasAllowed = target.obeysThisFile ? oldRules.checkPath(pathOf(target)).allowed : !target.wasBlocked;
        if (!wasAllowed)
            before.remove(target.id);
        if (!verdict.allowed)
            after.remove(target.id);
        if (wasAllowed && verdict.allowed)
            openInBoth.push_back(&target);
        if (wasAllowed != verdict.allowed)
            differences.push_back({&target, verdict.allowed ? RobotsChange::NewlyAllowed : RobotsChange::NewlyBlocked,
                                   verdict.decidedBy ? verdict.decidedBy->line : 0});
    }
    if (differences.empty())
        return differences;
    const ClickPaths pathsBefore = shortestClickPaths(before, NofollowLinks::Skipped);
    const ClickPaths pathsAfter = shortestClickPaths(after, NofollowLinks::Skipped);
    for (const Target* target : openInBoth) {
        if (pathsBefore.reaches(target->id) && !pathsAfter.reaches(target->id))
            differences.push_back({target, RobotsChange::Unreachable});
    }
    std::ranges::stable_sort(differences, {}, &Difference::change);
    return differences;
}

std::vector<int> RobotsTrial::linesThatMatchNoUrl(std::string_view draft, const Cancel& cancel) const
{
    struct Rule {
        int line;
        std::string pattern;
        bool isUsed = false;
    };
    std::vector<Rule> rules;
    PatternIndex index;
    for (const RobotsLine& line : readRobotsLines(draft, RobotsDialect::Google)) {
        if (line.isRule() && (line.value.starts_with('/') || line.value.starts_with('*'))) {
            rules.push_back({line.number, comparableSpelling(line.value, RobotsDialect::Google)});
            index.add(rules.back().pattern);
        }
    }
    for (const Target& target : m_targets) {
        if (cancel.requested())
            return {};
        if (!target.obeysThisFile)
            continue;
        const std::string path = comparableSpelling(pathOf(target), RobotsDialect::Google);
        for (const std::uint32_t candidate : index.candidatesFor(path)) {
            Rule& rule = rules[candidate];
            rule.isUsed = rule.isUsed || matchesRobotsPattern(rule.pattern, path);
        }
    }
    std::vector<int> lines;
    for (const Rule& rule : rules) {
        if (!rule.isUsed)
            lines.push_back(rule.line);
    }
    return lines;
}

std::vector<LintFinding> RobotsTrial::findBlockedCode(std::string_view draft) const
{
    struct Blocked {
        const Target* example;
        Engine engine;
        qint64 count = 0;
    };
    std::map<int, Blocked> byLine;
    for (const Engine engine : allEngines) {
        const RobotsRules rules(draft, mainBotOf(engine));
        for (const Target& target : m_targets) {
            if (const RobotsVerdict verdict =
                    target.isCode && target.obeysThisFile ? rules.checkPath(pathOf(target)) : RobotsVerdict();
                !verdict.allowed) {
                Blocked& blocked = byLine.try_emplace(verdict.decidedBy->line, Blocked{&target, engine}).first->second;
                blocked.count += blocked.engine == engine ? 1 : 0;
            }
        }
    }
    std::vector<LintFinding> findings;
    findings.reserve(byLine.size());
    for (const auto& [line, blocked] : byLine) {
        findings.push_back(
            {line, LintProblem::BlockedResource, Severity::Warning,
             Tr::tr(
                 "Without style sheets and scripts a search engine cannot see pages as visitors do. This rule keeps %1 from %2 of them, such as %3.")
                 .arg(enumEntry(blocked.engine).label, QLocale().toString(blocked.count),
                      toQString(pathOf(*blocked.example)))});
    }
    return findings;
}

std::vector<LintFinding> RobotsTrial::lint(std::string_view draft, const Cancel& cancel) const
{
    std::vector<LintFinding> findings = findBlockedCode(draft);
    for (const int line : linesThatMatchNoUrl(draft, cancel)) {
        findings.push_back(
            {line, LintProblem::UnusedRule, Severity::Notice,
             Tr::tr(
                 "This rule matches no URL that the crawl found. It may be mistyped or outdated, or guard what nothing links to.")});
    }
    return findings;
}

} // namespace sitewalk
