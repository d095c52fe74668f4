#pragma once

#include <string_view>

namespace sitewalk {

// Runs between white space that hold a letter or a digit. Scripts written without spaces are split by ICU.
int countWords(std::string_view utf8);

} // namespace sitewalk
