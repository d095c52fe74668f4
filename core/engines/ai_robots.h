#pragma once

#include "engines/ai_policy.h"
#include "robots/robots_rules.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sitewalk {

// One robots.txt as each bot of the assistants reads it. It is for one thread at a time.
class AiRobots {
public:
    enum class Origin {
        Unread,   // It was not asked for, or a firewall answered.
        Site,     // Or a draft for the site.
        Settings, // Rules that stood in for the site's during a crawl.
    };

    AiRobots() = default;
    // No status means that no whole reply came.
    AiRobots(std::optional<int> status, std::string_view bytes, Origin origin = Origin::Site);

    Origin origin() const { return m_origin; }
    std::optional<int> status() const { return m_status; }
    // A bot that is none of the assistants' has no rules.
    RobotsVerdict check(const Bot& bot, std::string_view pathAndQuery) const;
    // Whether each bot gets the same answer, by the same line, as for the path that it was last asked about.
    bool answersAsBefore(std::string_view pathAndQuery) const;
    bool hasGroupFor(const Bot& bot) const;

private:
    // Most bots fall back on the group for "*" and read it alike, and all are asked about one path in a row.
    struct Reading {
        std::vector<const Bot*> bots;
        RobotsRules rules;
        bool isOwnGroup = false;
        bool isShared = false;
        mutable std::optional<std::string> lastPath = {};
        mutable RobotsVerdict lastVerdict = {};
    };

    void add(const Bot& bot, std::string_view bytes);
    const Reading* readingOf(const Bot& bot) const;

    std::vector<Reading> m_readings;
    std::optional<int> m_status;
    Origin m_origin = Origin::Unread;
};

} // namespace sitewalk
