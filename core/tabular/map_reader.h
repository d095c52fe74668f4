#pragma once

#include "model/redirect_map.h"
#include "tabular/sheet.h"

namespace sitewalk {

// Two columns under any headings or none, the exports of Redirection, Cloudflare and Shopify, Netlify's _redirects, or
// Apache's Redirect lines. Paths resolve against the base.
Result<RedirectMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName);

} // namespace sitewalk
