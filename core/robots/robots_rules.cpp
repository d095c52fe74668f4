#include "robots/robots_rules.h"

#include "base/ascii.h"
#include "robots/pattern.h"
#include "robots/robots_agents.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

// In the RFC, "%2A" and "%24" in a rule stand for a literal "*" and "$" (2.2.3). Both sides get that spelling.
std::string withLiteralsEscaped(std::string_view text, std::string_view literals)
{
    std::string result;
    for (const char c : text) {
        if (literals.find(c) != std::string_view::npos)
            appendEscapedByte(result, c);
        else
            result += c;
    }
    return result;
}

// How sure it is that a bot's own group makes it pass over the group for "*".
Basis basisOfHidingWildcard(RobotsDialect dialect)
{
    return dialect == RobotsDialect::Seznam ? Basis::Assumed
           : dialect == RobotsDialect::Bing ? Basis::Reported
                                            : Basis::Documented;
}

bool isStandardOrGoogle(RobotsDialect dialect)
{
    return dialect == RobotsDialect::Rfc9309 || dialect == RobotsDialect::Google;
}

// Whether other lines stand between the group's User-agent lines, so that its author may have meant two groups.
bool hasInterruptedAgents(RobotsGroup group)
{
    const auto isAgent = [](const RobotsLine& line) { return line.key == RobotsKey::UserAgent; };
    return !std::ranges::is_partitioned(group, isAgent);
}

// Bing, Yandex and Seznam do not say how they take a byte order mark, a misspelt User-agent, rules outside a group, a
// gap below User-agent, or a second group for one name.
bool hasUnusualShape(std::string_view bytes, const std::vector<RobotsLine>& lines, const Bot& bot)
{
    const auto firstAgent = std::ranges::find(lines, RobotsKey::UserAgent, &RobotsLine::key);
    if ((bytes.starts_with("\xef\xbb\xbf") && !lines.empty() && lines.front().number == 1) ||
        std::any_of(lines.begin(), firstAgent, std::mem_fn(&RobotsLine::isRule)))
        return true;
    const auto isMisspeltAgent = [](const RobotsLine& line) {
        return line.key == RobotsKey::Unknown &&
               parseRobotsLine(line.text, RobotsDialect::Google).value_or(line).key == RobotsKey::UserAgent;
    };
    if (std::ranges::any_of(lines, isMisspeltAgent))
        return true;
    const auto rank = bestAgentRank(lines, bot);
    const std::vector<std::string_view> texts = splitRobotsLines(bytes);
    int ownGroups = 0;
    for (const RobotsGroup group : groupRobotsLines(lines)) {
        if (!rank || bestAgentRank(group, bot) != rank)
            continue;
        const auto rule = std::ranges::find_if(group, &RobotsLine::isRule);
        const auto isBlank = [](std::string_view text) { return ascii::trimmed(text).empty(); };
        if (++ownGroups > 1 || (rule != group.end() && std::any_of(texts.begin() + group.front().number,
                                                                   texts.begin() + rule->number - 1, isBlank)))
            return true;
    }
    return false;
}

} // namespace

RobotsRules::RobotsRules(std::string_view bytes, const Bot& bot)
    : m_dialect(bot.dialect), m_basis(bot.basis), m_basisOfRefusal(bot.mayIgnoreRobots ? Basis::Assumed : bot.basis)
{
    const std::vector<RobotsLine> lines = readRobotsLines(bytes, bot.dialect);
    for (const RobotsLine& line : lines) {
        if (line.key == RobotsKey::Sitemap)
            m_sitemaps.push_back(line.value);
    }
    m_crawlDelay = delayFor(lines, bot);
    if (bytes.size() > robotsSizeLimit && m_dialect == RobotsDialect::Yandex) {
        m_fileState = FileState::TooLarge;
        m_basis = weaker(m_basis, Basis::Reported);
        return;
    }
    if (bytes.size() > robotsSizeLimit && m_dialect != RobotsDialect::Google)
        m_basis = m_basisOfRefusal = Basis::Assumed; // It may read on.
    if (!isStandardOrGoogle(m_dialect) && hasUnusualShape(bytes, lines, bot))
        m_basis = m_basisOfRefusal = Basis::Assumed;
    if (const auto rank = bestAgentRank(lines, bot)) {
        for (const RobotsGroup group : groupRobotsLines(lines))
            addGroup(group, bot, *rank);
    }
    indexRules();
}

RobotsRules RobotsRules::ofReply(std::optional<int> status, std::string_view bytes, const Bot& bot)
{
    const bool isYandex = bot.dialect == RobotsDialect::Yandex;
    if (status == 200 || (!isYandex && isSuccess(status.value_or(0))))
        return {bytes, bot};
    const bool isAbsent = status == 404 || status == 410;
    const bool keepsOut =
        !status || (!isYandex && (status >= 500 || (status == 429 && bot.dialect == RobotsDialect::Google)));
    RobotsRules rules;
    rules.m_fileState = isAbsent ? FileState::Obeyed : keepsOut ? FileState::FailedClosed : FileState::FailedOpen;
    if (!isAbsent && !isStandardOrGoogle(bot.dialect))
        rules.m_basis = isYandex && status ? Basis::Reported : Basis::Assumed;
    rules.m_basis = weaker(rules.m_basis, bot.basis);
    return rules;
}

