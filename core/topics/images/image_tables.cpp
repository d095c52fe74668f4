#include "topics/images/images.h"
#include "topics/link_tally.h"

namespace sitewalk {
namespace {

// Each image has two numbers in the tally: for its uses, and for those without alt text.
void noteImage(LinkTally& tally, BlockId block, UrlId image, bool lacksAlt)
{
    tally.add(block, 2 * raw(image));
    if (lacksAlt)
        tally.add(block, 2 * raw(image) + 1);
}

} // namespace

Schema imageTables()
{
    return tablesAddedIn(2, {{.name = "images",
                              .kind = TableKind::Derived,
                              .statements = {R"(CREATE TABLE images (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            without_alt INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, url_id)
        ) WITHOUT ROWID)"},
                              .isPerCrawl = true}});
}

void countImageUses(const AuditedSite& site, const Progress& progress)
{
    LinkTally tally;
    site.forEachBlock([&](BlockId block, std::span<const PackedLink> links) {
        for (const PackedLink& link : links) {
            if (link.kind == LinkKind::Stylesheet && site[site[link.target].end].type == FileType::Css)
                tally.addStyleSheet(block, site[link.target].end);
            if (link.kind != LinkKind::Image || link.target == UrlId::None || raw(link.target) >= site.urlCount())
                continue;
            const bool isWithoutAlt = link.flags.testFlag(LinkFlag::WithoutAlt);
            noteImage(tally, block, link.target, isWithoutAlt);
            if (const UrlId end = site[link.target].end; end != link.target && site[end].type == FileType::Image)
                noteImage(tally, block, end, isWithoutAlt);
        }
        return !progress.cancel.requested();
    });

    std::vector<LinkTally::Count> counts = tally.count(site);
    counts.resize(2 * site.urlCount());
    Statement add(site.database(), "INSERT " + sql::intoValues("images", "crawl_id, url_id, pages, without_alt"));
    for (std::size_t url = 1; url < site.urlCount(); ++url) {
        if (counts[2 * url].links > 0 || site[static_cast<UrlId>(url)].type == FileType::Image)
            add.run(site.crawl().id, url, counts[2 * url].pages, counts[2 * url + 1].pages);
    }
}

} // namespace sitewalk
