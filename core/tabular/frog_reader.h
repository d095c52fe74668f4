#pragma once

#include "model/visit.h"
#include "tabular/table_reading.h"
#include "url/url.h"

namespace sitewalk {

// Screaming Frog's internal_all export.
struct FrogExport {
    struct Entry {
        Url url;
        Visit visit;
        Url redirectTo;
        Url canonical;
        std::optional<int> depth;
    };

    std::vector<Entry> entries;
    QStringList fields; // The columns of the report urls that it holds, and that mean the same there.
    QDateTime crawledAt;
    bool hasRewrittenDates = false;
    TableReading reading; // With a doubt, no entry is read.
};

Result<FrogExport> readFrogExport(const std::vector<Sheet>& sheets, const QString& fileName,
                                  const ColumnChoice& choice = {}, const Cancel& cancel = {});

} // namespace sitewalk
