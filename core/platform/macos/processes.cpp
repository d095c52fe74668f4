#include "platform/processes.h"

#include "platform/posix/process_group.h"

#include <QProcess>

#include <libproc.h>
#include <sys/resource.h>

// macOS sends a child no signal when its parent dies, and does not count what malloc maps against a limit.
namespace sitewalk {

void prepareBrowserProcess(QProcess& process)
{
    process.setChildProcessModifier(becomeBrowserProcess); // Chromium ends once its pipe is closed.
}

void prepareReaderProcess(QProcess& process, int)
{
    // One that is left behind ends at its next write, or by this.
    process.setChildProcessModifier([] {
        constexpr rlimit seconds{60, 60};
        setrlimit(RLIMIT_CPU, &seconds);
    });
}

bool hasOutgrownLimit(const QProcess& process, int megabytes)
{
    rusage_info_v2 usage{};
    const auto id = static_cast<int>(process.processId());
    return id > 0 && proc_pid_rusage(id, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&usage)) == 0 &&
           usage.ri_phys_footprint > static_cast<std::uint64_t>(megabytes) << 20;
}

} // namespace sitewalk
