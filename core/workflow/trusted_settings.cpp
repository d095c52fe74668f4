#include "workflow/trusted_settings.h"

#include "base/files.h"
#include "base/logging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk {

namespace {

QString trustedSettingsPath()
{
    return userDataPath("trusted-settings");
}

// A digest, so that the file is no list of the user's sites and proxies.
QByteArray trustLine(const Settings& settings, const Option& option, const QString& host)
{
    const QJsonDocument choice(QJsonArray{host, option.key, optionValue(settings, option)});
    return QCryptographicHash::hash(choice.toJson(QJsonDocument::Compact), QCryptographicHash::Sha256).toHex() + '\n';
}

QStringList valuesAsText(const Settings& settings, const Option& option)
{
    const QJsonValue value = optionValue(settings, option);
    return value.isBool()    ? QStringList()
           : value.isArray() ? value.toVariant().toStringList()
                             : QStringList{value.toVariant().toString()};
}

} // namespace

OptionList optionsNeedingTrust(const Settings& settings)
{
    OptionList changed;
    for (const Option& option : options()) {
        if (option.needsTrust && optionValue(settings, option) != optionValue({}, option))
            changed.push_back(&option);
    }
    return changed;
}

bool isTrusted(const Settings& settings, const Option& option, const QString& host)
{
    const auto lines = readFile(trustedSettingsPath(), 64 << 20);
    return lines && lines->contains(trustLine(settings, option, host));
}

void trustSettings(const Settings& settings, const OptionList& chosen, const QStringList& hosts)
{
    QByteArray lines;
    for (const Option* option : chosen) {
        for (const QString& host : hosts) {
            if (!isTrusted(settings, *option, host))
                lines += trustLine(settings, *option, host);
        }
    }
    if (lines.isEmpty())
        return;
    QFile file(trustedSettingsPath());
    QFileInfo(file).dir().mkpath(".");
    // The user is then asked again, which is no reason to stop a crawl.
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || !writeAll(file, lines))
        qCWarning(logProject).noquote() << "Cannot write" << file.fileName() << file.errorString();
}

QString describeAsFlags(const Settings& settings, const OptionList& chosen)
{
    QStringList flags;
    for (const Option* option : chosen)
        flags << (QStringList{QString("--") + option->key} + valuesAsText(settings, *option)).join(' ');
    return flags.join(", ");
}

QString describeByLabels(const Settings& settings, const OptionList& chosen)
{
    QStringList labels;
    for (const Option* option : chosen) {
        const QStringList values = valuesAsText(settings, *option);
        labels << (values.isEmpty() ? option->label : option->label + ": " + values.join(", "));
    }
    return labels.join("; ");
}

} // namespace sitewalk
