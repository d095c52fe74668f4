#include "alerts/alert_memory.h"

#include "base/files.h"
#include "base/logging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace sitewalk {
namespace {

QString digestOf(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

QDir memoryFolder()
{
    return {userDataPath("alerts")};
}

QString prefixOfProject(const QString& project)
{
    const QFileInfo file(project);
    return digestOf(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + '-';
}

QString memoryPath(const QString& project, AlertChannel channel)
{
    return memoryFolder().filePath(prefixOfProject(project) + enumEntry(channel).key + ".json");
}

QString digestOfReceiver(AlertChannel channel, const AlertTargets& targets)
{
    return digestOf(channel == AlertChannel::Webhook ? targets.webhook
                    : channel == AlertChannel::Email ? targets.recipients.join(',')
                                                     : QString());
}

} // namespace

AlertMemory AlertMemory::load(const QString& project, AlertChannel channel, const AlertTargets& targets)
{
    const auto bytes = readFile(memoryPath(project, channel), 1 << 20);
    const QJsonDocument stored = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    AlertMemory memory{static_cast<CrawlId>(stored["untold-since"].toInt()), stored["problem"].toString(),
                       stored["retry"].toBool()};
    if (stored["receiver"] == digestOfReceiver(channel, targets)) {
        memory.toldCrawl = static_cast<CrawlId>(stored["told-crawl"].toInt());
        memory.toldFailure = stored["told-failure"].toString();
    }
    return memory;
}

void AlertMemory::save(const QString& project, AlertChannel channel, const AlertTargets& targets) const
{
    const QString path = memoryPath(project, channel);
    if (*this == AlertMemory()) {
        QFile::remove(path);
        return;
    }
    const QJsonObject stored{{"untold-since", static_cast<int>(raw(untoldSince))},
                             {"problem", problem},
                             {"retry", isWorthRetrying},
                             {"receiver", digestOfReceiver(channel, targets)},
                             {"told-crawl", static_cast<int>(raw(toldCrawl))},
                             {"told-failure", toldFailure}};
    if (const Status written = writePrivateFile(path, QJsonDocument(stored).toJson()); !written)
        qCWarning(logWorkflow).noquote() << written.error().message;
}

void AlertMemory::moveProject(const QString& from, const QString& to)
{
    for (const EnumEntry& entry : enumLabels<AlertChannel>()) {
        const auto channel = static_cast<AlertChannel>(entry.value);
        QFile::remove(memoryPath(to, channel));
        QFile::rename(memoryPath(from, channel), memoryPath(to, channel));
    }
}

void AlertMemory::forgetProject(const QString& project)
{
    QDir folder = memoryFolder();
    for (const QString& name : folder.entryList({prefixOfProject(project) + '*'}))
        folder.remove(name);
    QDir().rmdir(folder.path());
}

} // namespace sitewalk
