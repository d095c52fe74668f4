#include "platform/scratch_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace sitewalk {
namespace {

// Short, because the browser puts a socket in it, whose whole path must fit 108 bytes.
constexpr auto scratchPrefix = "sitewalk-";
constexpr auto scratchMarker = ".sitewalk-scratch";

void markAsScratch(const QDir& folder)
{
    // Without the mark it is only not cleared away by others.
    (void)QFile(folder.filePath(scratchMarker)).open(QIODevice::WriteOnly);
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
      m_lock(QFileInfo(m_folder.path()).filesystemFilePath())
{
    m_folder.setAutoRemove(false);
    // Only under the lock, or another run could take it for abandoned.
    if (isValid() && m_lock.isHeld())
        markAsScratch(path());
}

ScratchFolder::~ScratchFolder()
{
    if (isValid())
        removeScratch(path());
}

void ScratchFolder::removeAbandoned()
{
    const QFileInfoList folders =
        QDir::temp().entryInfoList({scratchPrefix + QString("??????")}, QDir::Dirs | QDir::NoSymLinks, QDir::Unsorted);
    for (const QFileInfo& found : folders) {
        const QDir folder(found.filePath());
        if (!folder.exists(scratchMarker))
            continue;
        if (const FolderLock lock(found.filesystemFilePath()); lock.isHeld())
            removeScratch(folder);
    }
}

} // namespace sitewalk
