#include "workflow/history.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "compare/comparison.h"
#include "compare/comparison_reports.h"
#include "export/junit.h"
#include "model/audits.h"
#include "project/crawl_table.h"
#include "workflow/analysis_step.h"
#include "workflow/project.h"

#include <map>

namespace sitewalk {

namespace {

// use gets the comparison, and what to say of a crawl that could not be analysed.
template <class T, class Use>
Result<T> withComparison(const ComparisonRequest& request, const Progress& progress, const Use& use)
{
    const auto later = openAnalysed(request.after.project, request.after.number, progress);
    const auto after = later ? later->crawl(request.after.number) : later.error();
    if (!after)
        return after.error();
    const bool isOneProject =
        request.before.project.isEmpty() || isSameFile(request.before.project, request.after.project);
    std::optional<int> number = request.before.number;
    if (isOneProject && !number) {
        const CrawlRecord* previous = crawlBefore(later->crawls, *after);
        if (!previous)
            return Error{Tr::tr("There is no crawl before crawl %1 to compare it with.").arg(raw(after->id))};
        number = raw(previous->id);
    }
    if (!number && after->kind == CrawlKind::Site) {
        // Against a list or a migration check, most of the site would seem new.
        const auto other = openForReading(request.before.project, progress);
        if (const CrawlRecord* audit = other ? latestAudit(other->crawls) : nullptr)
            number = raw(audit->id);
    }
    const auto earlier = openAnalysed(isOneProject ? request.after.project : request.before.project, number, progress);
    const auto before = earlier ? earlier->crawl(number) : earlier.error();
    if (!before)
        return before.error();
    const Transaction earlierView(*earlier->database);
    const Transaction laterView(*later->database);
    const StopOnCancel stopEarlier(*earlier->database, progress.cancel);
    const StopOnCancel stopLater(*later->database, progress.cancel);
    const Comparison comparison({*earlier->database, *before}, {*later->database, *after}, request.ignoresNoindex);
    return use(comparison, QStringList{earlier->whyNotAnalysed, later->whyNotAnalysed});
}

// Without them, a build's log would show only an exit status.
QStringList reasonsToFail(const std::vector<GateCase>& cases, const Gate& gate)
{
    constexpr qsizetype examplesSaid = 3;
    QStringList lines{gate.counted != Gate::Counted::All ? Tr::tr("The crawl fails because of these new findings:")
                                                         : Tr::tr("The crawl fails because of these findings:")};
    for (const GateCase& one : cases) {
        if (one.failing == 0)
            continue;
        lines << QString("  %1 (%2): %3").arg(one.check->texts.title, one.check->id, QString::number(one.failing));
        for (const QString& example : one.examples.mid(0, examplesSaid))
            lines << "    " + example.trimmed();
    }
    return lines;
}

QStringList limitsOfPass(const CrawlRecord& crawl)
{
    if (!crawl.partial)
        return {};
    return {
        Tr::tr("The crawl passes, but it did not cover the whole site. The URLs that it left out may have problems.")};
}

} // namespace

Result<ComputedTable> compareCrawls(const ComparisonRequest& request, const Progress& progress)
{
    return withComparison<ComputedTable>(request, progress, [&](const Comparison& comparison, QStringList remarks) {
        const UrlFilter segment = urlsWhere(request.segment);
        auto table = request.ofFindings ? tableOfFindingChanges(allChecks(), comparison, segment, progress)
                                        : tableOfUrlChanges(comparison, segment, progress);
        if (table) {
            (remarks << table->remark).removeAll(QString());
            table->remark = remarks.join(' ');
        }
        return table;
    });
}

Result<ChangeSummary> summariseComparison(const ComparisonRequest& request, const Progress& progress)
{
    return withComparison<ChangeSummary>(
        request, progress, [&](const Comparison& comparison, const QStringList&) -> Result<ChangeSummary> {
            ChangeSummary summary = summariseChanges(comparison, urlsWhere(request.segment), progress);
            for (const ComparedCrawl* compared : {&comparison.earlierCrawl(), &comparison.laterCrawl()}) {
                if (compared->database.failed())
                    return compared->database.status().error();
            }
            return progress.cancel.requested() ? Result<ChangeSummary>(Cancel::error()) : summary;
        });
}

Result<GateResult> runGate(const QString& project, CrawlId crawl, const Gate& gate, const Progress& progress)
{
    if (!gate.severity && gate.junitPath.isEmpty())
        return GateResult();
    const auto opened = openAnalysed(project, static_cast<int>(raw(crawl)), progress);
    if (!opened)
        return opened.error();
    if (!opened->whyNotAnalysed.isEmpty()) // No finding is no proof then.
        return Error{opened->whyNotAnalysed};
    const Transaction snapshot(*opened->database);
    const StopOnCancel stop(*opened->database, progress.cancel);
    const auto judged = loadCrawl(*opened->database, crawl);
    if (!judged)
        return judged.error();
    const std::vector<GateCase> cases = gateCases(*opened->database, allChecks(), crawl, gate);
    if (progress.cancel.requested())
        return Cancel::error();
    if (opened->database->failed())
        return opened->database->status().error();
    GateResult result{gate.severity && std::ranges::any_of(cases, &GateCase::failing)};
    // What was not fetched may have failed.
    if (gate.severity && !result.fails && judged->homeUrl.isEmpty())
        return Error{Tr::tr("Crawl %1 reached no page, so it cannot pass.").arg(raw(crawl))};
    if (gate.severity && !result.fails && judged->state == CrawlState::Unfinished)
        return Error{Tr::tr("Crawl %1 is not finished, so it cannot pass. Resume it first.").arg(raw(crawl))};
    if (const Status written = gate.junitPath.isEmpty() ? Status() : writeJunit(gate.junitPath, cases); !written)
        return written.error();

    if (gate.severity)
        result.remarks = result.fails ? reasonsToFail(cases, gate) : limitsOfPass(*judged);
    QStringList notCompared;
    QStringList repeated;
    for (const GateCase& one : cases) {
        if (one.repeated > 0)
            repeated << QString("%1 (%2)").arg(one.check->id, QString::number(one.repeated));
        if (one.lacksEarlierFacts)
            notCompared << one.check->id;
    }
    if (!repeated.isEmpty())
        result.remarks
            << Tr::tr("New pages repeat these old faults, which were not counted: %1.").arg(repeated.join(", "));
    if (!notCompared.isEmpty())
        result.remarks
            << Tr::tr("The previous crawl has no data for these checks, so their findings were not counted as new: %1.")
                   .arg(notCompared.join(", "));
    return result;
}

} // namespace sitewalk
