#include "platform/posix/process_group.h"

#include "platform/processes.h"

#include <QProcess>

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace sitewalk {

void becomeBrowserProcess()
{
    // The protocol runs over the descriptors 3 and 4.
    dup2(STDIN_FILENO, 3);
    dup2(STDOUT_FILENO, 4);
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    setpgid(0, 0);
}

void killWithHelpers(QProcess& process)
{
    if (const auto group = static_cast<pid_t>(process.processId()); group > 0)
        kill(-group, SIGKILL);
}

} // namespace sitewalk
