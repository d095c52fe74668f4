#include "platform/processes.h"

#include "platform/posix/process_group.h"

#include <QProcess>

#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace sitewalk {

void prepareBrowserProcess(QProcess& process)
{
    process.setChildProcessModifier([] {
        becomeBrowserProcess();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void prepareReaderProcess(QProcess& process, int megabytes)
{
    process.setChildProcessModifier([bytes = static_cast<rlim_t>(megabytes) << 20] {
        const rlimit memory{bytes, bytes};
        setrlimit(RLIMIT_DATA, &memory); // It fails only where a lower limit holds already.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

bool hasOutgrownLimit(const QProcess&, int)
{
    return false; // Its allocation fails instead.
}

} // namespace sitewalk
