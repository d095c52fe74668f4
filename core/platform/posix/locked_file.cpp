#include "platform/locked_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

namespace sitewalk {
namespace {

int openLockFile(const char* path)
{
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    const int descriptor = open(path, flags | O_RDWR | O_CREAT, 0666);
    // One that another account left can be locked all the same.
    return descriptor < 0 && errno == EACCES && access(path, F_OK) == 0 ? open(path, flags | O_RDONLY) : descriptor;
}

bool isStillAt(int descriptor, const char* path)
{
    struct stat opened{};
    struct stat named{};
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

} // namespace

LockedFile::LockedFile(std::filesystem::path path) : m_path(std::move(path))
{
    for (;;) {
        m_handle = openLockFile(m_path.c_str());
        if (m_handle < 0 || flock(m_handle, LOCK_EX | LOCK_NB) != 0) {
            m_errorCode = errno;
            m_state = m_errorCode == EWOULDBLOCK ? State::HeldByAnother : State::Failed;
            return;
        }
        // Its last holder may have removed it since it was opened.
        if (isStillAt(m_handle, m_path.c_str())) {
            m_state = State::Held;
            return;
        }
        close(m_handle);
    }
}

LockedFile::~LockedFile()
{
    if (m_isClaimed && isStillAt(m_handle, m_path.c_str()))
        unlink(m_path.c_str());
    if (m_handle >= 0)
        close(m_handle);
}

bool LockedFile::isHeld(const std::filesystem::path& path)
{
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool isRefused = flock(descriptor, LOCK_SH | LOCK_NB) != 0;
    close(descriptor);
    return isRefused;
}

std::string LockedFile::read(std::size_t mostBytes) const
{
    std::string text(mostBytes, '\0');
    text.resize(std::max<ssize_t>(0, pread(m_handle, text.data(), text.size(), 0)));
    return text;
}

void LockedFile::claim(std::string_view text)
{
    m_isClaimed = true;
    if (ftruncate(m_handle, 0) != 0)
        return;
    // Whatever the umask, so that another account can take over one that is left behind.
    std::ignore = fchmod(m_handle, 0644);
    std::ignore = pwrite(m_handle, text.data(), text.size(), 0);
}

} // namespace sitewalk
