#pragma once

#include "model/link.h"

#include <chrono>

// The small languages in which attributes, headers and style sheets name URLs. What they return is not yet resolved.
namespace sitewalk {

struct Refresh {
    std::chrono::seconds delay{0};
    std::string url; // Empty when the page merely reloads itself.
};

std::optional<Refresh> parseRefresh(std::string_view value);

std::vector<std::string_view> parseSrcset(std::string_view value);

// Whether a Content-Security-Policy has browsers ask for http URLs over https.
bool upgradesRequests(std::string_view policy);

struct HeaderLink {
    std::string url;
    std::vector<std::string> relations; // In lower case.
    std::string hreflang;
};

std::vector<HeaderLink> parseLinkHeader(std::string_view value);

struct CssReference {
    std::string url;
    LinkKind kind = LinkKind::Image;
    LinkFlags flags = {};
};

// url(), image-set() and @import; nothing from comments or other strings.
std::vector<CssReference> parseCssReferences(std::string_view css);

} // namespace sitewalk
