#include "model/bot.h"

#include "base/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sitewalk {
namespace {

Bot botFromJson(const QJsonObject& profile)
{
    Bot bot{
        .id = profile["id"].toString(),
        .name = profile["name"].toString(),
        .dialect = profile["dialect"].toString() == "google" ? RobotsDialect::Google : RobotsDialect::Rfc9309,
        .obeysWildcardGroup = profile["obeys-wildcard-group"].toBool(true),
        .userAgent = profile["user-agent"].toString().replace("{version}", SITEWALK_VERSION).toStdString(),
    };
    for (const auto token : profile["tokens"].toArray())
        bot.tokens.push_back(token.toString().toStdString());
    return bot;
}

} // namespace

const std::vector<Bot>& knownBots()
{
    static const std::vector<Bot> bots = [] {
        std::vector<Bot> result;
        QFile file(":/sitewalk/bots.json");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The bot profiles are not linked into this program");
        for (const auto profile : QJsonDocument::fromJson(file.readAll()).array())
            result.push_back(botFromJson(profile.toObject()));
        return result;
    }();
    return bots;
}

Result<Bot> findBot(const QString& id)
{
    QStringList ids;
    for (const Bot& bot : knownBots()) {
        if (bot.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return bot;
        ids << bot.id;
    }
    return Error{Tr::tr("There is no bot “%1”. The bots are: %2.").arg(id, ids.join(", "))};
}

} // namespace sitewalk
