#pragma once

#include <string>
#include <string_view>

namespace sitewalk {

// The percent-encode sets of the WHATWG URL Standard, for http and https.
enum class EscapeSet { Fragment, Query, Path, UserInfo };

void appendEscaped(std::string& out, std::string_view bytes, EscapeSet set);
void appendEscapedByte(std::string& out, char byte);
bool startsWithEscape(std::string_view text);
std::string percentDecoded(std::string_view text);

// RFC 3986 and search engines take %c3 and %C3 for the same. WordPress writes the one, browsers and Google the other.
enum class EscapeCase { Upper, Lower };
std::string withEscapesIn(EscapeCase wanted, std::string_view text);
bool equalsIgnoringEscapeCase(std::string_view a, std::string_view b);

} // namespace sitewalk
