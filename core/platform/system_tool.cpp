#include "platform/system_tool.h"

#include <QProcess>

namespace sitewalk {

Result<QByteArray> runSystemTool(const QString& name, const QStringList& arguments, const ToolInput& input)
{
    constexpr int millisecondsForTool = 20'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [variable, value] : input.variables.asKeyValueRange())
        environment.insert(variable, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(name, arguments);
    process.write(input.bytes);
    process.closeWriteChannel();
    if (process.waitForFinished(millisecondsForTool) && process.exitStatus() == QProcess::NormalExit &&
        process.exitCode() == 0)
        return process.readAllStandardOutput();
    const QString complaint = QString::fromLocal8Bit(process.readAllStandardError()).simplified();
    return Error{name + ": " + (complaint.isEmpty() ? process.errorString() : complaint)};
}

} // namespace sitewalk
