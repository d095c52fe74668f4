#include "compare/comparison.h"

#include "audit/audit_summary.h"
#include "base/tr.h"
#include "model/index_state.h"
#include "project/crawl_table.h"
#include "project/url_registry.h"
#include "project/url_table.h"

#include <unordered_set>

namespace sitewalk {
namespace {

struct ComparedField {
    const char* key;
    const char* sql;
    bool isOfPage = false; // Compared only if both replies were pages.
};

// Inlinks and rank are left out: one new page would change them everywhere.
constexpr ComparedField comparedFields[] = {
    {"outcome", "outcome"},
    {"status", "status"},
    {"indexable", "iif(internal, iif(reason, 'false', 'true'), NULL)"},
    {"reason", "reason"},
    {"redirect_to", "(SELECT url FROM urls WHERE id = redirect_id)"},
    {"content_type", "content_type", true},
    {"canonical", "(SELECT url FROM urls WHERE id = canonical_id)", true},
    {"title", "title", true},
    {"description", "description", true},
    {"h1", "h1", true},
    {"words", "words", true},
    {"depth", "depth", true},
    {"in_sitemap",
     "iif(EXISTS (SELECT 1 FROM sitemap_entries s WHERE s.crawl_id = v.crawl_id AND s.url_id = v.url_id), 'true', 'false')"},
    {"content", "iif(p.id, printf('%016x', content_hash), NULL)", true},
};

QString selectCompared(const char* condition)
{
    QString select = "SELECT v.url_id, url, NOT " +
                     sql::isAnyOf("outcome", std::array{Outcome::Queued, Outcome::Skipped}) + " AND NOT coalesce(" +
                     sql::isAnyOf("note", unverifiedNotes) +
                     ", 0), internal, status BETWEEN 200 AND 299, reason, internal AND page_id AND reason IS NULL";
    for (const ComparedField& field : comparedFields)
        select += QString(", ") + field.sql;
    // Not reported, but they tell a new main text from a new footer, and a move with a redirect from one without.
    select +=
        ", signature, fingerprint, (SELECT final_id FROM redirect_chains r WHERE r.crawl_id = v.crawl_id AND r.url_id = v.url_id)";
    return select +
           " FROM analysed_visits v JOIN urls u ON u.id = v.url_id LEFT JOIN pages p ON p.id = coalesce(page_id, document_id) LEFT JOIN url_metrics USING (crawl_id, url_id) WHERE v.crawl_id = ? " +
           condition;
}

bool knowsField(const CrawlRecord& crawl, std::string_view key)
{
    if (crawl.kind == CrawlKind::Import)
        return crawl.heldFields.contains(toQString(key));
    const bool isWhole = crawl.kind == CrawlKind::Site && crawl.state == CrawlState::Finished && !crawl.partial;
    return key == "depth" ? isWhole : key != "in_sitemap" || (isWhole && crawl.settings.readSitemaps);
}

QString rootOf(const ComparedCrawl& compared)
{
    return toQString(compared.crawl.homeUrl.origin()) + '/';
}

QString asExported(std::string_view key, const QString& value)
{
    const EnumEntry* entry = value.isEmpty()    ? nullptr
                             : key == "outcome" ? findEntry(enumLabels<Outcome>(), value.toInt())
                             : key == "reason"  ? findEntry(enumLabels<Reason>(), value.toInt())
                                                : nullptr;
    return entry ? entry->key : value;
}

} // namespace

template <>
const EnumLabels& enumLabels<UrlChange>()
{
    static const EnumLabels labels{{UrlChange::Added, "added", Tr::tr("Added"), Tone::Good},
                                   {UrlChange::Removed, "removed", Tr::tr("Removed"), Tone::Bad},
                                   {UrlChange::Changed, "changed", Tr::tr("Changed"), Tone::Caution},
                                   {UrlChange::NotRechecked, "not-rechecked", Tr::tr("Not rechecked"), Tone::Muted}};
    return labels;
}

template <>
const EnumLabels& enumLabels<PageEvent>()
{
    using enum PageEvent;
    static const EnumLabels labels{
        {NoLongerIndexable, "no-longer-indexable", Tr::tr("Pages no longer indexable"), Tone::Bad},
        {MovedWithoutRedirect, "moved-without-redirect", Tr::tr("Pages moved without a redirect"), Tone::Bad},
        {IndexableAgain, "now-indexable", Tr::tr("Pages that became indexable"), Tone::Good},
        {Moved, "moved", Tr::tr("Pages moved")},
        {MovedNotChecked, "moved-not-checked", Tr::tr("Pages moved, redirect not checked"), Tone::Caution},
        {NewPage, "new-page", Tr::tr("New pages"), Tone::Good},
        {TitleChanged, "title", Tr::tr("Titles changed")},
        {DescriptionChanged, "description", Tr::tr("Meta descriptions changed")},
        {ContentChanged, "content", Tr::tr("Texts changed")}};
    return labels;
}

struct Comparison::Facts {
    const Statement& row;

