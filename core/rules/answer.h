#pragma once

#include "rules/rule_set.h"
#include "url/url.h"

#include <unordered_set>

namespace sitewalk::rules {

using RuleChoice = std::unordered_set<const Rule*>;

// A plain GET, without cookies or a referrer.
struct Request {
    Url url;
    bool isGenerated = false; // It is known not to be served from a static file.
    bool isRemoved = false;   // Its own file is to be deleted.
};

struct Uncertainty {
    Doubt doubt = Doubt::Unsupported;
    int line = 0;

    QString sentence() const { return enumEntry(doubt).label.arg(line); }
};

// What the rules make of a request. Its pointers are into their RuleSet.
struct Answer {
    enum class Kind {
        Passed, // The site's files or its application answer.
        Redirect,
        Status,
        Unknown,
    };

    struct Rewrite {
        int line = 0;
        std::string path;
        bool isToScript = false;
        bool followsTestOfDisk = false;

        // How much doubt it casts on what the site answered before. A front controller casts none.
        int weight() const { return (followsTestOfDisk ? 0 : 2) + (isToScript ? 0 : 1); }
    };

    struct RobotsHeader {
        int line = 0;
        std::string value;
    };

    Kind kind = Kind::Passed;
    int status = 0;
    Url target = {}; // Empty if the redirect names no web URL.
    const Rule* rule = nullptr;
    int line = 0; // That decides, unless the request has passed.
    // Of a request that has passed: the weightiest on its way.
    std::optional<Rewrite> rewrite = {};
    std::vector<RobotsHeader> robotsHeaders = {};
    int missingPageLine = 0; // Of an error page that changes what a missing page returns.

    Uncertainty uncertainty = {};
    std::vector<Answer> alternatives = {}; // Two of the ways in which an unknown one may end, if there are any.
    std::vector<const Rule*> applied = {}; // In any of those ways, in the order in which they ran.

    static Answer unknown(Doubt doubt, int line)
    {
        return {.kind = Kind::Unknown, .line = line, .uncertainty = {doubt, line}};
    }
};

} // namespace sitewalk::rules
