#pragma once

#include "url/url.h"

#include <QString>

// Clients spell one URL in several ways, and server rules see it as it was sent.
namespace sitewalk {

// Equal for the spellings that a server takes for one path. An escaped slash is not a slash.
std::string comparablePath(std::string_view path);
// Only the case of escapes is free here, since "%26" is not "&".
std::string comparableQuery(std::string_view query);

// A regular expression for the usual spellings of the path and the query. The URL's own is always the first choice.
QString patternOfSpellings(const Url& url);

} // namespace sitewalk
