#include "robots/robots_agents.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr Seconds longestDelay = 24h;
constexpr Seconds longestBingDelay = 30s;

bool namesToken(std::string_view value, std::string_view token, RobotsDialect dialect)
{
    if (ascii::equalsIgnoringCase(productToken(value, dialect), token))
        return true;
    // These two also find their names inside a whole User-Agent string.
    return (dialect == RobotsDialect::Yandex || dialect == RobotsDialect::Seznam) &&
           std::ranges::any_of(ascii::split(value, " \t(;,"), [&](std::string_view word) {
               return ascii::equalsIgnoringCase(productToken(word, dialect), token);
           });
}

// "100/15m", with or without the hours in which it holds.
std::optional<Seconds> parseRequestRate(std::string_view value)
{
    const auto parts = ascii::split(value.substr(0, value.find_first_of(" \t")), "/");
    if (parts.size() != 2)
        return std::nullopt;
    std::string_view period = parts[1];
    const std::size_t unit = std::string_view("smhd").find(ascii::lower(period.back()));
    period.remove_suffix(unit == std::string_view::npos ? 0 : 1);
    const auto documents = ascii::toNumber<double>(parts[0]);
    const auto length = period.empty() ? 1 : ascii::toNumber<double>(period);
    constexpr Seconds units[] = {1s, 1min, 1h, 24h};
    if (!(documents > 0) || !length)
        return std::nullopt;
    return units[unit == std::string_view::npos ? 0 : unit] * *length / *documents;
}

// Only a rule ends a group's list of agents, yet a pause is meant for just the agents right above it.
std::optional<Seconds> delayAtRank(const std::vector<RobotsLine>& lines, const Bot& bot, std::size_t rank)
{
    std::optional<Seconds> crawlDelay;
    std::optional<Seconds> slowestRate;
    bool isOurs = false;
    RobotsKey previous = RobotsKey::Unknown;
    for (const RobotsLine& line : lines) {
        if (line.key == RobotsKey::UserAgent)
            isOurs = agentRank(line.value, bot) == rank || (isOurs && previous == RobotsKey::UserAgent);
        else if (isOurs && line.key == RobotsKey::CrawlDelay && !crawlDelay)
            crawlDelay = delayOf(line);
        else if (isOurs && line.key == RobotsKey::RequestRate && bot.dialect == RobotsDialect::Seznam)
            slowestRate = std::max(slowestRate, delayOf(line));
        previous = line.key;
    }
    return slowestRate ? slowestRate : crawlDelay;
}

} // namespace

bool isWildcardAgent(std::string_view value)
{
    return value.starts_with('*') && (value.size() == 1 || ascii::isSpace(value[1]));
}

std::string_view productToken(std::string_view value, RobotsDialect dialect)
{
    // Digits and dots are outside the RFC's grammar, but real bots have them in their names.
    const auto end = std::ranges::find_if_not(value, [&](char c) {
        return ascii::isLetter(c) || c == '-' || c == '_' ||
               ((ascii::isDigit(c) || c == '.') && dialect != RobotsDialect::Google);
    });
    return value.substr(0, end - value.begin());
}

std::optional<std::size_t> agentRank(std::string_view value, const Bot& bot)
{
    if (isWildcardAgent(value))
        return bot.obeysWildcardGroup ? std::optional(bot.tokens.size()) : std::nullopt;
    for (std::size_t rank = 0; rank < bot.tokens.size(); ++rank) {
        if (!bot.tokens[rank].empty() && namesToken(value, bot.tokens[rank], bot.dialect))
            return rank;
    }
    return std::nullopt;
}

std::optional<std::size_t> bestAgentRank(std::span<const RobotsLine> lines, const Bot& bot)
{
    std::optional<std::size_t> best;
    for (const RobotsLine& line : lines) {
        if (const auto rank = line.key == RobotsKey::UserAgent ? agentRank(line.value, bot) : std::nullopt)
            best = std::min(best.value_or(*rank), *rank);
    }
    return best;
}

std::optional<Seconds> delayFor(const std::vector<RobotsLine>& lines, const Bot& bot)
{
    const auto rank = bestAgentRank(lines, bot);
    auto delay = rank ? delayAtRank(lines, bot, *rank) : std::nullopt;
    if (bot.dialect != RobotsDialect::Bing)
        return delay;
    // The one thing that bingbot's own group does not hide from it.
    delay = delay ? delay : delayAtRank(lines, bot, bot.tokens.size());
    return std::min(delay, std::optional(longestBingDelay));
}

std::optional<Seconds> delayOf(const RobotsLine& line)
{
    std::string value = line.value;
    std::ranges::replace(value, ',', '.');
    const auto delay = line.key == RobotsKey::RequestRate ? parseRequestRate(value)
                                                          : std::optional<Seconds>(ascii::toNumber<double>(value));
    return delay > 0s ? std::min(delay, std::optional(longestDelay)) : std::nullopt;
}

} // namespace sitewalk
