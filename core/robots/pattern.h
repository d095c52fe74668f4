#pragma once

#include <string_view>

namespace sitewalk {

// Whether the path starts with the pattern, in which "*" is any text and a final "$" is the end.
bool matchesRobotsPattern(std::string_view pattern, std::string_view path);

} // namespace sitewalk
