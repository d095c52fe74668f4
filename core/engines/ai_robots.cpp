#include "engines/ai_robots.h"

#include "robots/robots_agents.h"

#include <tuple>

namespace sitewalk {

AiRobots::AiRobots(std::optional<int> status, std::string_view bytes, Origin origin)
    : m_status(status), m_origin(origin)
{
    const auto read = [&](const Bot* bot) {
        if (bot && !readingOf(*bot))
            add(*bot, bytes);
    };
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        read(assistant.userBot);
        for (const AiUse use : allAiUses)
            std::ranges::for_each(assistant.rulesOf(use), read, &AiRule::bot);
    }
}

void AiRobots::add(const Bot& bot, std::string_view bytes)
{
    const auto rank = bestAgentRank(readRobotsLines(bytes, bot.dialect), bot);
    const bool isShared = rank == bot.tokens.size();
    const auto mannerOf = [](const Bot& one) { return std::tie(one.dialect, one.basis, one.mayIgnoreRobots); };
    const auto alike = std::ranges::find_if(m_readings, [&](const Reading& reading) {
        return isShared && reading.isShared && mannerOf(*reading.bots.front()) == mannerOf(bot);
    });
    if (alike != m_readings.end())
        alike->bots.push_back(&bot);
    else
        m_readings.push_back({{&bot}, RobotsRules::ofReply(m_status, bytes, bot), rank == 0, isShared});
}

RobotsVerdict AiRobots::check(const Bot& bot, std::string_view pathAndQuery) const
{
    const Reading* reading = readingOf(bot);
    if (!reading)
        return {};
    if (reading->lastPath != pathAndQuery) {
        reading->lastPath = pathAndQuery;
        reading->lastVerdict = reading->rules.checkPath(pathAndQuery);
    }
    return reading->lastVerdict;
}

bool AiRobots::answersAsBefore(std::string_view pathAndQuery) const
{
    const auto gistOf = [](const RobotsVerdict& verdict) {
        return std::tuple(verdict.allowed, verdict.basis, verdict.decidedBy ? verdict.decidedBy->line : -1);
    };
    bool isAlike = true;
    for (const Reading& reading : m_readings) {
        const auto before = reading.lastPath ? std::optional(gistOf(reading.lastVerdict)) : std::nullopt;
        reading.lastPath = pathAndQuery;
        reading.lastVerdict = reading.rules.checkPath(pathAndQuery);
        isAlike = isAlike && before == gistOf(reading.lastVerdict);
    }
    return isAlike;
}

bool AiRobots::hasGroupFor(const Bot& bot) const
{
    const Reading* reading = readingOf(bot);
    return reading && reading->isOwnGroup;
}

const AiRobots::Reading* AiRobots::readingOf(const Bot& bot) const
{
    const auto found =
        std::ranges::find_if(m_readings, [&](const Reading& reading) { return isAmong(reading.bots, &bot); });
    return found == m_readings.end() ? nullptr : &*found;
}

} // namespace sitewalk
