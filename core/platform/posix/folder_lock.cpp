#include "platform/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sitewalk {
namespace {

bool isOfThisUser(int descriptor)
{
    struct stat found{};
    return fstat(descriptor, &found) == 0 && found.st_uid == geteuid();
}

} // namespace

// Unlike a process id, a lock means the same in every container.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : m_handle(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)),
      m_isHeld(m_handle >= 0 && isOfThisUser(m_handle) && flock(m_handle, LOCK_EX | LOCK_NB) == 0)
{
}

FolderLock::~FolderLock()
{
    if (m_handle >= 0)
        close(m_handle);
}

} // namespace sitewalk
