#include "platform/file_lock.h"

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>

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

FileLock::FileLock(const QString& path) : m_path(QFile::encodeName(path)), m_state(acquire())
{
    if (m_state != State::Failed)
        readHolder();
    if (m_state != State::Held || !m_isOurFile || ftruncate(m_descriptor, 0) != 0)
        return;
    // Whatever the umask, so that another account can take over one that is left behind.
    std::ignore = fchmod(m_descriptor, 0644);
    // Only for the message of whoever has to wait, so a full disk is no failure here.
    const QByteArray holder =
        QByteArray::number(getpid()) + "\nsitewalk\n" + QSysInfo::machineHostName().toUtf8() + '\n';
    std::ignore = pwrite(m_descriptor, holder.constData(), holder.size(), 0);
}

FileLock::~FileLock()
{
    if (m_state == State::Held && m_isOurFile && isStillAt(m_descriptor, m_path.constData()))
        unlink(m_path.constData());
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool FileLock::isHeld(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && flock(file.handle(), LOCK_SH | LOCK_NB) != 0;
}

FileLock::State FileLock::acquire()
{
    for (;;) {
        m_descriptor = openLockFile(m_path.constData());
        if (m_descriptor < 0 || flock(m_descriptor, LOCK_EX | LOCK_NB) != 0) {
            const int cause = errno;
            m_whyFailed = qt_error_string(cause);
            return cause == EWOULDBLOCK ? State::HeldByAnother : State::Failed;
        }
        // Its last holder may have removed it since it was opened.
        if (isStillAt(m_descriptor, m_path.constData()))
            return State::Held;
        close(m_descriptor);
    }
}

void FileLock::readHolder()
{
    static const QRegularExpression form(R"(\A(\d+)\n(?:.*\n(.*)\n)?)");
    QByteArray text(400, Qt::Uninitialized);
    text.truncate(std::max<ssize_t>(0, pread(m_descriptor, text.data(), text.size(), 0)));
    const auto match = form.match(QString::fromUtf8(text));
    m_isOurFile = text.isEmpty() || match.hasMatch();
    m_holderProcess = match.captured(1);
    m_holderHost = match.captured(2);
}

} // namespace sitewalk
