#include "audit/sampling.h"

#include "audit/audited_site.h"

namespace sitewalk {

const MeasuredPage* findMeasured(std::span<const MeasuredPage> pages, UrlId url)
{
    const auto found = std::ranges::lower_bound(pages, url, {}, &MeasuredPage::url);
    return found != pages.end() && found->url == url ? &*found : nullptr;
}

SampleReach::SampleReach(const AuditedSite& site, const Sampling& sampling)
    : m_site(site), m_measured(sampling.pagesOf(site.database(), site.crawl().id))
{
    for (const MeasuredPage& page : m_measured) {
        Template& own = m_templates[site[page.url].templateNumber];
        own.samples += page.isSample ? 1 : 0;
        ++own.measured;
    }
    for (std::uint32_t id = 1; id < site.urlCount(); ++id) {
        if (const UrlFacts& url = site[UrlId{id}]; url.isPage && url.templateNumber > 0)
            ++m_templates[url.templateNumber].pages;
    }
}

std::size_t SampleReach::standFor(std::span<const UrlId> pages) const
{
    std::map<std::uint8_t, std::size_t> samplesOfTemplate;
    for (const UrlId page : pages) {
        if (const MeasuredPage* measured = findMeasured(m_measured, page); measured && measured->isSample)
            ++samplesOfTemplate[m_site[page].templateNumber];
    }
    std::size_t sum = pages.size();
    for (const auto& [number, found] : samplesOfTemplate) {
        if (const Template& own = m_templates.at(number); 2 * found > own.samples && own.pages > own.measured)
            sum += (own.pages - own.measured) * found / own.samples;
    }
    return sum;
}

} // namespace sitewalk
