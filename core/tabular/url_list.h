#pragma once

#include "tabular/table_reading.h"
#include "url/url.h"

namespace sitewalk {

struct UrlList {
    std::vector<Url> urls; // Each once, in their order.
    std::vector<TableReading> readings = {};
};

// Takes the URLs from the column that is chosen, or headed as such, or else that holds most of them. Paths resolve
// against base, which may be empty.
Result<UrlList> urlsInSheets(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName,
                             const ColumnChoice& choice = {}, const Cancel& cancel = {});

} // namespace sitewalk
