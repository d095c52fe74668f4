#pragma once

#include "analysis/depth.h"
#include "base/cancel.h"
#include "model/crawl_record.h"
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
    bool rewritesAddress = false; // Its script shows another address, so this one is not meant to be seen.
};

// The canonical that most members declare, else the shallowest and plainest address. home tells which of the www and
// https twins is the natural one.
UrlId chooseRepresentative(std::vector<DuplicateMember> group, const Url& home);

// Of a group of exact duplicates, one member takes part in the search for near ones.
void writeDuplicates(Database& database, const CrawlRecord& crawl, const ClickPaths& paths, const Cancel& cancel);

} // namespace sitewalk
