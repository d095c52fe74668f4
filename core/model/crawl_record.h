#pragma once

#include "base/ids.h"
#include "model/settings.h"
#include "url/scope.h"

#include <QDateTime>

namespace sitewalk {

enum class CrawlKind { Site, List };

enum class CrawlState {
    Unfinished, // Running, or interrupted and ready to resume.
    Finished,
    FailedToStart, // The start URL led to no page. The next crawl replaces it.
};

struct CrawlRecord {
    CrawlId id = CrawlId::None; // Also the number that users see.
    CrawlKind kind = CrawlKind::Site;
    CrawlId basedOn = CrawlId::None; // The crawl that it is a copy of, with some URLs fetched again.
    CrawlState state = CrawlState::Unfinished;
    Url startUrl;
    Url homeUrl; // Where the start URL led; empty until that is known. Of a list, both are its base.
    Scope scope;
    Settings settings;
    QStringList credentials; // Which ones it was given, never their values.
    int extractorVersion = 0;
    bool partial = false;  // A limit or Stop ended it.
    bool analysed = false; // The derived tables hold every stored fact.
    QDateTime startedAt;
    QDateTime finishedAt;
};

} // namespace sitewalk