    UrlId id() const { return row.get<UrlId>(0); }
    QString address() const { return row.get<QString>(1); }
    bool wasChecked() const { return row.get<bool>(2); }
    bool isInternal() const { return row.get<bool>(3); }
    bool answersWell() const { return row.get<bool>(4); }
    bool saysNoindex() const { return row.get<Reason>(5) == Reason::Noindex; }
    bool isIndexablePage() const { return row.get<bool>(6); }
    QString field(std::size_t index) const { return row.get<QString>(7 + static_cast<int>(index)); }
    QString field(std::string_view key) const
    {
        return field(std::ranges::find(comparedFields, key, &ComparedField::key) - std::begin(comparedFields));
    }
    QByteArray signature() const { return row.get<QByteArray>(afterFields); }
    Hash fingerprint() const { return row.get<Hash>(afterFields + 1); }
    UrlId redirectEnd() const { return row.get<UrlId>(afterFields + 2); }

    static constexpr int afterFields = 7 + std::size(comparedFields);
};

Comparison::Comparison(ComparedCrawl before, ComparedCrawl after, bool ignoresNoindex)
    : m_before(std::move(before)), m_after(std::move(after)), m_ignoresNoindex(ignoresNoindex)
{
    if (!isOneProject())
        findLaterIds();
    for (const MovedPage& page :
         findMovedPages({m_before.database, m_before.crawl.id}, {m_after.database, m_after.crawl.id},
                        std::bind_front(&Comparison::laterIdOf, this)))
        m_successors.emplace(page.from, page.to);
    const ComparedCrawl& imported = m_before.crawl.kind == CrawlKind::Import ? m_before : m_after;
    if (imported.crawl.kind != CrawlKind::Import)
        return;
    for (Statement depths = imported.database.run(
             "SELECT DISTINCT depth FROM analysed_visits JOIN url_metrics USING (crawl_id, url_id) "
             "WHERE crawl_id = ? AND internal AND reason = ? AND depth IS NOT NULL ORDER BY depth",
             imported.crawl.id, Reason::Redirect);
         depths.next();)
        m_depthsOfImportedRedirects.push_back(depths.get<int>(0));
}

std::optional<Comparison> Comparison::withCrawlBefore(Database& database, CrawlId id)
{
    const auto crawls = loadCrawls(database);
    const auto crawl = loadCrawl(database, id);
    const CrawlRecord* before = crawls && crawl ? crawlBefore(*crawls, *crawl) : nullptr;
    return before ? std::optional(Comparison({database, *before}, {database, *crawl}, false)) : std::nullopt;
}

void Comparison::findLaterIds()
{
    const UrlRegistry later(m_after.database);
    m_laterIds.resize(urlIdCount(m_before.database));
    for (Statement rows = m_before.database.run("SELECT id, url FROM urls WHERE id > 0 ORDER BY id"); rows.next();) {
        m_laterIds[raw(rows.get<UrlId>(0))] = later.knownIdOf(mapped(rows.get<QString>(1)).toStdString());
    }
}

QString Comparison::mapped(QString text) const
{
    return isOneProject() ? text : text.replace(rootOf(m_before), rootOf(m_after));
}

QString Comparison::mappedBack(QString text) const
{
    return isOneProject() ? text : text.replace(rootOf(m_after), rootOf(m_before));
}

UrlId Comparison::laterIdOf(UrlId earlier) const
{
    return m_laterIds.empty() ? earlier : raw(earlier) < m_laterIds.size() ? m_laterIds[raw(earlier)] : UrlId::None;
}

bool ComparedCrawl::showsWhatIsGone() const
{
    return reachedEverything() &&
           !database
                .run(
                    "SELECT 1 FROM analysed_visits JOIN url_lives USING (crawl_id, url_id) WHERE crawl_id = ? AND reason IN (?, ?) AND state IN (?, ?, ?)",
                    crawl.id, Reason::ServerError, Reason::NoResponse, IndexState::New, IndexState::Indexed,
                    IndexState::NewlyBroken)
                .single<bool>();
}

bool ComparedCrawl::reachedEverything() const
{
    using enum NoteCode;
    return knowsField(crawl, "depth") && crawl.kind == CrawlKind::Site &&
           !database
                .run("SELECT 1 FROM visits WHERE crawl_id = ? AND internal AND (" +
                         sql::isAnyOf("note", std::array{Excluded, NotIncluded, OutsideFolder, RobotsUnreadable}) +
                         " OR " + sql::isAnyOf("note", unverifiedNotes) + ')',
                     crawl.id)
                .single<bool>();
}

// Screaming Frog counts a redirect as a click and Sitewalk does not. Its export has no links, so any redirect above a
// page may lie on the way to it.
bool Comparison::differsByRedirects(const QString& earlierDepth, const QString& laterDepth) const
{
    const bool isEarlierImported = m_before.crawl.kind == CrawlKind::Import;
    if (isEarlierImported == (m_after.crawl.kind == CrawlKind::Import) || earlierDepth.isEmpty() ||
        laterDepth.isEmpty())
        return false;
    const int imported = (isEarlierImported ? earlierDepth : laterDepth).toInt();
    const int own = (isEarlierImported ? laterDepth : earlierDepth).toInt();
    return own < imported && imported - own <= std::ranges::lower_bound(m_depthsOfImportedRedirects, imported) -
                                                   m_depthsOfImportedRedirects.begin();
}

std::optional<PageEvent> Comparison::eventOf(std::string_view field, const Facts& before, const Facts& after) const
{
    using enum PageEvent;
    const bool knowsReason = knowsField(m_before.crawl, "reason") && knowsField(m_after.crawl, "reason");
    const bool isSameUrl = before.address() == mappedBack(after.address());
    if (field == (knowsReason ? "reason" : "indexable") && before.isIndexablePage() != after.isIndexablePage()) {
        // The old URL of a page that has moved is no loss, and its new one no gain.
        const bool isOldUrl = isSameUrl && m_successors.contains(before.id());
        return after.isIndexablePage() ? IndexableAgain : isOldUrl ? std::nullopt : std::optional(NoLongerIndexable);
    }
    if (!after.isIndexablePage() && !(m_ignoresNoindex && after.saysNoindex()))
        return std::nullopt;
    if (field != "content")
        return field == "title"         ? TitleChanged
               : field == "description" ? std::optional(DescriptionChanged)
                                        : std::nullopt;
    // A signature misses a few words in a long text. A fingerprint does not, but it takes in the title and the URL.
    const bool hasNewText =
        before.signature() != after.signature() || before.field("words") != after.field("words") ||
        (isSameUrl && before.field("title") == after.field("title") && before.fingerprint() != after.fingerprint());
    return hasNewText ? std::optional(ContentChanged) : std::nullopt;
}

void Comparison::addChangedFields(const Facts& before, const Facts& after, std::vector<OfUrl>& changes) const
{
    for (std::size_t index = 0; index < std::size(comparedFields); ++index) {
        const auto& [key, sql, isOfPage] = comparedFields[index];
        const QString was = before.field(index);
        const QString is = after.field(index);
        if (was == is || mapped(was).simplified() == is ||
            (isOfPage && !(before.answersWell() && after.answersWell())) || !knowsField(m_before.crawl, key) ||
            !knowsField(m_after.crawl, key))
            continue;
        if (key == std::string_view("depth") && differsByRedirects(was, is))
            continue;
        // A page that has moved and still names itself has not changed its canonical.
        if (key == std::string_view("canonical") && was == before.address() && is == after.address())
            continue;
        if (m_ignoresNoindex && ascii::isOneOf(key, {"indexable", "reason"}) &&
            (before.saysNoindex() || after.saysNoindex()))
            continue;
        changes.push_back({after.id(), after.address(), UrlChange::Changed, key, asExported(key, was),
                           asExported(key, is), eventOf(key, before, after)});
    }
}

// The old URL has its own rows, for its new status. These are about the page, and so stand under its new URL.
void Comparison::addMove(const Facts& before, Statement& later, std::vector<OfUrl>& changes) const
{
    const auto successor = m_successors.find(before.id());
    if (successor == m_successors.end())
        return;
    const Facts after{later};
    const bool wasChecked = later.run(m_after.crawl.id, laterIdOf(before.id())).next() && after.wasChecked();
    const PageEvent event = !wasChecked                                ? PageEvent::MovedNotChecked
                            : after.redirectEnd() == successor->second ? PageEvent::Moved
                                                                       : PageEvent::MovedWithoutRedirect;
    if (!later.run(m_after.crawl.id, successor->second).next())
        return;
    changes.push_back(
        {after.id(), after.address(), UrlChange::Changed, "url", mapped(before.address()), after.address(), event});
    addChangedFields(before, after, changes);
}

std::vector<Comparison::OfUrl> Comparison::urls(const Progress& progress) const
{
    const bool hasImport = m_before.crawl.kind == CrawlKind::Import || m_after.crawl.kind == CrawlKind::Import;
    const bool isWhole = m_after.showsWhatIsGone();
    const auto earlierAudit = loadStoredSummary(m_before.database, m_before.crawl.id);
    const bool showsWhatIsNew = !(earlierAudit ? earlierAudit->isPartial : m_before.crawl.partial);
    std::unordered_set<UrlId> movedTo;
    for (const auto& [from, to] : m_successors)
        movedTo.insert(to);
    const auto total = urlIdCount(m_before.database);
    std::vector<OfUrl> changes;
    std::vector<bool> isOld(urlIdCount(m_after.database));
    Statement later(m_after.database, selectCompared("AND v.url_id = ?"));
    Statement earlier = m_before.database.run(selectCompared("ORDER BY v.url_id"), m_before.crawl.id);
    const Facts before{earlier};
    const Facts after{later};
    for (std::size_t done = 0; earlier.next() && progress.step(Tr::tr("Comparing URLs"), done, total); ++done) {
        addMove(before, later, changes);
        const UrlId id = laterIdOf(before.id());
        const bool isThere = later.run(m_after.crawl.id, id).next();
        if (isThere)
            isOld[raw(id)] = true;
        if (hasImport && !before.isInternal())
            continue;
        if (isThere && before.wasChecked() && after.wasChecked())
            addChangedFields(before, after, changes);
        else if (!isThere && isWhole)
            changes.push_back({.url = id,
                               .address = mapped(before.address()),
                               .change = UrlChange::Removed,
                               .event = before.isIndexablePage() && !m_successors.contains(before.id())
                                            ? std::optional(PageEvent::NoLongerIndexable)
                                            : std::nullopt});
        else if (before.wasChecked())
            changes.push_back({id, mapped(before.address()), UrlChange::NotRechecked});
    }
    for (Statement rows = m_after.database.run(
             "SELECT url_id, url, internal AND page_id AND (reason IS NULL OR (reason = ? AND ?)) "
             "FROM analysed_visits JOIN urls ON id = url_id WHERE crawl_id = ? AND (internal OR NOT ?) AND url_id < ?",
             Reason::Noindex, m_ignoresNoindex, m_after.crawl.id, hasImport, isOld.size());
         rows.next();) {
        const auto id = rows.get<UrlId>(0);
        if (!isOld[raw(id)])
            changes.push_back({.url = id,
                               .address = rows.get<QString>(1),
                               .change = UrlChange::Added,
                               .event = rows.get<bool>(2) && showsWhatIsNew && !movedTo.contains(id)
                                            ? std::optional(PageEvent::NewPage)
                                            : std::nullopt});
    }
    std::ranges::stable_sort(changes, {}, [](const OfUrl& change) { return change.change == UrlChange::NotRechecked; });
    return changes;
}

} // namespace sitewalk
