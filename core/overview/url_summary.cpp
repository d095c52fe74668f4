#include "overview/url_summary.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "model/visit.h"
#include "project/crawl_table.h"

namespace sitewalk {
namespace {

constexpr int mostListed = 4;

// The first rows of a page of the detail pane.
QStringList linesOfDetail(Database& database, const char* id, const Query& query, int atMost,
                          const std::function<QString(const Report&, const Row&)>& lineOf)
{
    const auto& details = allReports().ofUrl;
    const Report& report = *std::ranges::find_if(details, [&](const DetailReport& detail) {
                                return std::string_view(detail.report->id) == id;
                            })->report;
    const auto source = report.open(database, report, query);
    std::vector<RowKey> keys = source->orderedKeys({});
    keys.resize(std::min<std::size_t>(keys.size(), atMost));
    std::vector<Row> rows = source->rows(keys);
    std::ranges::sort(rows, {}, [&](const Row& row) { return std::ranges::find(keys, row.key); });
    QStringList lines;
    for (const Row& row : rows)
        lines << lineOf(report, row);
    return lines;
}

QString shownCell(const Report& report, const Row& row, QStringView key)
{
    const std::size_t column = *report.columnIndex(key);
    return displayText(report.columns[column], row.cells[column]);
}

std::vector<UrlSummary::Verdict> verdictsOfUrl(const Row& row)
{
    const Report& urls = reports::urls();
    const auto status = urls.cell<qint64>(row, u"status");
    const auto outcome = static_cast<Outcome>(urls.cell<qint64>(row, u"outcome"));
    if (status == 0)
        return {{enumEntry(outcome).label, outcome == Outcome::Failed ? Tone::Bad : Tone::Muted}};
    const UrlSummary::Verdict code{QString::number(status), status >= 400   ? Tone::Bad
                                                            : status >= 300 ? Tone::Caution
                                                                            : Tone::Good};
    if (urls.cell<qint64>(row, u"internal") == 0)
        return {code, {Tr::tr("External"), Tone::Muted}};
    const QString reason = shownCell(urls, row, u"reason");
    return {code, reason.isEmpty() ? UrlSummary::Verdict{Tr::tr("Indexable"), Tone::Good}
                                   : UrlSummary::Verdict{reason, status >= 400 ? Tone::Bad : Tone::Caution}};
}

} // namespace

UrlSummary loadUrlSummary(Database& database, CrawlId crawl, UrlId url)
{
    const Report& urls = reports::urls();
    const RowKey key = raw(url);
    const std::vector<Row> rows = urls.open(database, urls, {.crawl = crawl})->rows(std::span(&key, 1));
    if (rows.empty())
        return {};
    const Row& row = rows.front();
    const bool isPage = urls.cell<qint64>(row, u"page") != 0;
    UrlSummary summary{.url = urls.cell<QString>(row, u"url"),
                       .verdicts = verdictsOfUrl(row),
                       .note = urls.cell<QString>(row, u"note"),
                       .referrerCount = urls.cell<qint64>(row, u"referrers")};
    const Query query{.crawl = crawl, .subject = url};
    summary.redirects =
        linesOfDetail(database, "redirect-hops", query, mostListed + 1, [](const Report& report, const Row& hop) {
            return (shownCell(report, hop, u"url") + "  " + shownCell(report, hop, u"status")).trimmed();
        }).mid(1);
    if (summary.redirects.isEmpty() && urls.cell<qint64>(row, u"status") / 100 == 2)
        summary.preview = loadPreview(database, crawl, url);
    if (!summary.preview) {
        summary.referrers =
            linesOfDetail(database, "inlinks", query, mostListed,
                          [](const Report& report, const Row& link) { return shownCell(report, link, u"source"); });
        summary.referrers.removeDuplicates();
    }
    if (isPage)
        summary.outlinks = urls.cell<qint64>(row, u"outlinks");
    summary.isDuplicate =
        database.run("SELECT 1 FROM duplicates WHERE crawl_id = ? AND url_id = ?", crawl, url).single<bool>();

    // A list or a migration check sees neither the sitemaps nor the pages that link to a URL.
    const auto record = loadCrawl(database, crawl);
    summary.isOfSite = record && (record->kind == CrawlKind::Site || record->kind == CrawlKind::Import);
    const bool knowsSitemaps = record && record->kind == CrawlKind::Site && record->settings.readSitemaps;

    using Keys = std::vector<QStringView>;
    for (const QStringView fact :
         isPage ? Keys{u"h1", u"canonical", u"depth", u"rank", u"words", u"clicks", u"in_sitemap", u"template"}
                : Keys{u"content_type", u"size", u"response_ms", u"depth", u"clicks", u"in_sitemap"}) {
        if (fact == u"in_sitemap" && !knowsSitemaps && urls.cell<qint64>(row, fact) == 0)
            continue;
        QString text = shownCell(urls, row, fact);
        if (text.isEmpty() && (fact == u"h1" || fact == u"canonical"))
            text = Tr::tr("Missing");
        if (!text.isEmpty())
            summary.facts.emplace_back(urls.columns[*urls.columnIndex(fact)].heading,
                                       fact == u"canonical" && text == summary.url ? Tr::tr("Self-referencing") : text);
    }
    return summary;
}

qint64 countFindingsOfUrl(Database& database, CrawlId crawl, UrlId url)
{
    const Report& report = reports::findingsOfUrl();
    return std::ssize(report.open(database, report, {.crawl = crawl, .subject = url})->orderedKeys({}));
}

} // namespace sitewalk
