#include "workflow/settings_file.h"

#include "base/files.h"
#include "model/options.h"
#include "workflow/export.h"

#include <QJsonDocument>

namespace sitewalk {

Result<QJsonObject> readSettingsFile(const QString& path)
{
    const auto text = readTextFile(path);
    if (!text)
        return text.error();
    const QByteArray json = text->toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError) {
        return Error{Tr::tr("%1 is not valid JSON: %2 in line %3.")
                         .arg(path, fault.errorString(), QString::number(json.left(fault.offset).count('\n') + 1))};
    }
    if (!document.isObject())
        return Error{Tr::tr("%1 should hold one JSON object, such as {\"rate\": 5}.").arg(path)};
    if (const auto settings = withChanges({}, document.object()); !settings)
        return Error{path + ": " + settings.error().message};
    return document.object();
}

Status writeSettingsFile(const QString& path, const Settings& settings)
{
    return writeExport(
        path, [&](QIODevice& file) { return writeAll(file, QJsonDocument(settingsToJson(settings)).toJson()); });
}

Result<QString> readTextFile(const QString& path)
{
    const auto bytes = readFile(path, 4 << 20);
    if (!bytes)
        return bytes.error();
    const auto encoding = unicodeEncodingOf(view(*bytes));
    if (!encoding)
        return Error{Tr::tr("%1 is not saved as Unicode. Save it as UTF-8.").arg(path)};
    return toQString(encoding->toUtf8(view(*bytes)));
}

} // namespace sitewalk
