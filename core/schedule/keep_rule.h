#pragma once

#include "base/result.h"
#include "model/audits.h"

#include <set>

namespace sitewalk {

// Which old audits a schedule keeps.
struct KeepRule {
    enum class Kind {
        All,
        Last,
        Thinned, // All of the last week, then one a week for three months, then one a month.
    };
    static constexpr int fewestKept = 2; // So that there is one to compare with.

    Kind kind = Kind::All;
    int count = 30; // For Last.

    // "all", "thin" or a number.
    static Result<KeepRule> parse(const QString& key);
    QString key() const;

    // The newest first, with their rechecks. An audit with a name, a note or a pin always stays, and so do lists,
    // migration checks and imports.
    std::vector<CrawlId> crawlsToDelete(const Crawls& crawls, QDate today, const std::set<CrawlId>& needed = {}) const;

    bool operator==(const KeepRule&) const = default;
};

} // namespace sitewalk
