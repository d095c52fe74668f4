#include "platform/user_timer.h"

#include "base/tr.h"
#include "platform/scheduled_task.h"

#include <QDir>
#include <QFileInfo>

namespace sitewalk {
namespace {

ScheduledTask taskOfUser()
{
    return ScheduledTask(qEnvironmentVariable("USERDOMAIN") + '\\' + qEnvironmentVariable("USERNAME"));
}

} // namespace

// A task cannot be given variables. It gets those of the user's account.
Result<QString> installUserTimer(const QStringList& command, const QMap<QString, QString>&)
{
    // The same program without a console, whose window would otherwise flash up at every turn.
    const QFileInfo twin(QFileInfo(command.first()).dir(), "sitewalk-background.exe");
    const QString program = QDir::toNativeSeparators(twin.exists() ? twin.filePath() : command.first());
    if (const Status installed = taskOfUser().install(QStringList{program} + command.mid(1)); !installed)
        return installed.error();
    return Tr::tr("The Task Scheduler starts it while you are logged in.");
}

Status removeUserTimer()
{
    return taskOfUser().remove();
}

QString howToSetTimerVariables()
{
    return Tr::tr("Set them among the environment variables of your Windows account.");
}

} // namespace sitewalk
