#pragma once

#include "audit/check.h"
#include "base/hash.h"

#include <map>
#include <set>

namespace sitewalk {

// What has become of a cause's findings. They are counted by page, or by target where a cause has several.
struct CauseOutcome {
    int fixed = 0;
    int remaining = 0;
    int unknown = 0; // They are no longer seen, which proves nothing: their page may have failed.

    bool isFixed() const { return fixed > 0 && remaining == 0 && unknown == 0; }
};

// One that the earlier crawl did not have on that page.
struct NewFinding {
    int cause;
    UrlId page;
    const QString& address;
    const Evidence& evidence;
    Hash value;
    bool isNewCause;
    bool isOldFault; // Other pages had it: the same broken link, or the same warning about the page itself.
    bool isOldPage;
};

// The findings of a cause that tell of something newly broken.
struct Breakage {
    bool isWholeCause = false; // Else an old cause has grown by them.
    int pages = 0;
    int values = 0;
    QString exampleUrl;
    Evidence exampleEvidence;
    QString commonStart = {}; // Of the URLs of its pages.
};

struct CauseChanges {
    std::set<int> appeared;               // Of the later crawl: the causes none of whose findings the earlier one had.
    std::map<int, CauseOutcome> outcomes; // By the number in the earlier crawl. What is now ignored has none.
};

} // namespace sitewalk
