#include "fuzzer.h"
#include "sitemap/sitemap_parser.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    const Sitemap sitemap = parseSitemap(input, 1);
    require(std::ranges::none_of(sitemap.entries, [](const SitemapEntry& entry) { return entry.location.empty(); }));
}
