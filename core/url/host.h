#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sitewalk {

// The WHATWG host parser and serialiser. Nothing if the text is no valid host.
std::optional<std::string> canonicalHost(std::string_view text);

// The functions below take canonical hosts.
bool isIpAddress(std::string_view host);
std::string_view withoutBrackets(std::string_view host);
std::string_view withoutWww(std::string_view host);
// False for "index.php": no top-level domain is called that.
bool hasKnownSuffix(std::string_view host);
// "example.co.uk" for "shop.example.co.uk"; the host itself if it has no public suffix.
std::string registrableDomain(std::string_view host);

} // namespace sitewalk
