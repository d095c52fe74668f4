#include "platform/locked_file.h"

#include <windows.h>

#include <bit>

namespace sitewalk {
namespace {

// Nobody may delete it while it is open, so whoever has opened it has the file of that name.
HANDLE openLockFile(const std::filesystem::path& path, DWORD access, DWORD creation)
{
    return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, creation,
                       FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
}

HANDLE openOrCreateLockFile(const std::filesystem::path& path)
{
    for (int tries = 1;; ++tries) {
        HANDLE file = openLockFile(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
        const DWORD cause = GetLastError();
        // One that another account left can be locked all the same.
        if (file == INVALID_HANDLE_VALUE && cause == ERROR_ACCESS_DENIED)
            file = openLockFile(path, GENERIC_READ, OPEN_EXISTING);
        // So it fails for a moment while its last holder deletes it, or while a virus scanner reads it.
        const bool mayPass = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (file != INVALID_HANDLE_VALUE || !mayPass || tries == 20) {
            SetLastError(cause);
            return file;
        }
        Sleep(10);
    }
}

// Locked bytes cannot be read by others, so the lock is on one far beyond the text.
constexpr DWORD lockedByte = 1U << 30;

bool lockFarByte(HANDLE file, DWORD flags)
{
    OVERLAPPED place{};
    place.Offset = lockedByte;
    return LockFileEx(file, flags | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
}

// Closing alone frees a lock only when the system gets round to it.
void unlockAndClose(HANDLE file)
{
    UnlockFile(file, lockedByte, 0, 1, 0);
    CloseHandle(file);
}

} // namespace

LockedFile::LockedFile(std::filesystem::path path) : m_path(std::move(path))
{
    HANDLE file = openOrCreateLockFile(m_path);
    m_handle = std::bit_cast<std::intptr_t>(file);
    if (file != INVALID_HANDLE_VALUE && lockFarByte(file, LOCKFILE_EXCLUSIVE_LOCK)) {
        m_state = State::Held;
        return;
    }
    m_errorCode = static_cast<int>(GetLastError());
    m_state = m_errorCode == ERROR_LOCK_VIOLATION ? State::HeldByAnother : State::Failed;
}

LockedFile::~LockedFile()
{
    if (auto* file = std::bit_cast<HANDLE>(m_handle); file != INVALID_HANDLE_VALUE)
        unlockAndClose(file);
    if (m_isClaimed)
        DeleteFileW(m_path.c_str()); // It fails if the next holder has opened it by now.
}

bool LockedFile::isHeld(const std::filesystem::path& path)
{
    HANDLE file = openLockFile(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool isRefused = !lockFarByte(file, 0);
    unlockAndClose(file);
    return isRefused;
}

std::string LockedFile::read(std::size_t mostBytes) const
{
    std::string text(mostBytes, '\0');
    OVERLAPPED start{};
    DWORD size = 0;
    ReadFile(std::bit_cast<HANDLE>(m_handle), text.data(), static_cast<DWORD>(text.size()), &size, &start);
    text.resize(size);
    return text;
}

void LockedFile::claim(std::string_view text)
{
    m_isClaimed = true;
    auto* file = std::bit_cast<HANDLE>(m_handle);
    OVERLAPPED start{};
    DWORD written = 0;
    if (WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, &start))
        SetEndOfFile(file);
}

} // namespace sitewalk
