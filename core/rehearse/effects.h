#pragma once

#include "rehearse/overlay.h"

namespace sitewalk {

// From the worst. A URL has the first that applies.
enum class UrlEffect {
    Loop,
    Broken,
    Blocked,
    Noindex,
    Orphaned,
    Unknown,
    Redirected,
    OtherStatus,
    Deeper,
    Shallower,
    Unblocked
};

template <>
const EnumLabels& enumLabels<UrlEffect>();

// Where a journey ends: as a Reason, or one of these.
enum class Landing { Indexable = 0, Unknown = 100 };
qint64 landingOf(const Journey& journey);
const EnumLabels& landingLabels();

// How one URL would differ.
struct Effect {
    UrlId url = UrlId::None;
    UrlEffect kind = UrlEffect::Unknown;
    ChangeLine cause;
    int status = 0;
    Url redirect = {};
    Url end = {};
    int hops = 0;
    qint64 landing = 0;
    bool endsBroken = false;
    bool endsAtHomePage = false;
    bool sparesGoogle = false; // Then the clicks of Search Console are not at stake.
    std::optional<int> depth = {};
    BotSet leavesIndexOf = {};
    QString why = {};

    // Searchers would no longer reach the page, or one that takes its place.
    bool losesTraffic() const;
};

struct Effects {
    std::vector<Effect> ofUrls; // The worst first, and among those the most clicked.
    ClickPaths paths;
    bool isDepthOnlyGoogles = false; // robots.txt lets the crawl's own bot go on where it stops Google.
    qint64 movesToUnseenPages = 0;
};

// After a cancel the result is of no use.
Effects findEffects(Overlay& after, const Cancel& cancel);

QString namesOfEngines(BotSet bots);

} // namespace sitewalk
