#pragma once

#include "project/database.h"

#include <QStringList>

namespace sitewalk {

enum class MapFormat { Csv, Nginx, Apache };

// By the name: *.csv, *.conf, or else Apache's.
MapFormat mapFormatOfPath(const QString& path);

struct ExportedMap {
    qint64 rules = 0;
    QStringList leftOut; // A sentence for each redirect that the server's rules cannot hold.

    // Names the first few of those. Empty if there is none.
    QString caveat() const;
};

// The last migration's map with its faults fixed and its gaps filled.
Result<ExportedMap> exportFixedMap(Database& project, CrawlId crawl, MapFormat format, const QString& path);

} // namespace sitewalk
