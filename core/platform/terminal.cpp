#include "platform/terminal.h"

#include <QFile>

#include <cstdio>

namespace sitewalk {
namespace {

constexpr int outputDescriptor = 1;

} // namespace

void overwriteErrorLine(const QString& text)
{
    std::fputs(('\r' + text + "\x1b[K").toLocal8Bit().constData(), stderr);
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

QByteArray readStandardInput(const Cancel& cancel)
{
    return QByteArray::fromStdString(waitForInput([&cancel] { return cancel.requested(); }));
}

QString readAnswer(const Cancel& cancel)
{
    return QString::fromLocal8Bit(readStandardInput(cancel)).trimmed();
}

bool isTerminal(const QFileDevice& file)
{
    return isTerminal(file.handle());
}

bool isOutputTerminal()
{
    return isTerminal(outputDescriptor);
}

bool openStandardOutput(QFile& file)
{
    return file.open(outputDescriptor, QIODevice::WriteOnly | QIODevice::Unbuffered);
}

bool hasLostItsReader(const QFile& file)
{
    return file.error() != QFile::NoError && isPipeWithoutReader(file.handle());
}

} // namespace sitewalk
