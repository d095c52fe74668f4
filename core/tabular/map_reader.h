#pragma once

#include "model/redirect_map.h"
#include "tabular/table_reading.h"

namespace sitewalk {

struct ReadMap : RedirectMap {
    std::vector<TableReading> readings = {};
};

// A table with old and new URLs, the exports of Redirection, Cloudflare and Shopify among them; Netlify's _redirects;
// or the rules of Apache and nginx. Paths resolve against the base.
Result<ReadMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName,
                                const ColumnChoice& choice = {}, const Cancel& cancel = {});

} // namespace sitewalk
