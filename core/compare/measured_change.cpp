#include "compare/measured_change.h"

namespace sitewalk {

MeasuredChange::MeasuredChange(const Comparison& comparison, const Sampling& sampling) : m_limit(sampling.limit)
{
    const std::vector<MeasuredPage> later =
        sampling.pagesOf(comparison.laterCrawl().database, comparison.laterCrawl().crawl.id);
    for (const MeasuredPage& before :
         sampling.pagesOf(comparison.earlierCrawl().database, comparison.earlierCrawl().crawl.id)) {
        const auto successor = comparison.successors().find(before.url);
        const UrlId page =
            successor == comparison.successors().end() ? comparison.laterIdOf(before.url) : successor->second;
        if (const MeasuredPage* after = findMeasured(later, page); after && after->device == before.device)
            m_pages[page] = {before, *after};
    }
}

bool MeasuredChange::mayBeWorse(UrlId page) const
{
    const auto found = m_pages.find(page);
    return found != m_pages.end() &&
           (!m_limit || found->second.after.figure - found->second.before.figure > found->second.noise());
}

bool MeasuredChange::mayBeBetter(UrlId page) const
{
    const auto found = m_pages.find(page);
    return found != m_pages.end() &&
           (!m_limit || found->second.before.figure - found->second.after.figure > found->second.noise());
}

bool MeasuredChange::wasBarelyPastLimit(UrlId page) const
{
    const auto found = m_pages.find(page);
    if (found == m_pages.end() || !m_limit)
        return false;
    const MeasuredPage& before = found->second.before;
    return before.figure > *m_limit && before.figure <= *m_limit + 2 * before.noise;
}

} // namespace sitewalk
