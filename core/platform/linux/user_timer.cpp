#include "platform/user_timer.h"

#include "base/files.h"
#include "base/tr.h"
#include "platform/system_tool.h"

#include <QDir>
#include <QStandardPaths>

#include <unistd.h>

namespace sitewalk {
namespace {

constexpr auto timerUnit = "sitewalk-schedules.timer";
constexpr auto serviceUnit = "sitewalk-schedules.service";
constexpr auto cronMark = " # sitewalk-schedules";

Result<QByteArray> runTool(const QString& name, const QStringList& arguments, const QByteArray& input = {})
{
    // The folder is not named after su, or in a job of cron.
    const QString runtimeFolder = qEnvironmentVariable("XDG_RUNTIME_DIR", QString("/run/user/%1").arg(getuid()));
    return runSystemTool(name, arguments, {input, {{"LC_ALL", "C"}, {"XDG_RUNTIME_DIR", runtimeFolder}}});
}

Status systemctl(const QStringList& arguments)
{
    const auto ran = runTool("systemctl", QStringList{"--user"} + arguments);
    return ran ? Status() : ran.error();
}

QDir unitFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/systemd/user"};
}

QString quotedForUnit(QString word)
{
    return '"' + word.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%") + '"';
}

Status installUnits(const QStringList& command, const QMap<QString, QString>& variables)
{
    QString service = "[Unit]\nDescription=Sitewalk's scheduled crawls\n\n[Service]\nType=oneshot\nNice=10\n"
                      // A crawl that is interrupted at shutdown, and resumed later.
                      "SuccessExitStatus=130\n";
    for (const auto& [name, value] : variables.asKeyValueRange())
        service += "Environment=" + quotedForUnit(name + '=' + value) + '\n';
    // systemd takes no quotes or backslashes in the path of the program itself. The colon keeps a $ as it is.
    service += "ExecStart=:/usr/bin/env";
    for (const QString& word : command)
        service += ' ' + quotedForUnit(word);
    const QString timer =
        QString(
            "[Unit]\nDescription=Looks for Sitewalk's crawls that are due\n\n[Timer]\nOnCalendar=*:0/%1\nAccuracySec=10s\n\n"
            "[Install]\nWantedBy=timers.target")
            .arg(userTimerInterval.count());
    unitFolder().mkpath(".");
    for (const auto& [name, text] : {std::pair(serviceUnit, service), std::pair(timerUnit, timer)}) {
        const QByteArray bytes = (text + '\n').toUtf8();
        if (Status written =
                writeFileWhole(unitFolder().filePath(name), [&](QIODevice& file) { return writeAll(file, bytes); });
            !written)
            return written;
    }
    const Status reloaded = systemctl({"daemon-reload"});
    return reloaded ? systemctl({"enable", "--now", timerUnit}) : reloaded;
}

Status removeUnits()
{
    QDir folder = unitFolder();
    if (!folder.exists(timerUnit) && !folder.exists(serviceUnit))
        return {};
    // These fail where systemd does not run, and then the files are all that there is.
    (void)systemctl({"disable", "--now", timerUnit});
    for (const QString& name : QStringList{QString("timers.target.wants/") + timerUnit, timerUnit, serviceUnit}) {
        if (QFile file(folder.filePath(name)); !file.remove() && file.exists())
            return Error{Tr::tr("%1 could not be removed (%2).").arg(file.fileName(), file.errorString())};
    }
    folder.rmdir("timers.target.wants");
    (void)systemctl({"daemon-reload"});
    (void)systemctl({"reset-failed", serviceUnit});
    return {};
}

bool hasCrontab()
{
    return !QStandardPaths::findExecutable("crontab").isEmpty();
}

QByteArray cronLineOf(const QStringList& command, const QMap<QString, QString>& variables)
{
    // cron takes a bare % for the end of the command, even between quotes.
    const auto quoted = [](QString word) {
        return '\'' + word.replace('\'', R"('\'')").replace('%', R"('\%')") + '\'';
    };
    QStringList words{QString("*/%1 * * * *").arg(userTimerInterval.count())};
    for (const auto& [name, value] : variables.asKeyValueRange())
        words << name + '=' + quoted(value);
    for (const QString& word : command)
        words << (std::ranges::all_of(word, [](QChar c) { return c.isLower() || c == '-'; }) ? word : quoted(word));
    return (words.join(' ') + " >/dev/null 2>&1" + cronMark).toLocal8Bit();
}

// An empty line removes ours. The user's own lines stay as they are.
Status setCronLine(const QByteArray& line)
{
    const auto listed = runTool("crontab", {"-l"});
    // After any other failure, writing would wipe out a crontab that could not be read.
    if (!listed && !listed.error().message.contains("no crontab") && !listed.error().message.contains("No such file"))
        return listed.error();
    const QByteArray before = listed ? *listed : QByteArray();
    QByteArrayList lines = before.split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    const auto isOurs = [](const QByteArray& old) { return old.trimmed().endsWith(cronMark); };
    if (line.isEmpty() ? std::ranges::none_of(lines, isOurs) : lines.contains(line))
        return {};
    lines.removeIf(isOurs);
    if (!line.isEmpty())
        lines << line;
    const auto written =
        lines.isEmpty() ? runTool("crontab", {"-r"}) : runTool("crontab", {"-"}, lines.join('\n') + '\n');
    return written ? Status() : written.error();
}

} // namespace

Result<QString> installUserTimer(const QStringList& command, const QMap<QString, QString>& variables)
{
    if ((command + variables.values()).join(' ').contains('\n'))
        return Error{Tr::tr("A folder with a line break in its name cannot be given to a timer.")};
    if (systemctl({"show-environment"})) {
        if (const Status installed = installUnits(command, variables); !installed)
            return installed.error();
        // It may be left from a time without systemd, and does no harm if it stays.
        (void)(hasCrontab() ? setCronLine({}) : Status());
        return Tr::tr("A systemd timer starts it while you are logged in.");
    }
    if (!hasCrontab())
        return Error{Tr::tr("This computer has neither a systemd user session nor cron.")};
    const Status set = setCronLine(cronLineOf(command, variables));
    return set ? Result<QString>(Tr::tr("cron starts it.")) : set.error();
}

Status removeUserTimer()
{
    const Status units = removeUnits();
    // A user who may not use cron has no line there.
    const Status line = hasCrontab() && runTool("crontab", {"-l"}) ? setCronLine({}) : Status();
    return units ? line : units;
}

QString howToSetTimerVariables()
{
    return Tr::tr("Set them at the top of your crontab, or in ~/.config/environment.d/.");
}

} // namespace sitewalk
