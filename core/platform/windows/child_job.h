#pragma once

#include <windows.h>

#include <cstddef>
#include <string>
#include <vector>

namespace sitewalk {

// A job object for one child and all that it starts. They end with this object, and so with the program.
class ChildJob {
public:
    // 0 is no limit.
    explicit ChildJob(std::size_t mostBytesOfProcess = 0);
    ~ChildJob();
    ChildJob(const ChildJob&) = delete;
    ChildJob& operator=(const ChildJob&) = delete;

    // What to give CreateProcess instead, so that the child is in the job before it can start another.
    STARTUPINFOW* join(const STARTUPINFOW& startup, DWORD& creationFlags);
    void endAll();

private:
    LPPROC_THREAD_ATTRIBUTE_LIST attributes();

    HANDLE m_job;
    std::vector<std::byte> m_attributes; // Empty if the job could not be made.
    STARTUPINFOEXW m_startup{};
};

// Takes the child's standard input and output for Chromium's protocol. Returns the flag that tells Chromium of them.
std::wstring takeBrowserPipes(STARTUPINFOW& startup);

} // namespace sitewalk
