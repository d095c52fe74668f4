#pragma once

#include "base/result.h"

#include <QByteArray>

#include <map>

namespace sitewalk {

using ArchivedFiles = std::map<QString, QByteArray>;

// A ZIP's files by their paths, unless together they pass largestUnpackedTable. name is for messages.
Result<ArchivedFiles> unpackArchive(QByteArray bytes, const QString& name);

} // namespace sitewalk
