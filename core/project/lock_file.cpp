#include "project/lock_file.h"

#include "base/tr.h"
#include "platform/file_lock.h"
#include "project/project_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSysInfo>

namespace sitewalk {

Result<std::shared_ptr<FileLock>> acquireLockFile(const QString& project)
{
    const QFileInfo file(realPathOf(project));
    if (!file.absoluteDir().exists())
        return cannotWriteProject(project, Tr::tr("its folder does not exist"));
    const QString path = file.absoluteFilePath() + ".lock";
    auto lock = std::make_shared<FileLock>(path);
    if (lock->state() == FileLock::State::Held)
        return lock;
    if (lock->state() == FileLock::State::Failed)
        return cannotWriteProject(project, Tr::tr("its lock file %1 cannot be made (%2)").arg(path, lock->whyFailed()));
    const bool isHere = lock->holderHost() == QSysInfo::machineHostName();
    if (isHere && lock->holderProcess().toLongLong() == QCoreApplication::applicationPid())
        return busyWithOwnTask(project);
    return cannotWriteProject(
        project,
        lock->holderProcess().isEmpty() ? Tr::tr("another program holds its lock file %1").arg(path)
        : isHere ? Tr::tr("another Sitewalk (process %1) is writing to it").arg(lock->holderProcess())
                 : Tr::tr("another Sitewalk (process %1 on %2) is writing to it")
                       .arg(lock->holderProcess(), lock->holderHost()),
        Error::Kind::Busy);
}

Error busyWithOwnTask(const QString& project)
{
    return cannotWriteProject(project, Tr::tr("a crawl or another task is still writing to it"), Error::Kind::Busy);
}

} // namespace sitewalk
