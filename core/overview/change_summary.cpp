#include "overview/change_summary.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "compare/comparison_reports.h"

#include <QLocale>

namespace sitewalk {
namespace {

QString sentenceOfEvent(PageEvent event, int pages, bool ignoresNoindex)
{
    switch (event) {
    case PageEvent::NoLongerIndexable:
        return ignoresNoindex
                   ? Tr::tr("%Ln page(s) can no longer be indexed, for a reason other than noindex.", nullptr, pages)
                   : Tr::tr("%Ln page(s) can no longer be indexed.", nullptr, pages);
    case PageEvent::MovedWithoutRedirect:
        return Tr::tr("%Ln page(s) moved to a new URL without a redirect to it.", nullptr, pages);
    case PageEvent::IndexableAgain:
        return Tr::tr("%Ln page(s) became indexable.", nullptr, pages);
    case PageEvent::Moved:
        return Tr::tr("%Ln page(s) moved to a new URL.", nullptr, pages);
    case PageEvent::MovedNotChecked:
        return Tr::tr("%Ln page(s) moved to a new URL. This crawl did not check the redirects.", nullptr, pages);
    case PageEvent::NewPage:
        return Tr::tr("%Ln page(s) appeared.", nullptr, pages);
    case PageEvent::TitleChanged:
        return Tr::tr("The title of %Ln page(s) changed.", nullptr, pages);
    case PageEvent::DescriptionChanged:
        return Tr::tr("The meta description of %Ln page(s) changed.", nullptr, pages);
    case PageEvent::ContentChanged:
        return Tr::tr("The text of %Ln page(s) changed.", nullptr, pages);
    }
    return {};
}

void addTrend(std::vector<ChangeSummary::Sentence>& sentences, qint64 before, qint64 after, const QString& rose,
              const QString& fell)
{
    if (before != after)
        sentences.push_back({(after > before ? rose : fell).arg(QLocale().toString(before), QLocale().toString(after)),
                             after > before ? Tone::Good : Tone::Bad});
}

} // namespace

std::vector<ChangeSummary::Sentence> ChangeSummary::sentences() const
{
    std::vector<Sentence> all;
    const bool hasLikeTotals = before && after && !isPartial && !ignoresNoindex;
    if (hasLikeTotals && before->health.score && after->health.score)
        addTrend(all, *before->health.score, *after->health.score, Tr::tr("Site health rose from %1 to %2."),
                 Tr::tr("Site health fell from %1 to %2."));
    if (hasLikeTotals)
        addTrend(all, before->indexable, after->indexable, Tr::tr("Indexable pages rose from %1 to %2."),
                 Tr::tr("Indexable pages fell from %1 to %2."));
    if (const int errors = causes.countNew(Severity::Error); errors > 0)
        all.push_back({Tr::tr("%Ln new error(s) appeared.", nullptr, errors), Tone::Bad, {}, FindingChange::New});
    if (const int warnings = causes.countNew(Severity::Warning); warnings > 0)
        all.push_back(
            {Tr::tr("%Ln new warning(s) appeared.", nullptr, warnings), Tone::Caution, {}, FindingChange::New});
    if (!causes.fixed.empty())
        all.push_back({Tr::tr("%Ln issue(s) got fixed.", nullptr, static_cast<int>(causes.fixed.size())),
                       Tone::Good,
                       {},
                       FindingChange::Fixed});
    for (const auto& [event, count] : pages)
        all.push_back({sentenceOfEvent(event, static_cast<int>(count), ignoresNoindex),
                       enumEntry(event).tone.value_or(Tone::Muted), event});
    if (all.empty())
        all.push_back({Tr::tr("No page was added, lost or rewritten, and there is no new error or warning.")});
    if (isPartial)
        all.push_back(
            {Tr::tr(
                 "One of the two crawls covered only part of the site, so more may have changed, and what seems new may only have been missed before."),
             Tone::Caution});
    return all;
}

ChangeSummary summariseChanges(const Comparison& comparison, const UrlFilter& segment, const Progress& progress)
{
    const auto summaryOf = [](const ComparedCrawl& compared, const UrlFilter& filter) {
        return loadAuditSummary(compared.database, allChecks(), {.crawl = compared.crawl.id, .segment = filter});
    };
    UrlFilter earlierSegment = segment;
    for (Condition& condition : earlierSegment.conditions)
        condition.value = comparison.mappedBack(condition.value);
    ChangeSummary changes{summaryOf(comparison.earlierCrawl(), earlierSegment),
                          summaryOf(comparison.laterCrawl(), segment), countPageEvents(comparison, segment, progress),
                          compareCauseLists(comparison, segment)};
    changes.isPartial = (changes.before && changes.before->isPartial) || (changes.after && changes.after->isPartial);
    changes.ignoresNoindex = comparison.ignoresNoindex();
    return changes;
}

} // namespace sitewalk
