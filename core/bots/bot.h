#pragma once

#include "base/result.h"
#include "bots/engine.h"

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace sitewalk {

enum class RobotsDialect { Rfc9309, Google, Bing, Yandex, Seznam };
enum class BotGroup { Own, Search, Ads, Ai, Seo, Other };

template <>
const EnumLabels& enumLabels<RobotsDialect>();
template <>
const EnumLabels& enumLabels<BotGroup>();

// A crawler whose name and rules a crawl or a robots.txt test can take. docs/engines.md describes the profiles.
struct Bot {
    QString id;
    QString name;
    BotGroup group = BotGroup::Other;
    // The names that it answers to in robots.txt and in robots directives, its own first.
    std::vector<std::string> tokens;
    RobotsDialect dialect = RobotsDialect::Rfc9309;
    bool obeysWildcardGroup = true;
    bool obeysCrawlDelay = false;
    bool mayIgnoreRobots = false;
    Basis basis = Basis::Assumed; // Of the five above.
    std::string userAgent;
    std::string accept = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
    std::string acceptLanguage = "*";
    std::optional<int> sizeLimitMegabytes;
    // The words that its User-Agent holds, in any case. None for a name that only robots.txt knows.
    std::vector<std::string> recognisedBy;
    std::vector<std::string> dnsSuffixes;
    bool logsOnly = false; // It is recognised, and nothing more is known of it.
};

// Adds the profiles of a bots.json to the given ones. One with a known id changes that bot.
Result<std::vector<Bot>> withProfiles(std::vector<Bot> bots, const QByteArray& json);

// Those that come with Sitewalk, and the user's own.
const std::vector<Bot>& knownBots();
// Why the user's file was left out of them.
Status userBotsStatus();
QString userBotsPath();

// Only a bot that a crawl or a test can be.
Result<Bot> findBot(const QString& id);
// As Sitewalk describes it, whatever the user's file says: verdicts must not differ between computers.
const Bot& builtInBot(const QString& id);
// The same for an id that comes from data. Null if there is none.
const Bot* findBuiltInBot(const QString& id);
const Bot& mainBotOf(Engine engine);

// For a message that a server refused the crawl. It stays as it is if the crawl went by Sitewalk's own name.
QString withBorrowedNameCaveat(const QString& message, const QString& botId);

// Those of the search engines, as a list in SQL.
QString searchBotIdsSql();

} // namespace sitewalk
