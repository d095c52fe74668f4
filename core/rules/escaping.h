#pragma once

#include <string>
#include <string_view>

// How each server spells the URLs of its redirects.
namespace sitewalk::rules {

// With an escape for every byte but letters, digits and those.
std::string escapedExcept(std::string_view bytes, std::string_view kept);
// Apache does this to the path and the new query of a redirect, whether or not they were escaped already.
std::string escapedAsApache(std::string_view bytes);
// The same for a whole URL, whose origin stays as it is.
std::string urlEscapedAsApache(std::string_view url);
// nginx does this to a capture, if the request's path held an escape or a plus sign.
std::string escapedAsNginx(std::string_view bytes);
// Up to the query, nginx then takes back the escapes of most printable characters.
std::string unescapedAsNginx(std::string_view location);

// Whether it begins with http:// or https://.
bool isWebUrl(std::string_view text);
// Whether each percent sign begins an escape that a server accepts.
bool hasValidEscapes(std::string_view path);

} // namespace sitewalk::rules
