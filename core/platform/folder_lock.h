#pragma once

#include <cstdint>
#include <filesystem>

namespace sitewalk {

// Marks a folder of this user's as in use, until this object or the process ends. It does not wait, and it keeps nobody
// from writing to the folder or removing it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    // By this object.
    bool isHeld() const { return m_isHeld; }

private:
    std::intptr_t m_handle;
    bool m_isHeld;
};

} // namespace sitewalk
