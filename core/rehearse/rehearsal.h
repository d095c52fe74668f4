#pragma once

#include "rehearse/effects.h"

#include <memory>

namespace sitewalk {

// What a change would do to a site. It makes no request and changes no project. Any thread may use it.
struct Rehearsal {
    std::shared_ptr<const KnownSite> site;
    PreparedChange change;
    Effects effects;
    KnownSite::AiBotChanges aiBots;
    std::vector<ChangeRemark> remarks; // The gravest first.

    // The first line that keeps it from being rehearsed, or null.
    const ChangeRemark* obstacle() const;
    // A sentence on the URLs and the clicks at stake.
    QString summary() const;
    // What it had to assume of the site as a whole.
    QStringList caveats() const;
};

// urls is the report whose columns the conditions name. After a cancel the result is of no use.
std::shared_ptr<const Rehearsal> rehearse(std::shared_ptr<const KnownSite> site, const PlannedChange& change,
                                          Database& database, const Report& urls, const Cancel& cancel = {});

} // namespace sitewalk
