#include "overview/overview.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "overview/crawl_summary.h"
#include "overview/site_card.h"
#include "project/crawl_table.h"
#include "tables/visit_columns.h"

#include <QLocale>

namespace sitewalk {
namespace {

constexpr int deepestLevelShown = 7;
constexpr int timeLimits[] = {0, 200, 500, 1000, 3000};

// Internal URLs that are alike in all that the overview shows.
struct Kind {
    Outcome outcome;
    int statusClass;
    std::optional<Reason> reason;
    bool isPage;
    std::optional<int> depth;
    std::optional<int> timeBand;
    bool isUnverified;
    qint64 count;
};

std::vector<Kind> kindsOfUrls(Database& database, const Query& query)
{
    using enum ColumnType;
    const SqlTable urls = visits::table("v.internal");
    QStringList band{"0"};
    for (const int limit : std::span(timeLimits).subspan(1))
        band << "(v.response_ms >= " + QString::number(limit) + ')';
    const QStringList traits{"v.outcome",
                             "v.status / 100",
                             "v.reason",
                             '(' + visits::isLivePage() + ')',
                             "min(m.depth, " + QString::number(deepestLevelShown) + ')',
                             band.join(" + "),
                             visits::isUnverified(),
                             "count(*)"};
    Report report{.id = "kinds"};
    QStringList selected;
    for (const QString& trait : traits) {
        report.columns.push_back({"", {}, Integer, 'c' + QString::number(selected.size())});
        selected << trait + " AS " + report.columns.back().sql;
    }
    std::vector<Kind> kinds;
    sqlRows({.from = "(SELECT " + selected.join(", ") + " FROM " + urls.from + " WHERE " + urls.where +
                     " GROUP BY 1, 2, 3, 4, 5, 6, 7)",
             .where = "1",
             .key = "c7"})(database, report, query)
        ->scan(
            [&](const Row& row) {
                const auto at = [&](std::size_t column) {
                    const auto* number = std::get_if<qint64>(&row.cells[column]);
                    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
                };
                kinds.push_back({Outcome{*at(0)}, at(1).value_or(0),
                                 at(2) ? std::optional(Reason{*at(2)}) : std::nullopt, at(3) == 1, at(4), at(5),
                                 at(6) == 1, row.key});
                return true;
            },
            {});
    return kinds;
}

template <class Test>
qint64 countOf(const std::vector<Kind>& kinds, const Test& test)
{
    qint64 total = 0;
    for (const Kind& kind : kinds)
        total += test(kind) ? kind.count : 0;
    return total;
}

Conditions between(const char* column, int low, std::optional<int> high)
{
    Conditions range{{column, Relation::AtLeast, QString::number(low)}};
    if (high)
        range.push_back({column, Relation::AtMost, QString::number(*high)});
    return range;
}

std::vector<Distribution> distributionsOf(const std::vector<Kind>& kinds, bool hasDepths)
{
    std::vector<Distribution> all{{Tr::tr("Status codes")}};
    const auto add = [&](const QString& label, Tone tone, const Conditions& conditions,
                         const std::function<bool(const Kind&)>& test) {
        if (const qint64 count = countOf(kinds, test); count > 0) {
            Portion& portion = all.back().portions.emplace_back(Portion{label, count, tone, conditions});
            portion.conditions.push_back({all.size() == 1 ? "internal" : "page", Relation::Is, "true"});
        }
    };
    const auto addStatuses = [&](int hundreds, const QString& label, Tone tone) {
        add(QString("%1xx %2").arg(hundreds).arg(label), tone, between("status", hundreds * 100, hundreds * 100 + 99),
            [&](const Kind& kind) { return kind.statusClass == hundreds; });
    };
    addStatuses(2, "OK", Tone::Good);
    addStatuses(3, enumEntry(Reason::Redirect).label, Tone::Accent);
    addStatuses(4, enumEntry(Reason::ClientError).label, Tone::Bad);
    addStatuses(5, enumEntry(Reason::ServerError).label, Tone::Bad);
    for (const Outcome outcome : {Outcome::Failed, Outcome::Blocked, Outcome::Skipped})
        add(enumEntry(outcome).label, outcome == Outcome::Failed ? Tone::Bad : Tone::Muted,
            {{"outcome", Relation::Is, enumEntry(outcome).key}},
            [&](const Kind& kind) { return kind.outcome == outcome; });

    all.push_back({Tr::tr("Indexability")});
    add(Tr::tr("Indexable"), Tone::Good, {{"reason", Relation::Empty}},
        [](const Kind& kind) { return kind.isPage && !kind.reason; });
    for (const EnumEntry& reason : enumLabels<Reason>())
        add(reason.label, Tone::Caution, {{"reason", Relation::Is, reason.key}},
            [&](const Kind& kind) { return kind.isPage && kind.reason == Reason{reason.value}; });

    all.push_back({Tr::tr("Crawl depth")});
    for (int depth = 0; depth <= deepestLevelShown; ++depth)
        add(QString::number(depth) + (depth == deepestLevelShown ? "+" : ""), Tone::Accent,
            between("depth", depth, depth == deepestLevelShown ? std::nullopt : std::optional(depth)),
            [&](const Kind& kind) { return kind.isPage && kind.depth == depth; });
    add(Tr::tr("No path"), Tone::Caution, {{"depth", Relation::Empty}},
        [&](const Kind& kind) { return hasDepths && kind.isPage && !kind.depth; });

    all.push_back({Tr::tr("Response times")});
    for (int band = 0; band < std::ssize(timeLimits); ++band) {
        const bool isLast = band + 1 == std::ssize(timeLimits);
        const auto seconds = [](int limit) { return QLocale().toString(timeLimits[limit] / 1000.0); };
        add(isLast      ? Tr::tr("%1 s or more").arg(seconds(band))
            : band == 0 ? Tr::tr("Under %1 s").arg(seconds(1))
                        : Tr::tr("%1–%2 s").arg(seconds(band), seconds(band + 1)),
            isLast                     ? Tone::Bad
            : timeLimits[band] >= 1000 ? Tone::Caution
                                       : Tone::Good,
            between("response_ms", timeLimits[band], isLast ? std::nullopt : std::optional(timeLimits[band + 1] - 1)),
            [&](const Kind& kind) { return kind.isPage && kind.timeBand == band; });
    }
    return all;
}

void describeCompleteness(Overview& overview, const CrawlRecord& crawl, const std::vector<Kind>& kinds)
{
    const auto figure = [&](auto test) { return QLocale().toString(countOf(kinds, test)); };
    const auto isOpen = [](const Kind& kind) {
        return kind.outcome == Outcome::Queued || kind.outcome == Outcome::Skipped || kind.isUnverified;
    };
    overview.totals =
        Tr::tr("URLs of the site: %1. Pages: %2. Indexable pages: %3.")
            .arg(figure([](const Kind&) { return true; }), figure([](const Kind& kind) { return kind.isPage; }),
                 figure([](const Kind& kind) { return kind.isPage && !kind.reason; }));
    overview.isComplete = crawl.kind == CrawlKind::Site && crawl.state == CrawlState::Finished && !crawl.partial &&
                          countOf(kinds, std::mem_fn(&Kind::isUnverified)) == 0;
    overview.completeness = overview.isComplete ? Tr::tr("The crawl ran to its end.") : shortfallOf(crawl);
    if (overview.completeness.isEmpty())
        overview.completeness = Tr::tr("The crawl covered only part of the site.");
    const bool isAudited = crawl.state == CrawlState::Finished && crawl.kind != CrawlKind::Import;
    if (!isAudited)
        overview.whyNoCauses = overview.completeness;
    else if (crawl.analysis != AnalysisState::Current)
        overview.whyNoCauses = describeMissingAnalysis();
    else
        overview.whyNoCauses =
            kinds.empty() ? Tr::tr("No URL of the site is in this segment.") : reports::causes().whenEmpty;
    if (countOf(kinds, isOpen) > 0)
        overview.completeness += ' ' + Tr::tr("URLs that were found but not checked: %1.").arg(figure(isOpen));
    if (!crawl.settings.checkExternal && crawl.kind != CrawlKind::Import)
        overview.completeness += ' ' + Tr::tr("External links were not checked.");
    if (crawl.credentials.contains("--login-url"))
        overview.completeness +=
            ' ' +
            Tr::tr(
                "The crawl was signed in, so “indexable” holds only for pages that are also served without a login.");
}

// A crawl can run to its end and still not have seen the site.
void describeUnseenParts(Overview& overview, Database& database, const CrawlRecord& crawl)
{
    QStringList parts;
    overview.obstacle = findObstacle(database, allChecks(), crawl);
    if (overview.obstacle)
        parts << overview.obstacle->description;
    for (
        Statement traps = database.run(
            "SELECT note_detail, count(*) FROM visits WHERE crawl_id = ? AND note = ? GROUP BY 1 ORDER BY 2 DESC LIMIT 3",
            crawl.id, NoteCode::Trap);
        traps.next();) {
        parts << Tr::tr(
                     "%Ln URL(s) that match %1 were left out as a crawl trap, and so was whatever only they link to.",
                     nullptr, traps.get<int>(1))
                     .arg(traps.get<QString>(0));
    }
    if (parts.isEmpty())
        return;
    overview.isComplete = false;
    overview.completeness = parts.join(' ') + ' ' + overview.completeness;
}

} // namespace

QString describeMissingAnalysis()
{
    return Tr::tr("This crawl's depths, duplicates and findings are missing or outdated until it is analysed.");
}

QString shortfallOf(const CrawlRecord& crawl)
{
    if (crawl.state != CrawlState::Finished)
        return crawl.state == CrawlState::Unfinished ? Tr::tr("The crawl is not finished.")
                                                     : Tr::tr("This crawl reached no page.");
    if (crawl.kind == CrawlKind::Import)
        return Tr::tr("An imported crawl is only a table of URLs, and is not audited.");
    if (crawl.kind != CrawlKind::Site)
        return Tr::tr("This crawl covered only a list of URLs, not the site.");
    return crawl.partial ? Tr::tr("The crawl covered only part of the site.") : QString();
}

std::vector<TrendPoint> loadTrend(Database& database, const Crawls& crawls, const CrawlRecord& crawl)
{
    std::vector<TrendPoint> trend;
    for (const CrawlRecord* audit : auditsUpTo(crawls, crawl, 12)) {
        if (const auto summary = loadStoredSummary(database, audit->id))
            trend.push_back({originalOf(crawls, *audit), *summary});
    }
    std::erase_if(trend, [isPartial = !trend.empty() && trend.back().summary.isPartial](const TrendPoint& point) {
        return point.summary.isPartial != isPartial;
    });
    for (TrendPoint& point : trend)
        point.summary = point.summary.comparableWith(trend.back().summary);
    return trend;
}

Overview loadOverview(Database& database, const Query& query)
{
    Overview overview;
    const auto crawls = loadCrawls(database);
    const auto crawl = loadCrawl(database, query.crawl);
    if (!crawls || !crawl)
        return overview;
    overview.crawl = *crawl;
    overview.siteName = loadSiteName(database, *crawl);
    overview.summary = loadAuditSummary(database, allChecks(), query);
    if (const CrawlRecord* baseline = baselineOf(*crawls, *crawl)) {
        overview.before = *baseline;
        // A crawl that saw less finds less, which is no improvement.
        const auto before =
            overview.summary && crawl->state == CrawlState::Finished
                ? loadAuditSummary(database, allChecks(), {.crawl = baseline->id, .segment = query.segment})
                : std::nullopt;
        if (before && before->isPartial == overview.summary->isPartial)
            overview.summaryBefore = before->comparableWith(*overview.summary);
    }
    if (const CrawlId migration = migrationFor(database, crawl->id);
        migration > (overview.before ? overview.before->id : CrawlId::None))
        overview.migration = tallyMigration(database, migration);
    const std::vector<Kind> kinds = kindsOfUrls(database, query);
    describeCompleteness(overview, *crawl, kinds);
    describeUnseenParts(overview, database, *crawl);
    // A list follows no links, and without an analysis no page has a depth.
    const bool hasDepths = crawl->kind == CrawlKind::Site &&
                           (crawl->analysis == AnalysisState::Current ||
                            std::ranges::any_of(kinds, [](const Kind& kind) { return kind.depth.has_value(); }));
    overview.distributions = distributionsOf(kinds, hasDepths);
    overview.pages = countOf(kinds, std::mem_fn(&Kind::isPage));
    overview.indexable = countOf(kinds, [](const Kind& kind) { return kind.isPage && !kind.reason; });
    if (query.segment.isEmpty())
        overview.trend = loadTrend(database, *crawls, *crawl);
    return overview;
}

} // namespace sitewalk
