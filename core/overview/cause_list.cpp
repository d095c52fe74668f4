#include "overview/cause_list.h"

#include "audit/cause_wording.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "project/crawl_table.h"
#include "project/url_table.h"
#include "url/typed_address.h"

#include <algorithm>

namespace sitewalk {
namespace {

// "Footer → "
QString placeInPage(const CauseLine& line)
{
    const bool isShared = line.scope == CauseScope::Value && line.check->linkRule && line.pages > 2 && line.position &&
                          line.position != LinkPosition::Content;
    return isShared ? enumEntry(*line.position).label + " → " : QString();
}

QString successorAdvice(Database& database, CrawlId crawl, const CauseLine& line, const QString& root)
{
    if (!line.check->linkRule || line.values != 1)
        return {};
    auto successor =
        database
            .run("SELECT url FROM url_lives JOIN urls ON id = suggested_id WHERE crawl_id = ? AND url_id = ?", crawl,
                 findUrl(database, line.exampleEvidence.value))
            .single<QString>();
    return successor.isEmpty()
               ? QString()
               : ' ' + Tr::tr("The closest live page is %1.").arg(readableUrl(successor.replace(root, "/")));
}

std::vector<ListedCause> fixedCauses(const Comparison& comparison, const CauseChanges& changes, UrlFilter segment)
{
    for (Condition& condition : segment.conditions)
        condition.value = comparison.mappedBack(condition.value);
    const auto& [database, crawl] = comparison.earlierCrawl();
    std::vector<ListedCause> causes = loadOpenCauses(database, {.crawl = crawl.id, .segment = segment});
    std::erase_if(causes, [&](const ListedCause& cause) {
        const auto outcome = changes.outcomes.find(cause.line.number);
        return outcome == changes.outcomes.end() || !outcome->second.isFixed();
    });
    return causes;
}

// What an audit was first to find and a recheck saw fixed is in neither the baseline nor the recheck.
void addFixedByRechecks(CauseList& list, Database& database, const Query& query)
{
    const auto crawls = loadCrawls(database);
    const auto crawl = loadCrawl(database, query.crawl);
    if (!crawls || !crawl || originalOf(*crawls, *crawl).id == crawl->id)
        return;
    const Comparison comparison({database, originalOf(*crawls, *crawl)}, {database, *crawl}, false);
    const auto identity = [](const ListedCause& cause) {
        return std::tuple(cause.line.check, cause.line.scope, cause.line.target);
    };
    for (ListedCause& cause : fixedCauses(comparison, comparison.causes(allChecks(), database.stop()), query.segment)) {
        if (std::ranges::find(list.fixed, identity(cause), identity) == list.fixed.end())
            list.fixed.push_back(std::move(cause));
    }
}

} // namespace

int CauseList::countNew(Severity severity) const
{
    return static_cast<int>(std::ranges::count_if(
        open, [&](const ListedCause& cause) { return cause.isNew && cause.line.severity == severity; }));
}

std::vector<ListedCause> loadOpenCauses(Database& database, const Query& query)
{
    const auto crawl = loadCrawl(database, query.crawl);
    const QString root = crawl ? toQString(crawl->homeUrl.origin()) + '/' : QString();
    const CauseWording wording(crawl ? crawl->homeUrl : Url());
    const std::vector<CauseLine> lines =
        loadCauseLines(database, allChecks(), query.crawl, SegmentMembers(database, query));
    std::map<int, CauseNote> notes = loadCauseNotes(database, query.crawl, lines);
    std::vector<ListedCause> causes;
    causes.reserve(lines.size());
    for (const CauseLine& line : lines)
        causes.push_back({line, query.crawl, placeInPage(line) + wording.where(line), wording.found(line),
                          CauseWording::fix(line) + successorAdvice(database, query.crawl, line, root),
                          CauseWording::symptoms(line), notes[line.number]});
    return causes;
}

CauseList loadCauseList(Database& database, const Query& query, const CrawlRecord* baseline)
{
    const auto crawl = loadCrawl(database, query.crawl);
    // Until a crawl has ended, what it lacks may still come.
    if (!crawl || crawl->state != CrawlState::Finished)
        return {loadOpenCauses(database, query)};
    CauseList list =
        baseline ? compareCauseLists(Comparison({database, *baseline}, {database, *crawl}, false), query.segment)
                 : CauseList{loadOpenCauses(database, query)};
    addFixedByRechecks(list, database, query);
    return list;
}

CauseList compareCauseLists(const Comparison& comparison, const UrlFilter& segment)
{
    const auto& [database, crawl] = comparison.laterCrawl();
    const CauseChanges changes = comparison.causes(allChecks(), database.stop());
    CauseList list{loadOpenCauses(database, {.crawl = crawl.id, .segment = segment}),
                   fixedCauses(comparison, changes, segment)};
    for (ListedCause& cause : list.open)
        cause.isNew = changes.appeared.contains(cause.line.number);
    return list;
}

std::map<const Check*, PageCount> countPagesOfChecks(Database& database, const Query& query,
                                                     const std::vector<ListedCause>& causes)
{
    std::map<const Check*, std::vector<const CauseLine*>> linesOfChecks;
    for (const ListedCause& cause : causes)
        linesOfChecks[cause.line.check].push_back(&cause.line);
    const auto pagesForEachFinding = [](const CauseLine* line) {
        return line->isExtrapolated() ? static_cast<double>(*line->standsFor) / line->pages : 1.0;
    };
    const SegmentMembers segment(database, query);
    std::map<const Check*, PageCount> counts;
    for (auto& [check, lines] : linesOfChecks) {
        if (lines.size() < 2)
            continue;
        // A page of several causes counts for the most that it stands for.
        std::ranges::sort(lines, std::greater(), pagesForEachFinding);
        std::vector<bool> isCounted(urlIdCount(database));
        double pages = 0;
        for (const CauseLine* line : lines) {
            for (const Finding& finding : loadFindings(database, query.crawl, {.cause = line->number}).findings) {
                if (raw(finding.url) < isCounted.size() && !isCounted[raw(finding.url)] &&
                    segment.contains(finding.url)) {
                    isCounted[raw(finding.url)] = true;
                    pages += pagesForEachFinding(line);
                }
            }
        }
        if (pages > 0)
            counts[check] = {qRound(pages), lines.front()->isExtrapolated()};
    }
    return counts;
}

} // namespace sitewalk
