#include "cli/setting_flags.h"

#include "base/tr.h"
#include "settings/options.h"

#include <QJsonArray>

namespace sitewalk::cli {
namespace {

QString oppositeFlag(const Option& option)
{
    return QString("no-") + option.key;
}

QString helpWithDefault(const Option& option)
{
    const QJsonValue value = optionValue({}, option);
    if (option.holds<bool>())
        return (value.toBool() ? Tr::tr("%1. On by default; --%2 turns it off.")
                               : Tr::tr("%1. Off by default, or with --%2."))
            .arg(option.help, oppositeFlag(option));
    if (option.holds<QStringList>())
        return Tr::tr("%1. May be repeated; --%2 clears the list.").arg(option.help, oppositeFlag(option));
    const QString text = value.toVariant().toString();
    return text.isEmpty() ? option.help + '.' : Tr::tr("%1 (default %2).").arg(option.help, text);
}

bool canBeOff(const Option& option)
{
    const QJsonValue value = optionValue({}, option);
    return value.isBool() || value.isArray() || value.toVariant().toString().isEmpty();
}

void declareFlagsOf(Usage& usage, const Option& option)
{
    usage.add({option.key, helpWithDefault(option), option.holds<bool>() ? "" : option.valueName});
    usage.settings << option.key;
    if (canBeOff(option)) {
        QCommandLineOption opposite(oppositeFlag(option));
        opposite.setFlags(QCommandLineOption::HiddenFromHelp);
        usage.add(opposite);
    }
}

} // namespace

void declareSettingFlags(Usage& usage, std::optional<OptionGroup> only)
{
    for (const Option& option : options()) {
        if (!only || option.group == only)
            declareFlagsOf(usage, option);
    }
}

void declareSettingFlags(Usage& usage, const QStringList& keys)
{
    for (const Option& option : options()) {
        if (keys.contains(option.key))
            declareFlagsOf(usage, option);
    }
}

QJsonObject settingChanges(const QCommandLineParser& parser)
{
    const QStringList given = parser.optionNames();
    QJsonObject changes;
    for (const Option& option : options()) {
        const qsizetype on = given.lastIndexOf(option.key);
        const qsizetype off = given.lastIndexOf(oppositeFlag(option));
        if (on == off)
            continue;
        if (option.holds<bool>())
            changes[option.key] = on > off;
        else if (off > on)
            changes[option.key] = QJsonValue::Null;
        else if (option.holds<QStringList>())
            changes[option.key] = QJsonArray::fromStringList(parser.values(option.key));
        else
            changes[option.key] = parser.value(option.key);
    }
    return changes;
}

} // namespace sitewalk::cli
