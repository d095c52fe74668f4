#include "robots/robots_lint.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"
#include "robots/line_lint.h"
#include "robots/robots_agents.h"
#include "robots/robots_rules.h"

#include <set>

namespace sitewalk {
namespace {

constexpr std::ptrdiff_t mostYandexRules = 2048;

bool isHtmlPage(const std::vector<std::string_view>& lines)
{
    const auto first =
        std::ranges::find_if_not(lines, [](std::string_view line) { return ascii::trimmed(line).empty(); });
    const auto opens = [&](std::string_view tag) { return ascii::startsWithIgnoringCase(ascii::trimmed(*first), tag); };
    return first != lines.end() &&
           std::ranges::any_of(std::array{"<!doctype", "<html", "<head", "<body", "<?xml", "<!--", "<script", "<meta",
                                          "<title", "<pre", "<div", "<br", "<p>", "<h1"},
                               opens);
}

class FileLint {
public:
    explicit FileLint(std::string_view bytes)
        : m_bytes(bytes),
          m_texts(splitRobotsLines(bytes)),
          m_lines(readRobotsLines(bytes, RobotsDialect::Google)),
          m_groups(groupRobotsLines(m_lines))
    {
    }

    std::vector<LintFinding> run()
    {
        if (unicodeEncodingOf(m_bytes).value_or(Encoding()).isUtf16())
            return {{1, LintProblem::NotUtf8, Severity::Error,
                     Tr::tr("This file is saved as UTF-16, in which crawlers find no rule at all. Save it as UTF-8.")}};
        if (isHtmlPage(m_texts))
            return {
                {1, LintProblem::HtmlPage, Severity::Error,
                 Tr::tr(
                     "This is an HTML page, not a robots.txt. Crawlers obey only those lines of it that read as rules.")}};
        if (m_bytes.starts_with("{\\rtf") || m_bytes.starts_with("PK\3\4"))
            return {{1, LintProblem::NotUtf8, Severity::Error,
                     Tr::tr("This is a word processor's document. Save it as plain text in UTF-8.")}};
        checkSize();
        for (std::size_t index = 0; index < m_texts.size(); ++index) {
            if (auto found = lintRobotsLine(m_texts[index]))
                m_findings.emplace_back(std::move(*found)).line = static_cast<int>(index) + 1;
        }
        checkRulesBeforeGroups();
        for (const RobotsGroup group : m_groups)
            checkAgents(group);
        checkCancelledWildcard();
        std::ranges::stable_sort(m_findings, {},
                                 [](const LintFinding& finding) { return std::pair(finding.line, finding.severity); });
        return std::move(m_findings);
    }

private:
    void checkSize()
    {
        if (m_bytes.size() > robotsSizeLimit) {
            m_findings.push_back(
                {static_cast<int>(m_texts.size()), LintProblem::TooLarge, Severity::Error,
                 Tr::tr(
                     "The file passes 500 KiB in this line. Google reads no further, and Yandex is reported to ignore the whole file.")});
        }
        if (std::ranges::count_if(m_lines, &RobotsLine::isRule) > mostYandexRules)
            m_findings.push_back({1, LintProblem::TooLarge, Severity::Warning,
                                  Tr::tr("Yandex counts more than 2,048 rules as an error.")});
    }

    void checkRulesBeforeGroups()
    {
        for (const RobotsLine& line : m_lines) {
            if (line.key == RobotsKey::UserAgent)
                return;
            if (line.isRule())
                m_findings.push_back(
                    {line.number, LintProblem::RuleOutsideGroup, Severity::Error,
                     Tr::tr("No valid User-agent line stands above this rule, so crawlers ignore it.")});
        }
    }

    bool hasBlankLineBetween(const RobotsLine& first, const RobotsLine& second) const
    {
        return std::any_of(m_texts.begin() + first.number, m_texts.begin() + second.number - 1,
                           [](std::string_view text) { return ascii::trimmed(text).empty(); });
    }

    void checkAgents(RobotsGroup group)
    {
        const auto firstRule = std::ranges::find_if(group, &RobotsLine::isRule);
        if (firstRule == group.end())
            return;
        for (auto line = group.begin() + 1; line != firstRule; ++line) {
            const RobotsLine& before = *(line - 1);
            // Long lists of unwanted bots have blank lines in them on purpose, but no "*".
            const bool looksLikeNewGroup =
                before.key != RobotsKey::UserAgent ||
                (isWildcardAgent(before.value) != isWildcardAgent(line->value) && hasBlankLineBetween(before, *line));
            if (line->key != RobotsKey::UserAgent || !looksLikeNewGroup)
                continue;
            m_findings.push_back(
                {line->number, LintProblem::GroupsMerged, Severity::Error,
                 Tr::tr(
                     "Only Allow or Disallow ends a group, so the rules below also hold for “%1” in line %2. To part the groups, put an empty “Disallow:” above this line.")
                     .arg(toQString(group.front().value), QString::number(group.front().number))});
        }
        if ((firstRule - 1)->key == RobotsKey::UserAgent && hasBlankLineBetween(*(firstRule - 1), *firstRule) &&
            bestAgentRank(group, mainBotOf(Engine::Yandex))) {
            m_findings.push_back(
                {firstRule->number, LintProblem::BlankLineInGroup, Severity::Notice,
                 Tr::tr(
                     "Yandex allows no blank line between User-agent and its rules, and reports them as rules without a User-agent.")});
        }
    }

