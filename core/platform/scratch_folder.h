#pragma once

#include "platform/folder_lock.h"

#include <QTemporaryDir>

namespace sitewalk {

// A temporary folder that a later run can clear away if this one is killed. It is marked as Sitewalk's, and locked for
// as long as it is in use. The system drops the lock however the program ends.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    bool isValid() const { return m_folder.isValid(); }
    QString errorString() const { return m_folder.errorString(); }
    QString path() const { return m_folder.path(); }

    // Of this user's runs that have ended.
    static void removeAbandoned();

private:
    QTemporaryDir m_folder;
    FolderLock m_lock;
};

} // namespace sitewalk
