#include "base/ascii.h"
#include "base/tr.h"
#include "topics/languages/hreflang.h"
#include "topics/languages/language_codes.h"
#include "topics/languages/languages.h"

namespace sitewalk {

Schema hreflangTables()
{
    return tablesAddedIn(2, {{.name = "hreflang",
                              .kind = TableKind::Derived,
                              .statements = {R"(CREATE TABLE hreflang (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            language TEXT NOT NULL,
            target_id INTEGER,
            written TEXT,
            source INTEGER NOT NULL,
            returned INTEGER,
            state INTEGER NOT NULL,
            valid_code INTEGER NOT NULL,
            conflicting INTEGER NOT NULL,
            relative INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"},
                              .isPerCrawl = true}});
}

void listHreflang(const AuditedSite& site, const Progress& progress)
{
    Statement add(
        site.database(),
        "INSERT " +
            sql::intoValues(
                "hreflang",
                "crawl_id, number, url_id, language, target_id, written, source, returned, state, valid_code, conflicting, relative"));
    const QString step = Tr::tr("Filling the tables");
    for (std::uint32_t index = 1;
         site.hasHreflang() && index < site.urlCount() && progress.step(step, index, site.urlCount()); ++index) {
        const UrlId page{index};
        if (!site[page].internal)
            continue;
        const std::vector<StoredLink> declared = site.linksOf(page).declared;
        const std::set<std::string> conflicting = conflictingCodes(declared);
        qint64 number = qint64{index} * mostHreflangOfPage;
        for (const StoredLink& link : declared) {
            if (!isHreflang(link) || number == (qint64{index} + 1) * mostHreflangOfPage)
                continue;
            const bool conflicts = conflicting.contains(ascii::lowered(link.anchor));
            add.run(site.crawl().id, number++, page, link.anchor, link.target,
                    link.target == UrlId::None ? std::optional(link.rest) : std::nullopt, sourceOfHreflang(link),
                    isReturned(site, page, link), stateOfHreflang(site, page, link, conflicts),
                    isValidHreflang(link.anchor), conflicts, isRelativeHreflang(link));
        }
    }
}

} // namespace sitewalk
