#pragma once

#include <string>
#include <string_view>

// Each run of white space becomes one space, as a browser shows it.
namespace sitewalk {

void appendFolded(std::string& out, std::string_view text);
// Trimmed too.
std::string foldedText(std::string_view text, std::size_t maxBytes);

} // namespace sitewalk
