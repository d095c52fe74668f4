#include "bots/bot.h"

#include "base/files.h"
#include "base/ids.h"
#include "base/tr.h"

#include <QFile>
#include <QStandardPaths>

namespace sitewalk {
namespace {

const std::vector<Bot>& builtInBots()
{
    static const std::vector<Bot> bots = [] {
        QFile file(":/sitewalk/bots.json");
        const auto read = withProfiles({}, file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!read)
            qFatal("The program's own bot profiles are faulty: %s", qPrintable(read.error().message));
        return *read;
    }();
    return bots;
}

const Result<std::vector<Bot>>& botsWithTheUsers()
{
    static const auto bots = []() -> Result<std::vector<Bot>> {
        if (!QFile::exists(userBotsPath()))
            return builtInBots();
        const auto bytes = readFile(userBotsPath(), 1 << 20);
        if (!bytes)
            return bytes.error();
        auto read = withProfiles(builtInBots(), *bytes);
        return read ? read : Error{Tr::tr("Cannot use the bots in %1. %2").arg(userBotsPath(), read.error().message)};
    }();
    return bots;
}

} // namespace

template <>
const EnumLabels& enumLabels<RobotsDialect>()
{
    using enum RobotsDialect;
    static const EnumLabels labels{{Rfc9309, "rfc9309", "RFC 9309"},
                                   {Google, "google", "Google"},
                                   {Bing, "bing", "Bing"},
                                   {Yandex, "yandex", "Yandex"},
                                   {Seznam, "seznam", "Seznam"}};
    return labels;
}

template <>
const EnumLabels& enumLabels<BotGroup>()
{
    static const EnumLabels labels{{BotGroup::Own, "own", "Sitewalk"},
                                   {BotGroup::Search, "search", Tr::tr("Search engines")},
                                   {BotGroup::Ads, "ads", Tr::tr("Advertising")},
                                   {BotGroup::Ai, "ai", Tr::tr("AI crawlers")},
                                   {BotGroup::Seo, "seo", Tr::tr("SEO crawlers")},
                                   {BotGroup::Other, "other", Tr::tr("Others")}};
    return labels;
}

const std::vector<Bot>& knownBots()
{
    return botsWithTheUsers() ? *botsWithTheUsers() : builtInBots();
}

Status userBotsStatus()
{
    return botsWithTheUsers() ? Status() : botsWithTheUsers().error();
}

QString userBotsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/sitewalk/bots.json";
}

Result<Bot> findBot(const QString& id)
{
    QStringList ids;
    for (const Bot& bot : knownBots()) {
        if (bot.id != id.trimmed().toLower())
            ids << (bot.logsOnly ? QStringList() : QStringList{bot.id});
        else if (bot.logsOnly)
            return Error{Tr::tr("%1 is only recognised in logs: its rules are not known.").arg(bot.name)};
        else
            return bot;
    }
    return Error{Tr::tr("There is no bot “%1”. The bots are: %2.").arg(id, ids.join(", "))};
}

const Bot& builtInBot(const QString& id)
{
    return *findBuiltInBot(id);
}

const Bot* findBuiltInBot(const QString& id)
{
    const auto found = std::ranges::find(builtInBots(), id, &Bot::id);
    return found == builtInBots().end() ? nullptr : &*found;
}

const Bot& mainBotOf(Engine engine)
{
    static const std::array bots{&builtInBot("googlebot"), &builtInBot("bingbot"), &builtInBot("yandexbot"),
                                 &builtInBot("seznambot")};
    return *bots[raw(engine)];
}

QString withBorrowedNameCaveat(const QString& message, const QString& botId)
{
    const auto bot = findBot(botId);
    if (!bot || bot->group == BotGroup::Own)
        return message;
    return message + ' ' +
           Tr::tr(
               "This crawl borrows the name of %1, and firewalls turn away impostors: a refusal tells nothing about the real bot.")
               .arg(bot->name);
}

QString searchBotIdsSql()
{
    QStringList ids; // An id holds no quote.
    for (const Bot& bot : knownBots()) {
        if (bot.group == BotGroup::Search)
            ids << '\'' + bot.id + '\'';
    }
    return '(' + ids.join(", ") + ')';
}

} // namespace sitewalk
