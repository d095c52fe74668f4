#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sitewalk::rules {

// What a subject must hold for a valid regular expression to match it: all pieces of one of these, which are in lower
// case and have "*" between their pieces. One without a piece means that any subject may match.
std::vector<std::string> textsRequiredBy(std::string_view pattern);

} // namespace sitewalk::rules
