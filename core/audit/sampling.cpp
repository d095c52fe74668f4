#include "audit/sampling.h"

#include "audit/audited_site.h"

namespace sitewalk {

const MeasuredPage* findMeasured(std::span<const MeasuredPage> pages, UrlId url)
{
    const auto found = std::ranges::lower_bound(pages, url, {}, &MeasuredPage::url);
    return found != pages.end() && found->url == url ? &*found : nullptr;
}

SampleReach::SampleReach(const AuditedSite& site, const Sampling& sampling) : m_site(site)
{
    for (const MeasuredPage& page : sampling.pagesOf(site.database(), site.crawl().id)) {
        Template& own = m_templates[site[page.url].templateNumber];
        own.isSampled = own.isSampled || page.isSample;
        ++own.measured;
        ++m_measuredPages;
    }
    for (std::uint32_t id = 1; id < site.urlCount(); ++id) {
        if (const UrlFacts& url = site[UrlId{id}]; url.isPage && url.templateNumber > 0)
            ++m_templates[url.templateNumber].pages;
    }
}

std::size_t SampleReach::standFor(std::span<const UrlId> pages) const
{
    std::map<std::uint8_t, std::size_t> ofTemplate;
    for (const UrlId page : pages)
        ++ofTemplate[m_site[page].templateNumber];
    std::size_t sum = 0;
    for (const auto& [number, found] : ofTemplate) {
        const auto own = m_templates.find(number);
        const bool isTypical = own != m_templates.end() && own->second.isSampled && 2 * found > own->second.measured;
        sum += isTypical ? std::max(found, own->second.pages * found / own->second.measured) : found;
    }
    return sum;
}

} // namespace sitewalk
