#include "platform/scheduled_task.h"

#include "base/files.h"
#include "base/tr.h"
#include "platform/scratch_folder.h"
#include "platform/system_tool.h"
#include "platform/user_timer.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

namespace sitewalk {
namespace {

// By default a task would not run on battery, and would be stopped after three days.
constexpr auto taskTemplate = R"(<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>Looks for Sitewalk's crawls that are due</Description>
  </RegistrationInfo>
  <Triggers>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition>
        <Interval>PT%1M</Interval>
      </Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="User">
      <UserId>%2</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
  </Settings>
  <Actions Context="User">
    <Exec>
      <Command>%3</Command>
      <Arguments>%4</Arguments>
    </Exec>
  </Actions>
</Task>
)";

} // namespace

// The names of tasks are shared by all accounts, and a backslash in one would make a folder.
ScheduledTask::ScheduledTask(const QString& account)
    : m_account(account), m_name("Sitewalk schedules of " + account.section('\\', -1))
{
}

Status ScheduledTask::install(const QStringList& command) const
{
    const QString task = QString(taskTemplate)
                             .arg(QString::number(userTimerInterval.count()), m_account.toHtmlEscaped(),
                                  windowsCommandLine(command.first(1)).toHtmlEscaped(),
                                  windowsCommandLine(command.mid(1)).toHtmlEscaped());
    const QByteArray bytes = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(task);
    const ScratchFolder folder;
    if (!folder.isValid())
        return Error{Tr::tr("Cannot write %1: %2.").arg(QDir::tempPath(), folder.errorString())};
    const QString file = QDir::toNativeSeparators(folder.path() + "/task.xml");
    if (Status written = writePrivateFile(file, bytes); !written)
        return written;
    const auto created = runSystemTool("schtasks", {"/Create", "/TN", m_name, "/XML", file, "/F"});
    return created ? Status() : created.error();
}

Status ScheduledTask::remove() const
{
    // Its complaints are in the user's language, so that of a missing task cannot be told from the others.
    if (!runSystemTool("schtasks", {"/Query", "/TN", m_name}))
        return {};
    const auto deleted = runSystemTool("schtasks", {"/Delete", "/TN", m_name, "/F"});
    return deleted ? Status() : deleted.error();
}

QString windowsCommandLine(const QStringList& words)
{
    // Backslashes are literal, except before a quote.
    static const QRegularExpression needsQuotes(R"(\A\z|[\s"])");
    static const QRegularExpression beforeQuote(R"((\\+)(?="|\z))");
    QStringList quoted;
    for (QString word : words) {
        quoted << (word.contains(needsQuotes) ? '"' + word.replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"'
                                              : word);
    }
    return quoted.join(' ');
}

} // namespace sitewalk
