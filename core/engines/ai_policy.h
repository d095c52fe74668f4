#pragma once

#include "base/enum_labels.h"
#include "base/result.h"
#include "bots/bot.h"

#include <QDate>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace sitewalk {

enum class AiUse { Answers, Training };
inline constexpr std::array allAiUses{AiUse::Answers, AiUse::Training};

enum class AiAccess { Allowed, Limited, Refused, Unknown };

template <>
const EnumLabels& enumLabels<AiUse>();
template <>
const EnumLabels& enumLabels<AiAccess>();

// One signal by which a site allows, limits or refuses a use.
struct AiRule {
    enum class Signal { RobotsTxt, MetaRobots, DataNosnippet, NeedsScripts };

    Signal signal = Signal::RobotsTxt;
    const Bot* bot = nullptr;      // Whose group of robots.txt.
    const Bot* yieldsTo = nullptr; // The rule does not count in a file that has a group for this bot.
    std::string directive;
    std::string value;      // "N" stands for any number above 0.
    bool needsName = false; // The directive is only known to count if it names the assistant's crawler.
    AiAccess effect = AiAccess::Refused;
    QString alsoRefuses; // Another product of the vendor, whose answers this rule closes too.
    QDate from;          // The first day on which it counts.
    QDate until;         // The first day on which it no longer does.
    bool isOnlyAnnounced = false;
    Basis basis = Basis::Assumed;

    bool isUpcomingOn(QDate day) const { return isOnlyAnnounced || (from.isValid() && day < from); }
    bool hasEndedOn(QDate day) const { return until.isValid() && day >= until; }
    bool countsOn(QDate day) const { return !isUpcomingOn(day) && !hasEndedOn(day); }
};

struct AiAssistant {
    std::string id; // Scripts rely on it.
    QString name;
    QString products;
    std::optional<Engine> engine; // Whose index it answers from.
    const Bot* userBot = nullptr; // It fetches a page when a user asks for that.
    // By AiUse. The first rule that matches a page decides. If there are any, the first is a group of robots.txt.
    std::array<std::vector<AiRule>, allAiUses.size()> rules;

    const std::vector<AiRule>& rulesOf(AiUse use) const { return rules[positionAmong(allAiUses, use)]; }
    // The bot that fetches pages for that use, or null. A name that only robots.txt knows fetches nothing.
    const Bot* crawlerOf(AiUse use) const;
    // All that come to the site on its behalf.
    std::vector<const Bot*> crawlers() const;
};

// What the assistants are known to do. docs/ai-access.md describes the file.
struct AiPolicy {
    QDate checked;
    const Bot* sharedToken = nullptr;
    std::vector<const Bot*> otherTrainingBots; // Of vendors that get no verdicts.
    std::vector<AiAssistant> assistants;
};

Result<AiPolicy> readAiPolicy(const QByteArray& json);
// That of resources/ai-assistants.json.
const AiPolicy& aiPolicy();
// A value is the assistant's place in it.
const EnumLabels& aiAssistantLabels();

} // namespace sitewalk
