#pragma once

#include "base/cancel.h"
#include "rules/written_redirect.h"

#include <vector>

namespace sitewalk {

bool looksLikeApacheRules(const QString& text);
// Redirect, RedirectMatch and RewriteRule. One that is not for a single URL is marked as skipped.
std::vector<WrittenRedirect> readApacheRedirects(const QString& text, const Cancel& cancel = {});

} // namespace sitewalk
