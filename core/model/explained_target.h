#pragma once

#include "model/visit.h"
#include "url/url.h"

namespace sitewalk {

// A URL to which an explained one passes its place in the index.
struct ExplainedTarget {
    Url url;
    std::optional<int> status;
    std::optional<Reason> reason;
    int redirects = 0; // On the way there.
};

} // namespace sitewalk
