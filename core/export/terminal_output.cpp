#include "export/terminal_output.h"

#include "base/files.h"
#include "platform/terminal.h"

#include <QFileDevice>

namespace sitewalk {

namespace {

class EscapingDevice : public QIODevice {
public:
    explicit EscapingDevice(QIODevice& terminal) : m_terminal(terminal) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        if (writeAll(m_terminal, safeForTerminal(QString::fromUtf8(data, size)).toUtf8()))
            return size;
        setErrorString(m_terminal.errorString());
        return -1;
    }

private:
    QIODevice& m_terminal;
};

} // namespace

Status writeEscapedOnTerminal(QIODevice& device, const std::function<Status(QIODevice&)>& write)
{
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    if (!file || !isTerminal(*file))
        return write(device);
    EscapingDevice escaping(device);
    return write(escaping);
}

} // namespace sitewalk
