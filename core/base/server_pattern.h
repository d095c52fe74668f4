#pragma once

#include <QString>

#include <string_view>

namespace sitewalk {

// A regular expression for exactly this text, safe inside the configuration of Apache and nginx: hexadecimal escapes
// mean the same to PCRE and nothing to either server's own syntax.
QString serverPatternFor(std::string_view text);

} // namespace sitewalk
