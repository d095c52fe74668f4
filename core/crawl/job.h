#pragma once

#include "net/cookie_trail.h"
#include "net/message.h"
#include "net/redirect_follower.h"
#include "project/batch.h"

#include <functional>
#include <memory>

namespace sitewalk {

struct KnownVersion;

// A request that Sitewalk makes for itself, such as for robots.txt. It is no row, and its redirects are followed.
struct AuxiliaryRequest {
    qsizetype maxBytes = 0;
    RedirectFollower::Done done;
    // Asked before each redirect, if set.
    RedirectFollower::MayFollow mayFollow = {};
    BodyWanted body = BodyWanted::Always;
    // For a site check: it is tried once and briefly, and its failure says nothing about the site being down.
    bool isQuiet = false;
    bool isHead = false;
    Headers headers = {};
    // Told the status of each redirect that is followed.
    std::function<void(int)> redirected = {};
    // For a rendered page: it is as quiet, but has the whole timeout, retries and the lane of its host.
    bool isOfPage = false;
    std::string method = "GET";
    QByteArray payload = {};
};

// A new member needs a line in job_queue.cpp.
struct Job {
    Url url;
    UrlId id = UrlId::None; // None for an auxiliary request.
    Discovery place;
    bool internal = false;
    bool isCleared = false;   // It has passed robots.txt and the limits, and is not judged again.
    bool isRespelled = false; // The server has redirected it to another spelling of itself.
    std::uint8_t failedTries = 0;
    std::uint8_t outages = 0; // Times that the whole site was down when it failed.
    CookieTrail cookies = {};
    std::shared_ptr<const AuxiliaryRequest> auxiliary = {};
    std::shared_ptr<const KnownVersion> known = {}; // Set if the request is conditional.
    int urgency = 0; // Above 0, it goes before those found by links; the higher the sooner.
};

} // namespace sitewalk
