#pragma once

#include "audit/audited_site.h"

#include <set>

namespace sitewalk {

enum class HreflangSource { Head = 0, Header = 1, Sitemap = 2, Body = 3 };
// The gravest thing to say of a declaration.
enum class HreflangState {
    Ok = 0,
    PageNotIndexable = 1, // Search engines then pass over its declarations.
    InvalidCode = 2,
    BrokenTarget = 3,
    Conflicting = 4,
    TargetNotIndexable = 5,
    NoReturnLink = 6,
    OutsideHead = 7,
    Relative = 8,
    TargetNotRead = 9,
    Missing = 10, // Only in the matrix.
};

template <>
const EnumLabels& enumLabels<HreflangSource>();
template <>
const EnumLabels& enumLabels<HreflangState>();

// The checks and the table judge a declaration by these same tests.
bool isHreflang(const StoredLink& link);
bool isDefaultHreflang(const StoredLink& link);
bool isRelativeHreflang(const StoredLink& link);
bool hasBrokenTarget(const AuditedSite& site, const StoredLink& link);
bool hasUnindexableTarget(const AuditedSite& site, const StoredLink& link);
// Whether its target names the page in turn. Nothing if the target's hreflang has not been read.
std::optional<bool> isReturned(const AuditedSite& site, UrlId page, const StoredLink& link);
bool lacksReturnLink(const AuditedSite& site, UrlId page, const StoredLink& link);
// Those that have more than one target, in lower case.
std::set<std::string> conflictingCodes(std::span<const StoredLink> declared);

HreflangSource sourceOfHreflang(const StoredLink& link);
HreflangState stateOfHreflang(const AuditedSite& site, UrlId page, const StoredLink& link, bool conflicts);

} // namespace sitewalk
