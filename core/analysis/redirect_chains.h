#pragma once

#include "base/ids.h"

#include <map>

namespace sitewalk {

struct RedirectHop {
    UrlId target = UrlId::None;
    bool temporary = false;
};

struct RedirectChain {
    UrlId end = UrlId::None; // None in a loop.
    int hops = 0;            // In a loop, until a URL comes again.
    bool loop = false;
    bool temporary = false; // Any of its hops.

    bool operator==(const RedirectChain&) const = default;
};

std::map<UrlId, RedirectChain> followRedirects(const std::map<UrlId, RedirectHop>& hops);

} // namespace sitewalk
