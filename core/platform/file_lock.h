#pragma once

#include <QByteArray>
#include <QString>

namespace sitewalk {

// A lock that the system holds on a file for this object, and frees when the process ends in any way. What the file
// says never decides who has the lock, so one that a container or another machine left behind is no obstacle.
class FileLock {
public:
    enum class State { Held, HeldByAnother, Failed };

    // It creates the file if need be, and does not wait.
    explicit FileLock(const QString& path);
    // It removes the file, unless that was someone's own.
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    // By anyone. It changes nothing, not even a file that was left behind.
    static bool isHeld(const QString& path);

    State state() const { return m_state; }
    const QString& whyFailed() const { return m_whyFailed; }
    // As the holder wrote them. Empty if they are not known.
    const QString& holderProcess() const { return m_holderProcess; }
    const QString& holderHost() const { return m_holderHost; }

private:
    State acquire();
    void readHolder();

    QByteArray m_path;
    int m_descriptor = -1;
    bool m_isOurFile = false;
    QString m_whyFailed;
    QString m_holderProcess;
    QString m_holderHost;
    State m_state;
};

} // namespace sitewalk
