#include "platform/file_lock.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

namespace sitewalk {

FileLock::FileLock(const QString& path) : m_file(QFileInfo(path).filesystemFilePath())
{
    if (state() == State::Failed)
        return;
    static const QRegularExpression form(R"(\A(\d+)\n(?:.*\n(.*)\n)?)");
    const QString text = QString::fromStdString(m_file.read(400));
    const auto match = form.match(text);
    m_holderProcess = match.captured(1);
    m_holderHost = match.captured(2);
    // Only for the message of whoever has to wait, so a full disk is no failure here.
    if (state() == State::Held && (text.isEmpty() || match.hasMatch()))
        m_file.claim(std::to_string(QCoreApplication::applicationPid()) + "\nsitewalk\n" +
                     QSysInfo::machineHostName().toStdString() + '\n');
}

bool FileLock::isHeld(const QString& path)
{
    return LockedFile::isHeld(QFileInfo(path).filesystemFilePath());
}

QString FileLock::whyFailed() const
{
    return qt_error_string(m_file.errorCode());
}

} // namespace sitewalk
