#pragma once

#include "platform/locked_file.h"

#include <QString>

namespace sitewalk {

// A lock that the system holds on a file for this object, and frees when the process ends in any way. What the file
// says never decides who has the lock, so one that a container or another machine left behind is no obstacle.
class FileLock {
public:
    using State = LockedFile::State;

    // It creates the file if need be, and does not wait. At its end it removes the file, unless that was someone's own.
    explicit FileLock(const QString& path);

    // By anyone. It changes nothing, not even a file that was left behind.
    static bool isHeld(const QString& path);

    State state() const { return m_file.state(); }
    QString whyFailed() const;
    // As the holder wrote them. Empty if they are not known.
    const QString& holderProcess() const { return m_holderProcess; }
    const QString& holderHost() const { return m_holderHost; }

private:
    LockedFile m_file;
    QString m_holderProcess;
    QString m_holderHost;
};

} // namespace sitewalk
