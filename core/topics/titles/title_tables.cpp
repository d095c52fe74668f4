#include "base/ascii.h"
#include "base/hash.h"
#include "topics/titles/titles.h"

namespace sitewalk {
namespace {

// The title, the meta description and the H1.
using TextHashes = std::array<Hash, 3>;

} // namespace

Schema titleTables()
{
    return tablesAddedIn(
        2, {{.name = "drafts",
             .kind = TableKind::User,
             .statements = {"CREATE TABLE drafts (url_id INTEGER PRIMARY KEY, title TEXT, description TEXT)"}},
            {.name = "shared_texts",
             .kind = TableKind::Derived,
             .statements = {R"(CREATE TABLE shared_texts (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            title INTEGER NOT NULL,
            description INTEGER NOT NULL,
            h1 INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, url_id)
        ) WITHOUT ROWID)"},
             .isPerCrawl = true}});
}

void countSharedTexts(const AuditedSite& site, const Progress& /*progress*/)
{
    std::vector<std::pair<UrlId, TextHashes>> pages;
    std::vector<Hash> ofIndexable;
    Statement rows = site.database().run(
        "SELECT url_id, CAST(title AS BLOB), CAST(description AS BLOB), CAST(h1 AS BLOB) FROM visits JOIN pages ON pages.id = page_id WHERE crawl_id = ?",
        site.crawl().id);
    while (rows.next()) {
        auto& [url, hashes] = pages.emplace_back(rows.get<UrlId>(0), TextHashes());
        for (std::size_t kind = 0; kind < hashes.size(); ++kind) {
            const auto text = rows.get<QByteArray>(static_cast<int>(kind) + 1);
            hashes[kind] = text.isEmpty() ? Hash::None : hashOf(view(text), Hash{kind});
            if (!text.isEmpty() && site[url].isIndexable())
                ofIndexable.push_back(hashes[kind]);
        }
    }
    std::ranges::sort(ofIndexable);

    Statement add(site.database(),
                  "INSERT " + sql::intoValues("shared_texts", "crawl_id, url_id, title, description, h1"));
    for (const auto& [url, hashes] : pages) {
        const int own = site[url].isIndexable() ? 1 : 0;
        std::array<std::ptrdiff_t, 3> others{};
        std::ranges::transform(hashes, others.begin(), [&](Hash text) {
            return text == Hash::None ? 0 : std::ssize(std::ranges::equal_range(ofIndexable, text)) - own;
        });
        if (std::ranges::max(others) > 0)
            add.run(site.crawl().id, url, others[0], others[1], others[2]);
    }
}

} // namespace sitewalk
