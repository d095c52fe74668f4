#pragma once

#include "net/message.h"
#include "store/batch.h"

#include <functional>
#include <memory>

namespace sitewalk {

// A file that Sitewalk wants for itself, such as robots.txt. It is no row, and its redirects are followed.
struct Errand {
    qsizetype maxBytes = 0;
    std::function<void(const Url& finalUrl, Response)> done;
};

struct Job {
    Url url;
    UrlId id = UrlId::None; // None for an errand.
    QueuePlace place;
    bool internal = false;
    std::uint8_t failedTries = 0;
    std::shared_ptr<const Errand> errand;
};

} // namespace sitewalk
