#pragma once

#include "analysis/depth.h"
#include "model/visit.h"

namespace sitewalk {

using DuplicateCauses = QFlags<DuplicateCause>;

// The ways in which two addresses of one page differ, or Other if these do not explain all of the difference.
DuplicateCauses causesOfDuplicate(const Url& a, const Url& b);

struct DuplicateMember {
    UrlId id = UrlId::None;
    Url url;
    int depth = ClickPaths::unreached;
    UrlId canonical = UrlId::None;
};

// The canonical that most members declare, else the shallowest and plainest address. home tells which of the www and
// https twins is the natural one.
UrlId chooseRepresentative(std::vector<DuplicateMember> group, const Url& home);

void writeExactDuplicates(Database& database, CrawlId crawl, const ClickPaths& paths);

} // namespace sitewalk
