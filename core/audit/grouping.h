#pragma once

#include "audit/finding_sets.h"
#include "audit/group_chooser.h"
#include "audit/population.h"

namespace sitewalk {

// Divides one check's findings by what a person would change to fix them.
class Grouping {
public:
    Grouping(const AuditedSite& site, FindingTally& tally) : m_site(site), m_tally(tally) {}

    std::vector<Cause> causesOf(const Check& check, FindingSets sets);

private:
    struct Value;

    std::vector<Cause> groupPages(const Check& check, FindingSets sets);
    std::vector<Cause> groupValues(const Check& check, FindingSets sets);
    std::vector<Cause> separateValues(const Check& check, FindingSets sets);
    std::vector<Cause> groupMeasuredPages(const Check& check, FindingSets sets);
    std::vector<Cause> keepWeightiest(const Check& check, std::vector<Cause> candidates, std::size_t fewestPages,
                                      FindingSets rest = {});
    std::vector<Value> valuesOf(FindingSets sets);
    void offerValueFolders(GroupChooser& chooser, const std::vector<Value>& values);
    void offerValueVariants(GroupChooser& chooser, const std::vector<Value>& values);
    void offerPlaces(GroupChooser& chooser, const Check& check, const std::vector<Value>& values);
    const Population& populationOf(Population::Kind kind);
    std::string_view templateTarget(UrlId page) const;

    const AuditedSite& m_site;
    FindingTally& m_tally;
    std::map<Population::Kind, Population> m_populations;
};

// How many lines a check gets before one more takes the rest, so that none fills the list.
std::size_t mostLinesOf(const Check& check);

} // namespace sitewalk
