#include "audit/grouping.h"

namespace sitewalk {

std::vector<Cause> Grouping::causesOf(const Check& check, FindingSets sets)
{
    if (sets.empty())
        return {};
    if (check.fewestPagesOfOwnLine)
        return separateValues(check, std::move(sets));
    return check.blame == Blame::Page ? groupPages(check, std::move(sets)) : groupValues(check, std::move(sets));
}

std::vector<Cause> Grouping::separateValues(const Check& check, FindingSets sets)
{
    std::vector<Cause> candidates;
    for (const std::span<FindingSet> value : splitByValue(sets))
        candidates.push_back(
            m_tally.causeOf(check, CauseScope::Value, value.front().evidence.value, {value.begin(), value.end()}));
    return keepWeightiest(check, std::move(candidates), *check.fewestPagesOfOwnLine);
}

// The others become one line.
std::vector<Cause> Grouping::keepWeightiest(const Check& check, std::vector<Cause> candidates, std::size_t fewestPages)
{
    std::ranges::stable_sort(candidates, std::greater(), &Cause::weight);
    std::vector<Cause> causes;
    FindingSets rest;
    for (Cause& cause : candidates) {
        if (causes.size() < mostLinesOf(check) && cause.pages >= fewestPages)
            causes.push_back(std::move(cause));
        else
            std::ranges::move(cause.sets, std::back_inserter(rest));
    }
    if (!rest.empty())
        causes.push_back(m_tally.causeOf(check, CauseScope::Rest, {}, std::move(rest)));
    return causes;
}

const Population& Grouping::populationOf(Population::Kind kind)
{
    return m_populations.try_emplace(kind, m_site, kind).first->second;
}

std::string_view Grouping::templateTarget(UrlId page) const
{
    return m_site.address(m_site.exampleOfTemplate(m_site[page].templateNumber));
}

std::size_t mostLinesOf(const Check& check)
{
    if (check.fewestPagesOfOwnLine)
        return 9;
    if (check.severity == Severity::Notice)
        return 2;
    return check.blame == Blame::Value && check.impact <= Impact::Visitors ? 9 : 4;
}

} // namespace sitewalk
