#pragma once

#include "tabular/sheet.h"
#include "url/url.h"

namespace sitewalk {

struct UrlList {
    std::vector<Url> urls; // Each once, in their order.
    QStringList remarks;   // What was passed over or assumed.
};

// Takes the addresses from the column that is headed as such, or else that holds most of them. Paths resolve against
// base, which may be empty.
Result<UrlList> urlsInSheets(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName);

} // namespace sitewalk
