#include "audit/cause.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<CauseScope>()
{
    static const EnumLabels labels{{CauseScope::Check, "site", Tr::tr("Most of the site")},
                                   {CauseScope::Value, "target", Tr::tr("One target")},
                                   {CauseScope::Pattern, "pattern", Tr::tr("A URL pattern")},
                                   {CauseScope::Url, "url", Tr::tr("One URL")},
                                   {CauseScope::Rest, "various", Tr::tr("Various")},
                                   {CauseScope::Template, "template", Tr::tr("A template")},
                                   {CauseScope::Block, "block", Tr::tr("A repeated block")},
                                   {CauseScope::Parameter, "parameter", Tr::tr("Parameters")},
                                   {CauseScope::Languages, "languages", Tr::tr("Language folders")},
                                   {CauseScope::Rewrite, "rewrite", Tr::tr("A change of URL")}};
    return labels;
}

std::string packFindingSets(const std::vector<FindingSet>& sets)
{
    std::string packed;
    for (const FindingSet& set : sets) {
        packText(packed, set.evidence.value);
        packText(packed, set.evidence.extra);
        packText(packed, packIds<UrlId>(set.urls));
        packText(packed, packIds<BlockId>(set.blocks));
    }
    return packed;
}

std::vector<FindingSet> unpackFindingSets(std::string_view packed)
{
    std::vector<FindingSet> sets;
    for (Unpacker in(packed); !in.atEnd();)
        sets.push_back({{std::string(in.text()), std::string(in.text())},
                        unpackIds<UrlId>(in.text()),
                        unpackIds<BlockId>(in.text())});
    return sets;
}

void storeCauses(Database& database, CrawlId crawl, const std::vector<Cause*>& causes)
{
    database.run("DELETE FROM causes WHERE crawl_id = ?", crawl);
    Statement add(
        database,
        "INSERT INTO causes (crawl_id, number, check_id, standing, scope, target, position, pages, weight, entries, "
        "root, severity, value_count, example_id, example_value, example_extra, example_pages, clicks, stands_for) "
        "VALUES (?, ?, ?, ?, ?, NULLIF(?, ''), ?, ?, ?, ?, NULLIF(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Cause* cause : causes) {
        const CauseExample& example = cause->example;
        add.run(crawl, cause->number, cause->check->id, cause->state, cause->scope, cause->target, cause->position,
                cause->pages, cause->weight, toBytes(packFindingSets(cause->sets)),
                cause->root ? cause->root->number : 0, cause->severity, cause->values, example.url,
                example.evidence.value, example.evidence.extra, example.pages, cause->clicks, cause->standsFor);
    }
}

FindingSets loadFindingSets(Database& database, CrawlId crawl, const Check& check)
{
    FindingSets sets;
    for (Statement causes =
             database.run("SELECT entries FROM causes WHERE crawl_id = ? AND check_id = ? AND standing <> ?", crawl,
                          check.id, CauseState::Ignored);
         causes.next();)
        std::ranges::move(unpackFindingSets(view(causes.get<QByteArray>(0))), std::back_inserter(sets));
    return sets;
}

LoadedFindings loadFindings(Database& database, CrawlId crawl, const FindingChoice& choice)
{
    LoadedFindings loaded;
    Statement sourcesOf(database, "SELECT sources FROM block_sources WHERE crawl_id = ? AND block_id = ?");
    const QString select =
        QString(
            "SELECT entries, (SELECT number FROM causes line WHERE line.crawl_id = c.crawl_id AND line.number = coalesce(c.root, c.number) AND line.standing = %1) "
            "FROM causes c WHERE crawl_id = ? AND ")
            .arg(raw(CauseState::Open));
    Statement causes = !choice.check ? database.run(select + "number = ?", crawl, choice.cause)
                       : choice.cause > 0
                           ? database.run(select + "check_id = ? AND ? IN (number, root) ORDER BY number", crawl,
                                          choice.check->id, choice.cause)
                           : database.run(select + "check_id = ? AND standing <> ? ORDER BY number", crawl,
                                          choice.check->id, CauseState::Ignored);
    const auto highestId = database.run("SELECT max(id) FROM urls").single<std::size_t>();
    std::vector<std::uint32_t> placeOf; // By URL, from 1.
    std::vector<std::uint32_t> lastSet;
    const auto add = [&](const std::vector<UrlId>& urls) {
        const auto set = static_cast<std::uint32_t>(loaded.sets.size());
        for (const UrlId url : urls) {
            if (raw(url) > highestId || (choice.url != UrlId::None && url != choice.url))
                continue;
            const std::size_t slot = choice.url == UrlId::None ? raw(url) : 0;
            placeOf.resize(std::max(placeOf.size(), slot + 1));
            if (placeOf[slot] == 0) {
                loaded.findings.push_back({url, set});
                lastSet.push_back(set);
                placeOf[slot] = static_cast<std::uint32_t>(loaded.findings.size());
            } else if (std::exchange(lastSet[placeOf[slot] - 1], set) != set) {
                ++loaded.findings[placeOf[slot] - 1].others;
            }
        }
    };
    while (causes.next()) {
        for (FindingSet& set : unpackFindingSets(view(causes.get<QByteArray>(0)))) {
            add(set.urls);
            for (const BlockId block : set.blocks)
                add(unpackIds<UrlId>(view(sourcesOf.run(crawl, block).single<QByteArray>())));
            loaded.sets.push_back({std::move(set.evidence)});
            loaded.causes.push_back(causes.get<int>(1));
        }
    }
    std::ranges::sort(loaded.findings, {}, &Finding::url);
    return loaded;
}

} // namespace sitewalk
