#pragma once

#include "model/redirect_map.h"
#include "tabular/table_reading.h"

namespace sitewalk {

struct ReadMap : RedirectMap {
    std::vector<TableReading> readings = {};
    std::vector<MapLineDetails> details = {}; // For each line of the file.
};

// A table with old and new URLs, the exports of Redirection, Cloudflare and Shopify among them; Netlify's _redirects;
// or the rules of Apache and nginx. Paths resolve against the base.
Result<ReadMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName,
                                const ColumnChoice& choice = {}, const Cancel& cancel = {});
// The same, even if none of its lines can be tested.
Result<ReadMap> readMapLines(const std::vector<Sheet>& sheets, const Url& base, const ColumnChoice& choice = {},
                             const Cancel& cancel = {});
// That of a text file. Rules may also have been pasted into the cells of a workbook. Empty for any other table.
QString textOfRulesIn(const Sheet& sheet);

} // namespace sitewalk
