#pragma once

#include "base/ids.h"
#include "settings/settings.h"
#include "url/scope.h"
#include "url/stand_in.h"

#include <QDateTime>

#include <vector>

namespace sitewalk {

enum class CrawlKind { Site = 0, List = 1, Migration = 2, Import = 3 };

enum class CrawlState {
    Unfinished = 0, // Running, or interrupted and ready to resume.
    Finished = 1,
    FailedToStart = 2, // The start URL led to no page. The next crawl replaces it.
};

// Whether the derived tables follow from all that the project holds.
enum class AnalysisState {
    Outdated = 0, // Or missing.
    Current = 1,
    AuditOutdated = 2, // Only the findings: the user has ignored some, or stopped ignoring them.
};

// What the user has said of a crawl.
struct CrawlLabel {
    QString name;
    QString note;
    bool isBaseline = false; // Later audits are compared with it, not with the one before.

    bool operator==(const CrawlLabel&) const = default;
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
    QStringList heldFields;  // Of an import: the columns of the report urls that its file had.
    int extractorVersion = 0;
    bool partial = false; // A limit or Stop ended it.
    AnalysisState analysis = AnalysisState::Outdated;
    int factsVersion = 1; // The highest version of a fact when it was last analysed.
    QDateTime startedAt;
    QDateTime finishedAt;
    // saveCrawl leaves these alone.
    CrawlLabel label;
    bool hasSpeedResults = false;
    bool hasAccessibilityResults = false;

    StandIn standIn() const { return {settings.standsFor, startUrl}; }
};

// The crawl that this one is compared with: the one that it rechecks, else the last site crawl or import before it.
// Null if there is none.
const CrawlRecord* crawlBefore(const std::vector<CrawlRecord>& crawls, const CrawlRecord& crawl);

} // namespace sitewalk