    // For each rule of the group for "*", a path that it forbids.
    std::vector<std::pair<std::string, const RobotsLine*>> pathsClosedToAll() const
    {
        const Bot stranger{.dialect = RobotsDialect::Google};
        const RobotsRules rules(m_bytes, stranger);
        std::vector<std::pair<std::string, const RobotsLine*>> paths;
        for (const RobotsLine& line : m_lines) {
            std::string path = (line.value.starts_with('*') ? "/" : "") + line.value.substr(0, line.value.find('$'));
            std::ranges::replace(path, '*', '~');
            if (line.key == RobotsKey::Disallow && path.starts_with('/') && paths.size() < 200 &&
                rules.checkPath(path).decidedBy.value_or(RobotsRuleHit()).line == line.number)
                paths.emplace_back(path, &line);
        }
        return paths;
    }

    void checkCancelledWildcard()
    {
        const auto closed = pathsClosedToAll();
        std::set<std::string> seen;
        for (auto agent = m_lines.begin(); agent != m_lines.end() && !closed.empty() && seen.size() < 100; ++agent) {
            const Bot bot{.tokens = {std::string(productToken(agent->value, RobotsDialect::Rfc9309))}};
            const auto ignoresWildcard = [&](const Bot& known) {
                return !known.obeysWildcardGroup && agentRank(agent->value, known);
            };
            if (agent->key != RobotsKey::UserAgent || bot.tokens.front().empty() ||
                std::ranges::any_of(knownBots(), ignoresWildcard) ||
                !seen.insert(ascii::lowered(bot.tokens.front())).second)
                continue;
            const RobotsRules own(m_bytes, bot);
            std::vector<const RobotsLine*> lost;
            for (const auto& [path, rule] : closed) {
                // An Allow for that very path is meant.
                const RobotsVerdict verdict = own.checkPath(path);
                if (verdict.allowed && !(verdict.decidedBy && verdict.decidedBy->rule.endsWith(toQString(rule->value))))
                    lost.push_back(rule);
            }
            if (lost.empty())
                continue;
            QString message =
                Tr::tr(
                    "A bot with a group of its own ignores the group for “*”, so “%1” in line %2 does not hold for %3.")
                    .arg(toQString(lost.front()->text), QString::number(lost.front()->number), toQString(agent->value));
            // With that rule the file is a list of who may enter.
            const bool mayBeMeant = lost.front()->value == "/";
            if (lost.size() > 1)
                message += ' ' + Tr::tr("Other rules lost: %1.").arg(lost.size() - 1);
            m_findings.push_back({agent->number, LintProblem::WildcardCancelled,
                                  mayBeMeant ? Severity::Notice : Severity::Warning,
                                  mayBeMeant ? message : message + ' ' + Tr::tr("Repeat here what should hold.")});
        }
    }

    std::string_view m_bytes;
    std::vector<std::string_view> m_texts;
    std::vector<RobotsLine> m_lines; // As the most forgiving reader sees them.
    std::vector<RobotsGroup> m_groups;
    std::vector<LintFinding> m_findings;
};

} // namespace

template <>
const EnumLabels& enumLabels<LintProblem>()
{
    using enum LintProblem;
    static const EnumLabels labels{
        {NotUtf8, "not-utf8", Tr::tr("Not UTF-8")},
        {HtmlPage, "html-page", Tr::tr("HTML page")},
        {TooLarge, "too-large", Tr::tr("Too large")},
        {LookalikeCharacter, "lookalike-character", Tr::tr("Look-alike character")},
        {Typo, "typo", Tr::tr("Typo")},
        {NotARule, "not-a-rule", Tr::tr("Not a directive")},
        {RuleOutsideGroup, "rule-outside-group", Tr::tr("Rule before any group")},
        {GroupsMerged, "groups-merged", Tr::tr("Groups merge")},
        {BlankLineInGroup, "blank-line-in-group", Tr::tr("Blank line in a group")},
        {WildcardCancelled, "wildcard-cancelled", Tr::tr("Cancels the * rules")},
        {UnsupportedDirective, "unsupported-directive", Tr::tr("Unsupported directive")},
        {BadValue, "bad-value", Tr::tr("Bad value")},
        {UnusedRule, "unused-rule", Tr::tr("Matches no URL")},
        {BlockedResource, "blocked-resource", Tr::tr("Blocks CSS or scripts")},
    };
    return labels;
}

std::vector<LintFinding> lintRobots(std::string_view bytes)
{
    return FileLint(bytes).run();
}

} // namespace sitewalk
