#pragma once

#include "base/cancel.h"
#include "rules/written_redirect.h"

#include <vector>

namespace sitewalk {

bool looksLikeNginxRules(const QString& text);
// rewrite, return within a location or an if, and the entries of a map, with or without its block. One that is not for
// a single URL is marked as skipped.
std::vector<WrittenRedirect> readNginxRedirects(const QString& text, const Cancel& cancel = {});

} // namespace sitewalk
