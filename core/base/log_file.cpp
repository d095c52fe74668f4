#include "base/log_file.h"

#include "base/files.h"

#include <QDir>
#include <QFileInfo>

namespace sitewalk {

QString userLogPath()
{
    return userDataPath("sitewalk.log");
}

LogFile::LogFile(const QString& path, qint64 limit) : m_limit(limit), m_file(path)
{
    QDir().mkpath(QFileInfo(path).path());
    reopen();
}

void LogFile::append(const QString& line)
{
    const QByteArray bytes = line.toUtf8() + '\n';
    const std::scoped_lock lock(m_mutex);
    const auto hasRoom = [&] { return m_file.isOpen() && m_file.size() + bytes.size() <= m_limit; };
    if (m_file.isOpen() && !hasRoom())
        rotate(bytes.size());
    if (hasRoom())
        m_file.write(bytes);
}

void LogFile::reopen()
{
    m_file.close();
    // Unbuffered, so that a crash loses no line. It names the sites that were crawled, so it is the owner's alone.
    // If it cannot be opened, the lines are dropped.
    (void)m_file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner);
}

void LogFile::rotate(qint64 neededBytes)
{
    m_file.close();
    const QString path = m_file.fileName();
    // Another window may have done it already.
    if (QFileInfo(path).size() + neededBytes > m_limit) {
        QFile::remove(path + ".1");
        QFile::rename(path, path + ".1");
    }
    reopen();
}

} // namespace sitewalk
