#include "audit/grouping.h"

namespace sitewalk {
namespace {

// Leaves those with the commonest diagnosis.
FindingSets takeOtherDiagnoses(const Sampling& sampling, FindingSets& sets)
{
    if (!sampling.diagnosisOf)
        return {};
    std::map<int, std::size_t> pagesWith;
    for (const FindingSet& set : sets)
        pagesWith[sampling.diagnosisOf(set.evidence)] += set.urls.size();
    const int commonest =
        std::ranges::max_element(pagesWith, {}, [](const auto& entry) { return entry.second; })->first;
    const auto others = std::ranges::stable_partition(
        sets, [&](const FindingSet& set) { return sampling.diagnosisOf(set.evidence) == commonest; });
    FindingSets taken(others.begin(), others.end());
    sets.erase(others.begin(), others.end());
    return taken;
}

} // namespace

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
    const auto templatesOf = [&](const FindingSets& some) {
        std::map<std::uint8_t, UrlId> templates;
        for (const UrlId page : m_tally.pagesOf(some))
            templates.emplace(m_site[page].templateNumber, page);
        return templates;
    };
    std::vector<Cause> candidates;
    FindingSets alike = sets;
    FindingSets rest = takeOtherDiagnoses(*check.sampling, alike);
    if (const std::size_t pages = m_tally.pagesOf(alike).size();
        templatesOf(alike).size() > 1 && pages >= 3 &&
        isNearlyAllOf(pages, m_tally.reachOf(*check.sampling).measuredPages())) {
        candidates.push_back(m_tally.causeOf(check, CauseScope::Check, {}, std::move(alike)));
        return keepWeightiest(check, std::move(candidates), 2, std::move(rest));
    }
    rest.clear();
    for (const auto& entry : templatesOf(sets)) {
        FindingSets own =
            m_tally.takeWhere(sets, [&](UrlId page) { return m_site[page].templateNumber == entry.first; });
        if (entry.first == 0) {
            std::ranges::move(own, std::back_inserter(rest));
            continue;
        }
        std::ranges::move(takeOtherDiagnoses(*check.sampling, own), std::back_inserter(rest));
        candidates.push_back(
            m_tally.causeOf(check, CauseScope::Template, std::string(templateTarget(entry.second)), std::move(own)));
    }
    return keepWeightiest(check, std::move(candidates), 2, std::move(rest));
}

// The others become one line with the rest.
std::vector<Cause> Grouping::keepWeightiest(const Check& check, std::vector<Cause> candidates, std::size_t fewestPages,
                                            FindingSets rest)
{
    std::ranges::stable_sort(candidates, std::greater(), &Cause::weight);
    std::vector<Cause> causes;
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
