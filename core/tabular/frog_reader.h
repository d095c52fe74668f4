#pragma once

#include "model/visit.h"
#include "tabular/sheet.h"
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
    QStringList remarks;
};

Result<FrogExport> readFrogExport(const std::vector<Sheet>& sheets, const QString& fileName);

} // namespace sitewalk
