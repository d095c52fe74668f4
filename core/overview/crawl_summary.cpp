#include "overview/crawl_summary.h"

#include "audit/results.h"
#include "base/tr.h"
#include "bots/bot.h"
#include "catalogue/catalogue.h"
#include "compare/comparison.h"
#include "html/forms.h"
#include "inspect/stored_page.h"
#include "model/redirect_map.h"
#include "overview/cause_list.h"
#include "project/crawl_table.h"
#include "project/link_reader.h"
#include "project/url_table.h"
#include "tables/visit_columns.h"

#include <QLocale>

#include <map>
#include <set>

namespace sitewalk {
namespace {

// What became of a link's target, as the end of a sentence.
QString fateOfLinkTarget(Statement& visit)
{
    const auto outcome = visit.get<Outcome>(1);
    const auto note = visit.get<std::optional<NoteCode>>(2);
    if (!visit.get<bool>(0))
        return Tr::tr("They lead to other sites");
    if (outcome == Outcome::Blocked)
        return Tr::tr("robots.txt forbids them (%1)").arg(visit.get<QString>(5));
    if (note)
        return Tr::tr("The commonest note on their targets is “%1”").arg(Note{*note, visit.get<QString>(3)}.sentence());
    if (const auto target = visit.get<std::optional<QString>>(6))
        return Tr::tr("They redirect, for example to %1").arg(*target);
    const int status = visit.get<int>(4);
    return isSuccess(status) ? Tr::tr("They lead to files that are not pages") : Tr::tr("They return %1").arg(status);
}

bool asksForPassword(Database& database, const CrawlRecord& crawl)
{
    const auto source = loadSource(database, crawl.id, findUrl(database, crawl.homeUrl.text()), nullptr, {});
    return source && readForms(source->text.toStdString()).hasPasswordBox;
}

QString explainOnePage(Database& database, const CrawlRecord& crawl)
{
    const auto home = findUrl(database, crawl.homeUrl.text());
    std::set<UrlId> targets;
    bool hasScripts = false;
    for (const StoredLink& link : LinkReader(database, crawl.id).linksFrom(home)) {
        hasScripts = hasScripts || link.kind == LinkKind::Script;
        if (link.kind == LinkKind::Hyperlink && link.target != UrlId::None && link.target != home)
            targets.insert(link.target);
    }
    if (targets.empty()) {
        return hasScripts && !crawl.settings.render
                   ? Tr::tr(
                         "Only the start page was crawled: its HTML has no link to another page. Its links may be built by JavaScript.")
                   : Tr::tr("Only the start page was crawled: it has no link to another page.");
    }
    std::map<QString, int> fates;
    Statement visit(database, "SELECT internal, outcome, note, note_detail, status, robots_rule, " +
                                  visits::urlOf("redirect_id") + " FROM visits WHERE crawl_id = ? AND url_id = ?");
    for (const UrlId target : targets) {
        // What stopped the internal links matters, however many external ones there are.
        if (visit.run(crawl.id, target).next())
            fates[fateOfLinkTarget(visit)] += visit.get<bool>(0) ? 1 : 0;
    }
    if (fates.empty())
        return {};
    const auto commonest = std::ranges::max_element(fates, {}, [](const auto& fate) { return fate.second; });
    return Tr::tr("Only the start page was crawled, because its links led to no further page. %1.")
        .arg(commonest->first);
}

} // namespace

CrawlSummary summariseCrawl(Database& database, const CrawlRecord& crawl)
{
    using namespace visits;
    Statement counts = database.run(
        "SELECT count(*), total(" + isLivePage() + "), total(v.redirect_kind IS NOT NULL), total(" + isError() +
            "), total(" + is("v.outcome", Outcome::Blocked) + "), total(" + is("v.outcome", Outcome::Skipped) +
            "), total(" + isUnverified() + ") FROM analysed_visits v WHERE crawl_id = ?",
        crawl.id);
    if (!counts.next())
        return {};
    const auto figure = [&](int column) { return QLocale().toString(counts.get<qint64>(column)); };
    CrawlSummary summary{Tr::tr("URLs: %1, pages: %2, redirects: %3, broken: %4, blocked: %5, skipped: %6.")
                             .arg(figure(0), figure(1), figure(2), figure(3), figure(4), figure(5))};
    if (counts.get<qint64>(6) > 0)
        summary.totals += ' ' + Tr::tr("Unverified, because a server refused the crawler: %1.").arg(figure(6));
    if (database
            .run("SELECT 1 FROM visits v WHERE crawl_id = ? AND internal AND (status = 403 OR " + isUnverified() + ')',
                 crawl.id)
            .single<bool>())
        summary.totals = withBorrowedNameCaveat(summary.totals, crawl.settings.bot);
    if (const auto sitemap =
            database.run("SELECT url FROM probes WHERE crawl_id = ? AND " + isFailedSitemap(), crawl.id)
                .single<QString>();
        !sitemap.isEmpty())
        summary.totals += ' ' + Tr::tr("The sitemap %1 could not be fetched.").arg(sitemap);
    if (crawl.partial)
        summary.totals += ' ' + Tr::tr("It covers only part of the site.");
    summary.totals += ' ' + (crawl.analysis == AnalysisState::Current ? describeCauses(database, allChecks(), crawl.id)
                                                                      : Tr::tr("The analysis was cancelled."));

    if (crawl.kind == CrawlKind::Migration) {
        summary.migration = tallyMigration(database, crawl.id);
        summary.totals = summary.migration->describe();
        if (migrationFor(database, CrawlId::None) != crawl.id)
            summary.totals +=
                ' ' + Tr::tr("This check did not run to its end, so the audit keeps the last one that did.");
        else if (needsCrawlOfNewSite(database, crawl))
            summary.totals +=
                ' ' +
                Tr::tr(
                    "The new site has not been crawled, so its pages cannot be suggested as targets. Crawl it, and check again.");
    }
    if (counts.get<qint64>(1) == 1 && crawl.kind == CrawlKind::Site)
        summary.whyOnePage = explainOnePage(database, crawl);
    summary.mayNeedSignIn =
        !summary.whyOnePage.isEmpty() && !crawl.credentials.contains("--login-url") && asksForPassword(database, crawl);
    if (summary.mayNeedSignIn)
        summary.whyOnePage = Tr::tr(
            "Only the start page was crawled, and it asks for a password. The site seems to lie behind a login form.");
    summary.mayNeedRendering =
        !summary.mayNeedSignIn && !summary.whyOnePage.isEmpty() && !crawl.settings.render &&
        !database
             .run(
                 "SELECT 1 FROM url_metrics JOIN visits USING (crawl_id, url_id) WHERE crawl_id = ? AND internal AND inlinks > 0",
                 crawl.id)
             .single<bool>();
    summary.obstacle = findObstacle(database, allChecks(), crawl);
    return summary;
}

QString describeOutcome(const CauseOutcome& outcome)
{
    QStringList parts{Tr::tr("%Ln fixed", nullptr, outcome.fixed),
                      outcome.remaining == 0 ? Tr::tr("none remains")
                                             : Tr::tr("%Ln remain(s)", nullptr, outcome.remaining)};
    if (outcome.unknown > 0)
        parts << Tr::tr("%Ln could not be checked", nullptr, outcome.unknown);
    return parts.join(", ") + '.';
}

CauseOutcome outcomeOfRecheck(Database& database, const CrawlRecord& recheck, const std::vector<int>& causes)
{
    CauseOutcome total;
    const auto comparison = Comparison::withCrawlBefore(database, recheck.id);
    for (const auto& [cause, outcome] :
         comparison ? comparison->causes(allChecks(), {}).outcomes : CauseChanges().outcomes) {
        if (std::ranges::find(causes, cause) != causes.end())
            total = {total.fixed + outcome.fixed, total.remaining + outcome.remaining, total.unknown + outcome.unknown};
    }
    return total;
}

QString describeNewCauses(Database& database, const CrawlRecord& recheck)
{
    const auto comparison = Comparison::withCrawlBefore(database, recheck.id);
    const CauseList causes = comparison ? compareCauseLists(*comparison, {}) : CauseList();
    QStringList sentences;
    if (const int errors = causes.countNew(Severity::Error); errors > 0)
        sentences << Tr::tr("%Ln new error(s) appeared.", nullptr, errors);
    if (const int warnings = causes.countNew(Severity::Warning); warnings > 0)
        sentences << Tr::tr("%Ln new warning(s) appeared.", nullptr, warnings);
    return sentences.join(' ');
}

QString CrawlSummary::describeRecheck() const
{
    return recheck ? (Tr::tr("Rechecked: %1").arg(describeOutcome(*recheck)) + ' ' + newInRecheck).trimmed()
                   : QString();
}

std::optional<CauseOutcome> outcomeOfRetry(Database& database, const CrawlRecord& retry)
{
    Statement counts = database.run(
        QString(
            "SELECT count(*), total(%1) FROM visits WHERE crawl_id = ? AND url_id IN (SELECT url_id FROM visits WHERE crawl_id = ? AND %1)")
            .arg(isFailedVisit()),
        retry.id, retry.basedOn);
    if (!counts.next() || counts.get<int>(0) == 0)
        return std::nullopt;
    return CauseOutcome{.fixed = counts.get<int>(0) - counts.get<int>(1), .remaining = counts.get<int>(1)};
}

} // namespace sitewalk
