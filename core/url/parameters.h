#pragma once

#include "url/url.h"

#include <string_view>
#include <vector>

namespace sitewalk {

struct Parameter {
    std::string_view name; // Both are still escaped.
    std::optional<std::string_view> value;
};

// Those of the query, and those that follow a semicolon in the path, as Java's session ids do.
std::vector<Parameter> parametersOf(const Url& url);
bool isSessionParameter(std::string_view name);
// Whether the text holds a long run of letters and digits, or a UUID.
bool holdsRandomToken(std::string_view text);

} // namespace sitewalk
