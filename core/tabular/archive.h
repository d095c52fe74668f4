#pragma once

#include "base/result.h"
#include "tabular/sheet.h"

#include <QByteArray>

#include <map>

namespace sitewalk {

using ArchivedFiles = std::map<QString, QByteArray>;

struct Unpacking {
    qsizetype atMost = largestUnpackedTable;
    bool onlyXml = false;
};

// A ZIP's files by their paths, unless together they are too large. name is for messages.
Result<ArchivedFiles> unpackArchive(QByteArray bytes, const QString& name, const Unpacking& how = {});

} // namespace sitewalk
