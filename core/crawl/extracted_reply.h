#pragma once

#include "base/cancel.h"
#include "html/fact_set.h"
#include "model/link.h"
#include "model/visit.h"
#include "net/message.h"
#include "url/stand_in.h"

namespace sitewalk {

// All that decides which facts a reply gives. It does not change during a crawl, so the workers share it.
struct ExtractionContext {
    Settings settings;
    Bot bot;
    FactSet facts = {};
    StandIn standIn = {};
    Cancel cancel = {}; // Requested when no result is wanted any longer.
};

// A response, turned into facts.
struct ExtractedReply {
    Visit visit;
    std::vector<Link> links; // Those of the headers first, then those of the body.
    Url redirectTo;          // These two are among the links.
    Url canonical;
    Hash sheetHash = Hash::None; // Of a style sheet's bytes.
    Headers cookieFields;        // Of a redirect, for its chain. They are never stored.
};

// Decodes and parses. It touches nothing shared, so it runs on the worker pool.
ExtractedReply extractReply(const Url& url, const Response& response, const ExtractionContext& context);

// A cookie may be a key to someone's account, so only its name and attributes are kept.
Headers withoutCookieValues(const Headers& headers);

} // namespace sitewalk
