#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

namespace sitewalk {

struct ToolInput {
    QByteArray bytes;
    QMap<QString, QString> variables;
};

// Runs one of the system's own programs to its end. Its output, or else what it complains of.
Result<QByteArray> runSystemTool(const QString& name, const QStringList& arguments, const ToolInput& input = {});

} // namespace sitewalk
