#pragma once

#include "rules/rule_set.h"

namespace sitewalk::rules {

// A regular expression for exactly this text.
std::string literalPattern(std::string_view text);
// The same, where "*" stands for any text and "?" for any character. It is anchored at both ends.
std::string patternOfWildcards(std::string_view text);
// A name as nginx and Apache take it: "example.com", "*.example.com" or ".example.com".
Test testOfHostName(std::string_view name, Text subject, int line);

} // namespace sitewalk::rules
