#include "platform/terminal.h"

#include <QFile>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace sitewalk {

std::optional<int> errorTerminalWidth()
{
    constexpr int usualWidth = 80;
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : usualWidth;
}

void overwriteErrorLine(const QString& text)
{
    std::fprintf(stderr, "\r%s\x1b[K", text.toLocal8Bit().constData());
}

QString safeForTerminal(const QString& text)
{
    QString safe;
    safe.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t c = text[at].unicode();
        const bool isLayout = c == '\n' || c == '\t' || (c == '\r' && at + 1 < text.size() && text[at + 1] == '\n');
        const bool reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        if (reorders || (text[at].category() == QChar::Other_Control && !isLayout))
            safe += "\\u" + QString::number(c, 16).rightJustified(4, '0');
        else
            safe += text[at];
    }
    return safe;
}

bool canAskUser()
{
    // A job in the background would be stopped by reading.
    return isatty(STDERR_FILENO) != 0 && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

QByteArray readStandardInput(const Cancel& cancel)
{
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; !cancel.requested();) {
        if (poll(&input, 1, 100) <= 0)
            continue;
        QByteArray bytes(1 << 16, Qt::Uninitialized);
        return bytes.left(std::max<ssize_t>(0, read(STDIN_FILENO, bytes.data(), bytes.size())));
    }
    return {};
}

QString readAnswer(const Cancel& cancel)
{
    return QString::fromLocal8Bit(readStandardInput(cancel)).trimmed();
}

bool isTerminal(const QFileDevice& file)
{
    return isatty(file.handle()) != 0;
}

bool isOutputTerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

bool openStandardOutput(QFile& file)
{
    return file.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered);
}

bool hasLostItsReader(const QFile& file)
{
    return file.error() != QFile::NoError && file.errorString() == qt_error_string(EPIPE);
}

} // namespace sitewalk
