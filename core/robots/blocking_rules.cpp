#include "robots/blocking_rules.h"

#include "base/ascii.h"
#include "base/server_pattern.h"
#include "base/tr.h"
#include "bots/bot.h"
#include "robots/robots_agents.h"

namespace sitewalk {
namespace {

// Each character may take three bytes, and each byte four in a pattern.
constexpr qsizetype longestBotName = 300;
static_assert(longestBotName * 3 * 4 < longestNginxParameter);

struct Unwanted {
    QString token;
    std::vector<std::string> signs; // All of them are in its User-Agent.
};

// A search engine's main bot that a rule for the other would also shut out.
const Bot* bystanderOf(const Unwanted& unwanted, BlockingFormat format)
{
    for (const Engine engine : allEngines) {
        const Bot& bot = mainBotOf(engine);
        const auto isInAgent = [&](const std::string& sign) {
            return ascii::findIgnoringCase(bot.userAgent, sign) != std::string::npos;
        };
        if (format == BlockingFormat::Robots
                ? agentRank(unwanted.token.toStdString(), bot).has_value()
                : !unwanted.signs.empty() && std::ranges::all_of(unwanted.signs, isInAgent))
            return &bot;
    }
    return nullptr;
}

Result<Unwanted> unwantedNamed(const QString& name, BlockingFormat format)
{
    if (const auto bot = std::ranges::find(knownBots(), name.toLower(), &Bot::id); bot != knownBots().end())
        return Unwanted{toQString(bot->tokens.front()), bot->recognisedBy};
    if (std::ranges::any_of(name, [](QChar c) { return !c.isPrint(); }))
        return Error{Tr::tr("A bot's name cannot hold a line break or a control character.")};
    if (name.size() > longestBotName)
        return Error{Tr::tr("A bot's name cannot be longer than %1 characters.").arg(longestBotName)};
    if (format == BlockingFormat::Robots && (name.contains('#') || name.startsWith('*')))
        return Error{
            Tr::tr("robots.txt cannot name “%1”: there “#” starts a comment and “*” means every bot.").arg(name)};
    for (
        const char* browser :
        {"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/ Mobile Safari/537.36",
         "Firefox/ Macintosh iPhone iPad Android Linux X11 CrOS Version/",
         "Edg/ EdgA/ EdgiOS/ OPR/ CriOS/ FxiOS/ SamsungBrowser/ YaBrowser/ UCBrowser/ Vivaldi/"}) {
        if (format != BlockingFormat::Robots && QString(browser).contains(name, Qt::CaseInsensitive))
            return Error{
                Tr::tr("Browsers have “%1” in their User-Agent too, so that would shut out your visitors.").arg(name)};
    }
    return Unwanted{name, {name.toStdString()}};
}

QString patternOf(const Unwanted& bot)
{
    if (bot.signs.size() == 1)
        return serverPatternFor(bot.signs.front());
    QString pattern = "^";
    for (const std::string& sign : bot.signs)
        pattern += "(?=.*" + serverPatternFor(sign) + ')';
    return pattern;
}

QString robotsGroupFor(const std::vector<Unwanted>& bots)
{
    QStringList lines;
    for (const Unwanted& bot : bots)
        lines << "User-agent: " + bot.token;
    lines.removeDuplicates();
    return lines.join('\n') + "\nDisallow: /\n";
}

// A line for each bot, because both servers limit the length of one. robots.txt stays readable: a bot that is refused
// it takes everything as allowed.
QString serverRulesFor(const std::vector<Unwanted>& bots, BlockingFormat format)
{
    QString text;
    QStringList patterns;
    for (const Unwanted& bot : bots) {
        if (bot.signs.empty())
            text += "# " + Tr::tr("%1 cannot be told apart by its User-Agent.").arg(bot.token) + '\n';
        else
            patterns << patternOf(bot);
    }
    patterns.removeDuplicates();
    if (patterns.isEmpty())
        return text;
    const QString robotsFile = serverPatternFor("/robots.txt");
    if (format == BlockingFormat::Apache) {
        text += "# " + Tr::tr("For .htaccess, above any other rewrite rules.") + "\nRewriteEngine On\n";
        text += "RewriteCond %{THE_REQUEST} !" + apacheRequestPattern(robotsFile, RequestMatch::AnyQuery) + '\n';
        for (const QString& pattern : patterns)
            text += "RewriteCond %{HTTP_USER_AGENT} (?:" + pattern +
                    (&pattern == &patterns.constLast() ? ") [NC]\n" : ") [NC,OR]\n");
        return text + "RewriteRule ^ - [F]\n";
    }
    text += "# " + Tr::tr("For the server block.") + "\nset $unwanted_bot 0;\n";
    for (const QString& pattern : patterns)
        text += "if ($http_user_agent ~* \"" + pattern + "\") { set $unwanted_bot 1; }\n";
    return text + "if ($request_uri ~ \"" + nginxRequestPattern(robotsFile, RequestMatch::AnyQuery) +
           "\") { set $unwanted_bot 0; }\nif ($unwanted_bot) { return 403; }\n";
}

} // namespace

template <>
const EnumLabels& enumLabels<BlockingFormat>()
{
    static const EnumLabels labels{{BlockingFormat::Robots, "robots", "robots.txt"},
                                   {BlockingFormat::Apache, "apache", "Apache .htaccess"},
                                   {BlockingFormat::Nginx, "nginx", "nginx"}};
    return labels;
}

Result<QString> blockingRules(BlockingFormat format, const QStringList& names)
{
    std::vector<Unwanted> bots;
    for (const QString& name : names) {
        if (name.trimmed().isEmpty())
            continue;
        auto bot = unwantedNamed(name.trimmed(), format);
        if (!bot)
            return bot.error();
        const Bot* bystander = bystanderOf(*bot, format);
        if (bystander && !names.contains(bystander->id, Qt::CaseInsensitive))
            return Error{Tr::tr("A rule for “%1” would also shut out %2. If you mean that, choose %2 as well.")
                             .arg(name.trimmed(), bystander->name)};
        bots.push_back(std::move(*bot));
    }
    if (bots.empty())
        return Error{Tr::tr("Name at least one bot to keep out.")};
    return format == BlockingFormat::Robots ? robotsGroupFor(bots) : serverRulesFor(bots, format);
}

} // namespace sitewalk
