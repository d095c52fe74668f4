#include "platform/scratch_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace sitewalk {
namespace {

// Short, because the browser puts a socket in it, whose whole path must fit 108 bytes.
constexpr auto scratchPrefix = "sitewalk-";
constexpr auto scratchMarker = ".sitewalk-scratch";

// A descriptor that holds the lock, or -1. Unlike a process id, a lock means the same in every container.
int lockFolder(const QString& path)
{
    const int folder = open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0 || flock(folder, LOCK_EX | LOCK_NB) == 0)
        return folder;
    close(folder);
    return -1;
}

void markAsScratch(const QDir& folder)
{
    QFile(folder.filePath(scratchMarker)).open(QIODevice::WriteOnly);
}

void removeScratch(QDir folder)
{
    // A helper process that is still dying may have written to it. The next run then tries again.
    if (!folder.removeRecursively())
        markAsScratch(folder);
}

} // namespace

ScratchFolder::ScratchFolder()
    : m_folder(QDir::temp().filePath(scratchPrefix + QString("XXXXXX"))),
      m_lock(m_folder.isValid() ? lockFolder(m_folder.path()) : -1)
{
    m_folder.setAutoRemove(false);
    // Only under the lock, or another run could take it for abandoned.
    if (m_lock >= 0)
        markAsScratch(path());
}

ScratchFolder::~ScratchFolder()
{
    if (isValid())
        removeScratch(path());
    if (m_lock >= 0)
        close(m_lock);
}

void ScratchFolder::removeAbandoned()
{
    const QFileInfoList folders =
        QDir::temp().entryInfoList({scratchPrefix + QString("??????")}, QDir::Dirs | QDir::NoSymLinks, QDir::Unsorted);
    for (const QFileInfo& found : folders) {
        const QDir folder(found.filePath());
        const int lock = found.ownerId() == geteuid() && folder.exists(scratchMarker) ? lockFolder(folder.path()) : -1;
        if (lock >= 0) {
            removeScratch(folder);
            close(lock);
        }
    }
}

} // namespace sitewalk
