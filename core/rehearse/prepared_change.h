#pragma once

#include "rehearse/known_site.h"
#include "rehearse/planned_change.h"
#include "rules/rule_set.h"
#include "tables/table.h"

namespace sitewalk {

struct ChangeRemark {
    ChangeLine where;
    rules::Problem problem = rules::Problem::Invalid;
    Severity severity = Severity::Error; // Nothing is rehearsed while a line is invalid with an error.
    QString message;
    qint64 urls = 0;
};

// A planned change, read and with its pages looked up.
struct PreparedChange {
    using LinesOfPages = std::unordered_map<UrlId, int>;

    rules::RuleSet rules;
    LinesOfPages removed;
    LinesOfPages noindex;
    std::optional<SiteRobots> robots;
    std::vector<ChangeRemark> remarks;
    std::array<QStringList, allChangeParts.size()> lines;

    // "Line 3: Redirect 301 /a /b"
    QString describe(ChangeLine where) const;
};

// urls is the report whose columns the conditions name.
PreparedChange prepareChange(const PlannedChange& change, const KnownSite& site, Database& database, const Report& urls,
                             const Cancel& cancel);

} // namespace sitewalk
