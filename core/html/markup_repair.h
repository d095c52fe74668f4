#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sitewalk {

// Gumbo parses as a browser with scripts off, where a tracking pixel in <noscript> ends the head. Search engines
// and real browsers pass over it. Renaming the element to <noframes>, which is as long, gives their view.
void hideNoscriptInHead(std::string& html);

// Markup that Gumbo could not finish, reduced to its text and the tags that carry facts, with nothing nested.
std::string flattenedMarkup(std::string_view html);

// The element or text that ends the head early, if titles, meta or link elements stand between it and </head>.
std::optional<std::string> findHeadBreaker(std::string_view html);

} // namespace sitewalk
