#include "robots/robots_rules.h"

#include "base/ascii.h"
#include "robots/pattern.h"
#include "robots/robots_file.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

constexpr std::size_t notAddressed = SIZE_MAX;

std::string_view productToken(std::string_view value, RobotsDialect dialect)
{
    // Digits are outside the RFC's grammar, but real bots have them in their names.
    const auto end = std::ranges::find_if_not(value, [&](char c) {
        return ascii::isLetter(c) || c == '-' || c == '_' || (ascii::isDigit(c) && dialect != RobotsDialect::Google);
    });
    return value.substr(0, end - value.begin());
}

// How closely a User-agent line addresses the bot: 0 for its own name, then its fallbacks, then "*".
std::size_t agentRank(std::string_view value, const Bot& bot)
{
    if (value.starts_with('*') && (value.size() == 1 || ascii::isSpace(value[1])))
        return bot.obeysWildcardGroup ? bot.tokens.size() : notAddressed;
    const std::string_view token = productToken(value, bot.dialect);
    for (std::size_t rank = 0; rank < bot.tokens.size(); ++rank) {
        if (!token.empty() && ascii::equalsIgnoringCase(token, bot.tokens[rank]))
            return rank;
    }
    return notAddressed;
}

bool isUnreserved(char c)
{
    return ascii::isLetter(c) || ascii::isDigit(c) || c == '-' || c == '.' || c == '_' || c == '~';
}

// Brings a pattern or a path to the one spelling in which they are compared (RFC 9309, 2.2.2). Google never decodes.
std::string comparableSpelling(std::string_view text, RobotsDialect dialect)
{
    const bool standard = dialect != RobotsDialect::Google;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (startsWithEscape(text.substr(at))) {
            const char decoded = percentDecoded(text.substr(at, 3)).front();
            if (standard && isUnreserved(decoded))
                result += decoded;
            else
                appendEscapedByte(result, decoded);
            at += 2;
        } else if (!ascii::isAscii(c) ||
                   (standard && std::string_view(" \"<>^`{}'").find(c) != std::string_view::npos)) {
            appendEscapedByte(result, c);
        } else {
            result += c;
        }
    }
    return result;
}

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

std::optional<Seconds> parseCrawlDelay(std::string value)
{
    std::ranges::replace(value, ',', '.');
    const auto seconds = ascii::toNumber<double>(value);
    if (!seconds || !(*seconds > 0))
        return std::nullopt;
    return std::min<Seconds>(Seconds(*seconds), std::chrono::hours(24));
}

} // namespace

RobotsRules::RobotsRules(std::string_view bytes, const Bot& bot) : m_dialect(bot.dialect)
{
    const std::vector<RobotsLine> lines = readRobotsLines(bytes, bot.dialect);
    std::size_t best = notAddressed;
    for (const RobotsLine& line : lines) {
        if (line.key == RobotsKey::UserAgent)
            best = std::min(best, agentRank(line.value, bot));
    }

    // Only a rule ends a group's list of agents, yet a Crawl-delay is meant for just the agents right above it.
    bool inOwnGroup = false;
    bool groupHasRules = false;
    bool delayIsOurs = false;
    RobotsKey previous = RobotsKey::Unknown;
    for (const RobotsLine& line : lines) {
        switch (line.key) {
        case RobotsKey::UserAgent: {
            const bool ours = best != notAddressed && agentRank(line.value, bot) == best;
            inOwnGroup = ours || (inOwnGroup && !groupHasRules);
            delayIsOurs = ours || (delayIsOurs && previous == RobotsKey::UserAgent);
            groupHasRules = false;
            break;
        }
        case RobotsKey::Allow:
        case RobotsKey::Disallow:
            groupHasRules = true;
            if (inOwnGroup && !line.value.empty())
                addRule(line);
            break;
        case RobotsKey::CrawlDelay:
            if (delayIsOurs && !m_crawlDelay)
                m_crawlDelay = parseCrawlDelay(line.value);
            break;
        case RobotsKey::Sitemap:
            m_sitemaps.push_back(line.value);
            break;
        case RobotsKey::CleanParam:
        case RobotsKey::Unknown:
            break;
        }
        previous = line.key;
    }
    std::ranges::stable_sort(m_rules, std::greater(),
                             [](const Rule& rule) { return std::pair(rule.pattern.size(), rule.allows); });
}

void RobotsRules::addRule(const RobotsLine& line)
{
    Rule rule{
        comparableSpelling(line.value, m_dialect), line.key == RobotsKey::Allow, {line.number, toQString(line.text)}};
    if (m_dialect == RobotsDialect::Google) {
        // Allowing a folder's index.html also allows the folder's own address.
        const std::size_t slash = rule.pattern.rfind('/');
        if (rule.allows && slash != std::string::npos && rule.pattern.substr(slash).starts_with("/index.htm"))
            m_rules.push_back({rule.pattern.substr(0, slash + 1) + '$', true, rule.source});
    } else {
        const char last = rule.pattern.back();
        rule.pattern.pop_back();
        rule.pattern = withLiteralsEscaped(rule.pattern, "$") + last;
    }
    m_rules.push_back(std::move(rule));
}

RobotsVerdict RobotsRules::check(const Url& url) const
{
    if (m_rules.empty())
        return {};
    std::string path = comparableSpelling(url.pathAndQuery(), m_dialect);
    if (m_dialect != RobotsDialect::Google) {
        if (path == "/robots.txt")
            return {};
        path = withLiteralsEscaped(path, "*$");
    }
    for (const Rule& rule : m_rules) {
        if (matchesRobotsPattern(rule.pattern, path))
            return {rule.allows, rule.source};
    }
    return {};
}

} // namespace sitewalk
