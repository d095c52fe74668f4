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
    return digestOf(QFileInfo(project).absoluteFilePath()) + '-';
}

QString memoryPath(const QString& project, AlertChannel channel, const AlertTargets& targets)
{
    const QString receiver = channel == AlertChannel::Webhook ? targets.webhook
                             : channel == AlertChannel::Email ? targets.recipients.join(',')
                                                              : QString();
    return memoryFolder().filePath(prefixOfProject(project) + digestOf(receiver) + ".json");
}

} // namespace

AlertMemory AlertMemory::load(const QString& project, AlertChannel channel, const AlertTargets& targets)
{
    const auto bytes = readFile(memoryPath(project, channel, targets), 1 << 20);
    const QJsonDocument stored = QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
    return {static_cast<CrawlId>(stored["untold-since"].toInt()), stored["told-failure"].toString()};
}

void AlertMemory::save(const QString& project, AlertChannel channel, const AlertTargets& targets) const
{
    const QString path = memoryPath(project, channel, targets);
    if (untoldSince == CrawlId::None && toldFailure.isEmpty()) {
        QFile::remove(path);
        return;
    }
    const QJsonObject stored{{"untold-since", static_cast<int>(raw(untoldSince))}, {"told-failure", toldFailure}};
    if (const Status written = writePrivateFile(path, QJsonDocument(stored).toJson()); !written)
        qCWarning(logWorkflow).noquote() << written.error().message;
}

void AlertMemory::forgetProject(const QString& project)
{
    QDir folder = memoryFolder();
    for (const QString& name : folder.entryList({prefixOfProject(project) + '*'}))
        folder.remove(name);
    QDir().rmdir(folder.path());
}

} // namespace sitewalk
