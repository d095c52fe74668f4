#include "platform/folder_lock.h"

#include <windows.h>

#include <bit>

namespace sitewalk {

// A folder cannot be locked, and an open file in it would hinder its removal. So the lock is an event that has the
// folder's name, which is random. It is global, since one user can be logged in twice.
FolderLock::FolderLock(const std::filesystem::path& folder)
{
    const std::wstring name = L"Global\\org.sitewalk.folder." + folder.filename().wstring();
    HANDLE event = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
    m_isHeld = event && GetLastError() != ERROR_ALREADY_EXISTS;
    m_handle = std::bit_cast<std::intptr_t>(event);
    if (event && !m_isHeld) // Or this handle would keep it alive beyond its holder.
        CloseHandle(event);
}

FolderLock::~FolderLock()
{
    if (m_isHeld)
        CloseHandle(std::bit_cast<HANDLE>(m_handle));
}

} // namespace sitewalk
