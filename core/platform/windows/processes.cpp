#include "platform/processes.h"

#include "platform/windows/child_job.h"

#include <QProcess>

namespace sitewalk {
namespace {

// A child of its QProcess, because CreateProcess reads from both members after the modifier has returned.
struct LaunchInJob : QObject {
    LaunchInJob(QProcess& process, std::size_t mostBytes) : QObject(&process), job(mostBytes) {}

    ChildJob job;
    std::wstring commandLine;
};

} // namespace

void prepareBrowserProcess(QProcess& process)
{
    auto* launch = new LaunchInJob(process, 0);
    process.setCreateProcessArgumentsModifier([launch](QProcess::CreateProcessArguments* call) {
        launch->commandLine = std::wstring(call->arguments) + L' ' + takeBrowserPipes(*call->startupInfo);
        call->arguments = launch->commandLine.data();
        call->flags |= CREATE_NEW_PROCESS_GROUP;
        call->startupInfo = launch->job.join(*call->startupInfo, call->flags);
    });
}

void killWithHelpers(QProcess& process)
{
    for (QObject* child : process.children()) {
        if (auto* launch = dynamic_cast<LaunchInJob*>(child))
            launch->job.endAll();
    }
    process.kill();
}

void prepareReaderProcess(QProcess& process, int megabytes)
{
    auto* launch = new LaunchInJob(process, static_cast<std::size_t>(megabytes) << 20);
    process.setCreateProcessArgumentsModifier([launch](QProcess::CreateProcessArguments* call) {
        call->startupInfo = launch->job.join(*call->startupInfo, call->flags);
    });
}

bool hasOutgrownLimit(const QProcess&, int)
{
    return false; // Its allocation fails instead.
}

} // namespace sitewalk
