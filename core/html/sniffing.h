#pragma once

#include "base/encoding.h"

namespace sitewalk {

// As browsers choose: byte order mark, Content-Type, then a declaration in the page, however late. Without any of
// these, valid UTF-8 with a non-ASCII character is UTF-8 and everything else windows-1252.
Encoding chooseHtmlEncoding(std::string_view bytes, std::string_view contentType);
Encoding chooseCssEncoding(std::string_view bytes, std::string_view contentType);

// For replies without a Content-Type.
bool looksLikeHtml(std::string_view bytes);

} // namespace sitewalk