void RobotsRules::addGroup(RobotsGroup group, const Bot& bot, std::size_t rank)
{
    const auto addresses = [&](std::size_t wanted) {
        return std::ranges::any_of(group, [&](const RobotsLine& line) {
            return line.key == RobotsKey::UserAgent && agentRank(line.value, bot) == wanted;
        });
    };
    Rule model{.applies = addresses(rank)};
    if (!model.applies) {
        model.basis = basisOfHidingWildcard(m_dialect);
        if (model.basis == Basis::Documented || !addresses(bot.tokens.size()))
            return;
    } else if ((m_dialect == RobotsDialect::Bing && rank == 1 && bot.tokens.size() > 1) ||
               (!isStandardOrGoogle(m_dialect) && hasInterruptedAgents(group))) {
        model.basis = Basis::Assumed;
    }
    for (const RobotsLine& line : group) {
        if (line.key == RobotsKey::RobotVersion && m_dialect == RobotsDialect::Seznam && line.value.starts_with('2')) {
            model.isShellPattern = true;
            m_basis = m_basisOfRefusal = Basis::Assumed; // Seznam no longer says whether it honours that.
        } else if (line.isRule()) {
            addRule(line, model);
        } else if (const auto forgiven = m_dialect == RobotsDialect::Google
                                             ? std::nullopt
                                             : parseRobotsLine(line.text, RobotsDialect::Google);
                   forgiven && forgiven->isRule()) {
            addRule(*forgiven, {.applies = false, .basis = Basis::Assumed}); // Others may forgive a typo too.
        }
    }
}

void RobotsRules::addRule(const RobotsLine& line, Rule rule)
{
    rule.pattern = rule.isShellPattern ? comparableSpelling(line.value, RobotsDialect::Google)
                                       : comparableSpelling(line.value, m_dialect);
    rule.allows = line.key == RobotsKey::Allow;
    rule.source = {line.number, toQString(line.text)};
    if (m_dialect == RobotsDialect::Yandex && line.value.empty() && !rule.allows) {
        rule.pattern = "/";
        rule.allows = true;
    } else if (line.value.empty()) {
        return;
    }
    if (!std::ranges::all_of(line.value, ascii::isAscii) && !isStandardOrGoogle(m_dialect)) {
        rule.applies = rule.applies && m_dialect != RobotsDialect::Yandex;
        rule.basis = weaker(rule.basis, m_dialect == RobotsDialect::Yandex ? Basis::Reported : Basis::Assumed);
    }
    if (m_dialect == RobotsDialect::Bing && line.value.find_first_of("*$") != std::string::npos)
        rule.basis = weaker(rule.basis, Basis::Reported);
    if (m_dialect == RobotsDialect::Google) {
        // Allowing a folder's index.html also allows the folder's own address.
        const std::size_t slash = rule.pattern.rfind('/');
        if (rule.allows && slash != std::string::npos && rule.pattern.substr(slash).starts_with("/index.htm"))
            m_rules.emplace_back(rule).pattern = rule.pattern.substr(0, slash + 1) + '$';
    } else if (!rule.isShellPattern) {
        const char last = rule.pattern.back();
        rule.pattern.pop_back();
        rule.pattern = withLiteralsEscaped(rule.pattern, "$") + last;
    }
    m_rules.push_back(std::move(rule));
}

void RobotsRules::indexRules()
{
    std::ranges::stable_sort(m_rules, std::greater(),
                             [](const Rule& rule) { return std::pair(rule.pattern.size(), rule.allows); });
    for (const Rule& rule : m_rules)
        m_index.add(rule.isShellPattern ? std::string_view() : rule.pattern);
}

// How sure it is that a matching rule which says the opposite does not decide.
Basis RobotsRules::basisAgainst(const Rule* winner, const Rule& rival) const
{
    if (!rival.applies)
        return rival.basis;
    if (m_dialect == RobotsDialect::Bing)
        return rival.pattern.size() == winner->pattern.size() ? Basis::Assumed : Basis::Reported;
    if (m_dialect == RobotsDialect::Yandex)
        return winner->source.rule.endsWith(':') ? Basis::Reported : Basis::Documented; // An empty Disallow.
    return m_dialect == RobotsDialect::Seznam ? Basis::Assumed : Basis::Documented;
}

RobotsVerdict RobotsRules::checkPath(std::string_view pathAndQuery) const
{
    RobotsVerdict verdict{.allowed = m_fileState != FileState::FailedClosed, .basis = m_basis};
    if (m_rules.empty())
        return verdict;
    std::string path = comparableSpelling(pathAndQuery, m_dialect);
    if (m_dialect != RobotsDialect::Google) {
        if (path == "/robots.txt")
            return verdict;
        path = withLiteralsEscaped(path, "*$");
    }
    const std::vector<std::uint32_t> candidates = m_index.candidatesFor(path);
    const auto matches = [&](const Rule& rule) {
        return rule.isShellPattern ? matchesShellPattern(rule.pattern, pathAndQuery)
                                   : matchesRobotsPattern(rule.pattern, path);
    };
    const auto found = std::ranges::find_if(
        candidates, [&](std::uint32_t index) { return m_rules[index].applies && matches(m_rules[index]); });
    const Rule* winner = found == candidates.end() ? nullptr : &m_rules[*found];
    if (winner)
        verdict = {winner->allows, winner->source, weaker(winner->allows ? m_basis : m_basisOfRefusal, winner->basis)};
    for (const std::uint32_t index : candidates) {
        const Rule& rival = m_rules[index];
        if (rival.allows == verdict.allowed || (rival.applies && !winner))
            continue;
        if (const Basis basis = basisAgainst(winner, rival); basis > verdict.basis && matches(rival))
            verdict.basis = basis;
    }
    return verdict;
}

} // namespace sitewalk
