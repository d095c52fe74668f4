#include "platform/processes.h"

#include <QProcess>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace sitewalk {

bool isSuperuser()
{
    return geteuid() == 0;
}

void prepareBrowserProcess(QProcess& process)
{
    process.setChildProcessModifier([] {
        // The protocol runs over the descriptors 3 and 4.
        dup2(STDIN_FILENO, 3);
        dup2(STDOUT_FILENO, 4);
        const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
        dup2(nothing, STDIN_FILENO);
        dup2(nothing, STDOUT_FILENO);
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL); // Specific to Linux.
    });
}

void killWithHelpers(QProcess& process)
{
    if (const auto group = static_cast<pid_t>(process.processId()); group > 0)
        kill(-group, SIGKILL);
}

void prepareReaderProcess(QProcess& process, int megabytes)
{
    process.setChildProcessModifier([bytes = static_cast<rlim_t>(megabytes) << 20] {
        const rlimit memory{bytes, bytes};
        setrlimit(RLIMIT_DATA, &memory); // It fails only where a lower limit holds already.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

} // namespace sitewalk
