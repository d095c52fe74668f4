#include "topics/link_tally.h"

#include "base/hash.h"

namespace sitewalk {

void LinkTally::add(BlockId block, std::uint32_t thing)
{
    m_things.startList(raw(block));
    m_things.add(thing);
    m_thingCount = std::max<std::size_t>(m_thingCount, thing + 1);
}

void LinkTally::addStyleSheet(BlockId block, UrlId sheet)
{
    m_sheets.startList(raw(block));
    m_sheets.add(sheet);
}

std::vector<LinkTally::Count> LinkTally::count(const AuditedSite& site) const
{
    std::vector<Count> counts(m_thingCount);
    std::vector<std::uint32_t> lastPage(m_thingCount);
    std::vector<UrlId> files; // A page, and the style sheets that it loads.
    for (std::uint32_t url = 1; m_thingCount > 0 && url < site.urlCount(); ++url) {
        const bool isPage = site[UrlId{url}].isPage;
        files.assign(site[UrlId{url}].internal ? 1 : 0, UrlId{url});
        for (std::size_t file = 0; file < files.size(); ++file) {
            for (const BlockId block : site.blocksOf(files[file])) {
                for (const std::uint32_t thing : m_things[raw(block)]) {
                    counts[thing].links += file == 0 ? 1 : 0;
                    counts[thing].pages += isPage && std::exchange(lastPage[thing], url) != url ? 1 : 0;
                }
                std::ranges::copy_if(m_sheets[raw(block)], std::back_inserter(files),
                                     [&](UrlId sheet) { return isPage && !isAmong(files, sheet); });
            }
        }
    }
    return counts;
}

std::uint32_t TextsByUrl::numberOf(std::string_view text, UrlId url)
{
    std::uint32_t& fromOne = m_numbers[raw(hashOf(text, Hash{raw(url)}))];
    if (fromOne == 0) {
        m_texts.startList(m_urls.size());
        m_texts.addAll(text);
        m_urls.push_back(url);
        fromOne = static_cast<std::uint32_t>(m_urls.size());
    }
    return fromOne - 1;
}

} // namespace sitewalk
