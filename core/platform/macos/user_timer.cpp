#include "platform/user_timer.h"

#include "base/tr.h"
#include "platform/launch_agent.h"

#include <QDir>

#include <unistd.h>

namespace sitewalk {

Result<QString> installUserTimer(const QStringList& command, const QMap<QString, QString>& variables)
{
    if (const Status installed = LaunchAgent(QDir::homePath(), getuid()).install(command, variables); !installed)
        return installed.error();
    return Tr::tr("launchd starts it while you are logged in.");
}

Status removeUserTimer()
{
    return LaunchAgent(QDir::homePath(), getuid()).remove();
}

QString howToSetTimerVariables()
{
    return Tr::tr("Set them with “launchctl setenv” after each login.");
}

} // namespace sitewalk
