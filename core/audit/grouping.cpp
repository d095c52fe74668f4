#include "audit/grouping.h"

namespace sitewalk {

std::vector<Cause> Grouping::causesOf(const Check& check, FindingSets sets)
{
    if (sets.empty())
        return {};
    if (check.fewestPagesOfOwnLine)
        return separateValues(check, std::move(sets));
    if (check.sampling && check.blame == Blame::Page)
        return groupMeasuredPages(check, std::move(sets));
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

// So few pages show no folder or parameter, but they were chosen to show their templates.
std::vector<Cause> Grouping::groupMeasuredPages(const Check& check, FindingSets sets)
{
    const std::vector<UrlId> pages = m_tally.pagesOf(sets);
    std::map<std::uint8_t, UrlId> templates;
    for (const UrlId page : pages)
        templates.emplace(m_site[page].templateNumber, page);
    std::vector<Cause> candidates;
    if (templates.size() > 1 && pages.size() >= 3 &&
        isNearlyAllOf(pages.size(), m_tally.reachOf(*check.sampling).measuredPages())) {
        candidates.push_back(m_tally.causeOf(check, CauseScope::Check, {}, std::move(sets)));
        return candidates;
    }
    for (const auto& entry : templates) {
        FindingSets own =
            m_tally.takeWhere(sets, [&](UrlId page) { return m_site[page].templateNumber == entry.first; });
        candidates.push_back(entry.first == 0
                                 ? m_tally.causeOf(check, CauseScope::Rest, {}, std::move(own))
                                 : m_tally.causeOf(check, CauseScope::Template,
                                                   std::string(templateTarget(entry.second)), std::move(own)));
    }
    return keepWeightiest(check, std::move(candidates), 2);
}

// The others become one line.
std::vector<Cause> Grouping::keepWeightiest(const Check& check, std::vector<Cause> candidates, std::size_t fewestPages)
{
    std::ranges::stable_sort(candidates, std::greater(), &Cause::weight);
    std::vector<Cause> causes;
    FindingSets rest;
    for (Cause& cause : candidates) {
        if (causes.size() < mostLinesOf(check) && cause.standsFor.value_or(cause.pages) >= fewestPages)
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
    if (check.fewestPagesOfOwnLine || check.sampling)
        return 9;
    if (check.severity == Severity::Notice)
        return 2;
    return check.blame == Blame::Value && check.impact <= Impact::Visitors ? 9 : 4;
}

} // namespace sitewalk
