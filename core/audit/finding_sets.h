#pragma once

#include "audit/cause.h"

#include <unordered_map>

namespace sitewalk {

// Counts and divides sets of findings, whose blocks stand for all pages that hold them.
class FindingTally {
public:
    explicit FindingTally(const AuditedSite& site) : m_site(site), m_seenIn(site.urlCount()) {}

    // Each once.
    std::vector<UrlId> pagesOf(std::span<const FindingSet> sets);
    double weightOf(std::span<const UrlId> pages) const;
    // Moves out the findings on the URLs that pass the test.
    FindingSets takeWhere(FindingSets& sets, const std::function<bool(UrlId)>& test) const;
    // Lists the pages of its blocks one by one.
    void expand(FindingSet& set) const;
    Cause causeOf(const Check& check, CauseScope scope, std::string target, FindingSets sets);
    const SampleReach& reachOf(const Sampling& sampling);

private:
    const AuditedSite& m_site;
    std::vector<std::uint32_t> m_seenIn; // By URL: the last count that met it.
    std::uint32_t m_counts = 0;
    std::unordered_map<decltype(Sampling::pagesOf), SampleReach> m_reaches;
};

// The runs of sets with one value. It sorts them.
std::vector<std::span<FindingSet>> splitByValue(FindingSets& sets);

} // namespace sitewalk
