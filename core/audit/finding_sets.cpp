#include "audit/finding_sets.h"

#include <cmath>
#include <numeric>

namespace sitewalk {

std::vector<UrlId> FindingTally::pagesOf(std::span<const FindingSet> sets)
{
    ++m_counts;
    std::vector<UrlId> pages;
    const auto add = [&](std::span<const UrlId> urls) {
        for (const UrlId url : urls) {
            if (std::exchange(m_seenIn[raw(url)], m_counts) != m_counts)
                pages.push_back(url);
        }
    };
    for (const FindingSet& set : sets) {
        add(set.urls);
        for (const BlockId block : set.blocks)
            add(m_site.sourcesOf(block));
    }
    return pages;
}

double FindingTally::weightOf(std::span<const UrlId> pages) const
{
    return std::accumulate(pages.begin(), pages.end(), 0.0,
                           [&](double sum, UrlId page) { return sum + m_site[page].importance(); });
}

FindingSets FindingTally::takeWhere(FindingSets& sets, const std::function<bool(UrlId)>& test) const
{
    FindingSets taken;
    for (FindingSet& set : sets) {
        if (std::ranges::any_of(set.blocks,
                                [&](BlockId block) { return std::ranges::any_of(m_site.sourcesOf(block), test); }))
            expand(set);
        const auto passing = std::ranges::stable_partition(set.urls, std::not_fn(test));
        if (!passing.empty())
            taken.push_back({set.evidence, {passing.begin(), passing.end()}, {}, set.position});
        set.urls.erase(passing.begin(), passing.end());
    }
    std::erase_if(sets, std::mem_fn(&FindingSet::isEmpty));
    return taken;
}

void FindingTally::expand(FindingSet& set) const
{
    for (const BlockId block : std::exchange(set.blocks, {}))
        std::ranges::copy(m_site.sourcesOf(block), std::back_inserter(set.urls));
}

Cause FindingTally::causeOf(const Check& check, CauseScope scope, std::string target, FindingSets sets)
{
    const std::vector<UrlId> pages = pagesOf(sets);
    const double clicks = std::accumulate(pages.begin(), pages.end(), 0.0,
                                          [&](double sum, UrlId page) { return sum + m_site[page].clicks; });
    Cause cause{.check = &check,
                .scope = scope,
                .target = std::move(target),
                .position = std::ranges::max_element(sets, {}, &FindingSet::pagesAtPosition)->position,
                .pages = pages.size(),
                .weight = weightOf(pages),
                .clicks = std::llround(clicks * m_site.clicksOfAveragePage()),
                .severity = check.severity};
    if (check.sampling) { // The pages that were not measured count as average ones.
        cause.standsFor = reachOf(*check.sampling).standFor(pages);
        cause.weight += static_cast<double>(*cause.standsFor - pages.size());
    }

    // The example is the most important page of the value that weighs most.
    double mostWeight = 0;
    const std::vector<std::span<FindingSet>> values = splitByValue(sets);
    for (const std::span<FindingSet> value : values) {
        const std::vector<UrlId> own = values.size() == 1 ? pages : pagesOf(value);
        if (const double weight = weightOf(own); weight > mostWeight) {
            mostWeight = weight;
            const UrlId page = std::ranges::max(pagesOf(value.first(1)), {}, [&](UrlId url) {
                return std::pair(m_site[url].isIndexable(), m_site[url].importance());
            });
            cause.example = {page, value.front().evidence, own.size()};
        }
    }
    cause.values = values.size();
    cause.sets = std::move(sets);
    return cause;
}

const SampleReach& FindingTally::reachOf(const Sampling& sampling)
{
    return m_reaches.try_emplace(sampling.pagesOf, m_site, sampling).first->second;
}

std::vector<std::span<FindingSet>> splitByValue(FindingSets& sets)
{
    const auto valueOf = [](const FindingSet& set) { return std::string_view(set.evidence.value); };
    if (!std::ranges::is_sorted(sets, {}, valueOf))
        std::ranges::stable_sort(sets, {}, valueOf);
    std::vector<std::span<FindingSet>> runs;
    for (auto start = sets.begin(), end = start; start != sets.end(); start = end) {
        end = std::find_if(start, sets.end(), [&](const FindingSet& set) { return valueOf(set) != valueOf(*start); });
        runs.emplace_back(start, end);
    }
    return runs;
}

} // namespace sitewalk
