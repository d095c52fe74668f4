#pragma once

#include <QString>

#include <optional>

namespace sitewalk {

// The one text that a server's regular expression is written for. Nothing unless it is anchored at both ends and has
// no wildcard. A bare dot counts as a dot, an optional slash at the end is left out, and of the spellings of one
// character the first is taken.
std::optional<QString> literalOfPattern(QString pattern);

// Servers match some rules against the decoded path, in which these characters are data.
QString asWrittenInUrl(QString decodedPath);

} // namespace sitewalk
