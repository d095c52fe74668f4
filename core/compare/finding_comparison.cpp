#include "audit/ignored.h"
#include "base/tr.h"
#include "compare/comparison.h"
#include "store/crawl_table.h"

namespace sitewalk {
namespace {

constexpr int crawlsRemembered = 10;

// A second broken link on a page is a new finding; a title that is too long by another amount is not.
using FindingKey = std::pair<UrlId, Hash>;

struct KeyedFinding {
    FindingKey key;
    Finding finding;
};

struct KeyedFindings {
    std::vector<FindingSet> sets;
    std::vector<KeyedFinding> all; // Sorted.

    bool contains(const FindingKey& key) const { return std::ranges::binary_search(all, key, {}, &KeyedFinding::key); }
};

KeyedFindings keyedFindings(Database& database, CrawlId crawl, const Check& check,
                            const std::function<UrlId(UrlId)>& mapUrl, const std::function<QString(QString)>& mapText)
{
    LoadedFindings loaded = loadFindings(database, crawl, {.check = &check, .isMerged = false});
    std::vector<Hash> values;
    values.reserve(loaded.sets.size());
    for (const FindingSet& set : loaded.sets)
        values.push_back(check.groupsByValue ? hashOf(mapText(toQString(set.evidence.value)).toStdString())
                                             : Hash::None);
    KeyedFindings keyed{std::move(loaded.sets)};
    for (const Finding& finding : loaded.findings)
        keyed.all.push_back({{mapUrl(finding.url), values[finding.set]}, finding});
    std::ranges::sort(keyed.all, {}, &KeyedFinding::key);
    keyed.all.erase(
        std::ranges::unique(keyed.all, {},
                            [](const KeyedFinding& entry) { return std::pair(entry.key, entry.finding.url); })
            .begin(),
        keyed.all.end());
    return keyed;
}

} // namespace

template <>
const Vocabulary& vocabulary<FindingChange>()
{
    static const Vocabulary terms{{FindingChange::New, "new", Tr::tr("New"), Tone::Bad},
                                  {FindingChange::Returned, "returned", Tr::tr("Returned"), Tone::Bad},
                                  {FindingChange::Fixed, "fixed", Tr::tr("Fixed"), Tone::Good},
                                  {FindingChange::NotRechecked, "not-rechecked", Tr::tr("Not rechecked"), Tone::Muted}};
    return terms;
}

void Comparison::addChangedFindings(const Check& check, std::vector<OfFinding>& changes) const
{
    Database& database = m_after.database;
    const auto own = [&](CrawlId crawl) {
        return keyedFindings(database, crawl, check, std::identity(), std::identity());
    };
    const KeyedFindings before =
        keyedFindings(m_before.database, m_before.crawl.id, check, std::bind_front(&Comparison::laterIdOf, this),
                      std::bind_front(&Comparison::mapped, this));
    const KeyedFindings after = own(m_after.crawl.id);
    const QString selectUrl =
        "SELECT url, outcome, reason, note FROM urls LEFT JOIN visits ON crawl_id = ? AND url_id = id WHERE id = ?";
    Statement earlierUrl(m_before.database, selectUrl);
    Statement laterUrl(database, selectUrl);
    const bool isAboutNoindex =
        ascii::isOneOf(check.id, {"page-noindex", "page-nofollow", "sitemap-lists-noindex", "home-closed"});
    if (m_setsNoindexAside && isAboutNoindex)
        return;

    std::optional<std::vector<KeyedFindings>> past;
    for (const auto& [key, finding] : after.all) {
        if (before.contains(key) || !laterUrl.run(m_after.crawl.id, key.first).next())
            continue;
        if (!past) {
            past.emplace();
            const auto crawls = loadCrawls(database);
            for (const CrawlRecord* crawl = crawls && isOneProject() ? crawlBefore(*crawls, m_before.crawl) : nullptr;
                 crawl && past->size() < crawlsRemembered; crawl = crawlBefore(*crawls, *crawl))
                past->push_back(own(crawl->id));
        }
        const bool wasThere = std::ranges::any_of(
            *past, [&, sought = key](const KeyedFindings& older) { return older.contains(sought); });
        changes.push_back({&check, wasThere ? FindingChange::Returned : FindingChange::New, key.first,
                           laterUrl.get<QString>(0), check.describe(after.sets[finding.set].evidence)});
    }

    const IgnoredFindings ignored(database, check);
    const auto state =
        database.run("SELECT state FROM check_results WHERE crawl_id = ? AND check_id = ?", m_after.crawl.id, check.id)
            .single<std::optional<CheckState>>();
    const bool isWhole = !before.all.empty() && reachedEverything();
    const bool wasSettled = (state == CheckState::Found || state == CheckState::Clear) &&
                            (isWhole || (check.urlRule && check.needs != Needs::Targets));
    for (const auto& [key, finding] : before.all) {
        const Evidence& evidence = before.sets[finding.set].evidence;
        if (after.contains(key) || !earlierUrl.run(m_before.crawl.id, finding.url).next())
            continue;
        const QString address = mapped(earlierUrl.get<QString>(0));
        if (ignored.coversValue(evidence.value) || ignored.coversUrl(address.toStdString()))
            continue;
        const auto outcome =
            laterUrl.run(m_after.crawl.id, key.first).next() ? laterUrl.get<std::optional<Outcome>>(1) : std::nullopt;
        // A page that fails, or says noindex for now, hides its faults without having lost them.
        const auto reason = outcome ? laterUrl.get<std::optional<Reason>>(2) : std::nullopt;
        const bool isHidden = reason == Reason::ServerError || reason == Reason::NoResponse ||
                              reason == Reason::Blocked || (m_setsNoindexAside && reason == Reason::Noindex);
        const bool wasSeen = outcome ? outcome == Outcome::Fetched && !isHidden &&
                                           !UrlFacts{.note = laterUrl.get<NoteCode>(3)}.isUnverified()
                                     : isWhole;
        changes.push_back({&check, wasSettled && wasSeen ? FindingChange::Fixed : FindingChange::NotRechecked,
                           key.first, address, mapped(check.describe(evidence))});
    }
}

std::vector<Comparison::OfFinding> Comparison::findings(const Progress& progress) const
{
    std::vector<OfFinding> changes;
    double done = 0;
    for (const Check& check : allChecks()) {
        if (m_after.crawl.kind != CrawlKind::Import &&
            progress.step(Tr::tr("Comparing findings"), done++ / static_cast<double>(allChecks().size())))
            addChangedFindings(check, changes);
    }
    std::ranges::stable_sort(changes, {},
                             [](const OfFinding& change) { return std::pair(change.change, change.check->severity); });
    return changes;
}

} // namespace sitewalk
