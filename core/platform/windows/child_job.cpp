#include "platform/windows/child_job.h"

#include <utility>

namespace sitewalk {
namespace {

// PROC_THREAD_ATTRIBUTE_JOB_LIST of Windows 10, which older MinGW headers lack.
constexpr DWORD_PTR jobListAttribute = PROC_THREAD_ATTRIBUTE_INPUT | 13;

} // namespace

ChildJob::ChildJob(std::size_t mostBytesOfProcess) : m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A child that crashes must not wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (mostBytesOfProcess > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    limits.ProcessMemoryLimit = mostBytesOfProcess;
    if (!m_job || !SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    m_attributes.resize(size);
    if (!InitializeProcThreadAttributeList(attributes(), 1, 0, &size) ||
        !UpdateProcThreadAttribute(attributes(), 0, jobListAttribute, static_cast<void*>(&m_job), sizeof m_job, nullptr,
                                   nullptr))
        m_attributes.clear();
}

ChildJob::~ChildJob()
{
    if (!m_attributes.empty())
        DeleteProcThreadAttributeList(attributes());
    if (m_job)
        CloseHandle(m_job);
}

STARTUPINFOW* ChildJob::join(const STARTUPINFOW& startup, DWORD& creationFlags)
{
    m_startup.StartupInfo = startup;
    if (!m_attributes.empty()) {
        m_startup.StartupInfo.cb = sizeof m_startup;
        m_startup.lpAttributeList = attributes();
        creationFlags |= EXTENDED_STARTUPINFO_PRESENT;
    }
    return &m_startup.StartupInfo;
}

void ChildJob::endAll()
{
    TerminateJobObject(m_job, 1);
}

LPPROC_THREAD_ATTRIBUTE_LIST ChildJob::attributes()
{
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data());
}

// An inherited handle has the same number in the child.
std::wstring takeBrowserPipes(STARTUPINFOW& startup)
{
    const auto take = [](HANDLE& pipe) { return std::to_wstring(HandleToULong(std::exchange(pipe, nullptr))); };
    return L"--remote-debugging-io-pipes=" + take(startup.hStdInput) + L',' + take(startup.hStdOutput);
}

} // namespace sitewalk
