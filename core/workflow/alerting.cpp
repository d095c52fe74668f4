#include "workflow/alerting.h"

#include "alerts/alert_memory.h"
#include "alerts/delivery.h"
#include "base/tr.h"
#include "workflow/analysis_step.h"

#include <map>

namespace sitewalk {
namespace {

class Alerter {
public:
    Alerter(const CrawlNews& news, const AlertTargets& targets, const Progress& progress)
        : m_news(news), m_targets(targets), m_progress(progress)
    {
    }

    AlertOutcome run()
    {
        for (const AlertChannel channel : m_targets.channels()) {
            AlertMemory memory = AlertMemory::load(m_news.project, channel, m_targets);
            if (m_news.failure.isEmpty())
                memory = {tellChanges(channel, memory.untoldSince), {}};
            else if (memory.toldFailure == m_news.failure)
                m_outcome.remarks << Tr::tr("The last alert told of this failure already.");
            else if (tell(channel, {.site = m_news.site, .failure = m_news.failure}))
                memory.toldFailure = m_news.failure;
            memory.save(m_news.project, channel, m_targets);
        }
        m_outcome.remarks.removeDuplicates();
        m_outcome.problems.removeDuplicates();
        return m_outcome;
    }

private:
    struct Changes {
        CrawlId since = CrawlId::None; // None if there is nothing to compare with.
        Alert alert = {};
    };

    // Returns the crawl since which changes remain untold.
    CrawlId tellChanges(AlertChannel channel, CrawlId untoldSince)
    {
        const CrawlId wanted = untoldSince == CrawlId::None ? m_news.since : untoldSince;
        if (!m_changes.contains(wanted))
            m_changes.emplace(wanted, changesSince(wanted));
        const Result<Changes>& changes = m_changes.at(wanted);
        if (!changes) {
            m_outcome.problems << Tr::tr("No alert could be made. %1").arg(changes.error().message);
            return wanted;
        }
        if (changes->since == CrawlId::None)
            m_outcome.remarks << Tr::tr("There is no earlier audit to compare with, so no alert was sent.");
        else if (changes->alert.faults.empty())
            m_outcome.remarks << Tr::tr("There is no new error or warning, so no alert was sent.");
        else if (!tell(channel, changes->alert))
            return changes->since;
        return CrawlId::None;
    }

    Result<Changes> changesSince(CrawlId wanted) const
    {
        const int number = static_cast<int>(raw(m_news.crawl));
        const auto opened = openAnalysed(m_news.project, number, m_progress);
        const auto after = opened ? opened->crawl(number) : opened.error();
        if (!after)
            return after.error();
        const auto chosen = std::ranges::find(opened->crawls, wanted, &CrawlRecord::id);
        const bool serves =
            chosen != opened->crawls.end() && chosen->id < after->id && chosen->state == CrawlState::Finished;
        const CrawlRecord* before = serves ? &*chosen : crawlBefore(opened->crawls, *after);
        if (!before || before->kind == CrawlKind::Import)
            return Changes();
        const auto whyNot = analyseForReading(*opened->project, opened->crawls, *before, m_progress);
        if (!whyNot || !opened->whyNotAnalysed.isEmpty())
            return whyNot ? Error{opened->whyNotAnalysed} : whyNot.error();
        const StopOnCancel stop(*opened->database, m_progress.cancel);
        const auto alert = alertOfChanges(*opened->database, *before, *after);
        return alert ? Result<Changes>({before->id, *alert}) : alert.error();
    }

    bool tell(AlertChannel channel, const Alert& alert)
    {
        m_progress.step(Tr::tr("Sending the alert"));
        const Status sent = deliverAlert(alert, channel, m_targets, Retry::AFewTimes, m_progress.cancel);
        if (sent)
            m_outcome.remarks << Tr::tr("%1: sent.").arg(enumEntry(channel).label);
        else
            m_outcome.problems << Tr::tr("An alert was not delivered. %1").arg(sent.error().message);
        return static_cast<bool>(sent);
    }

    const CrawlNews& m_news;
    const AlertTargets& m_targets;
    const Progress& m_progress;
    std::map<CrawlId, Result<Changes>> m_changes;
    AlertOutcome m_outcome;
};

} // namespace

AlertOutcome sendAlerts(const CrawlNews& news, const AlertTargets& targets, const Progress& progress)
{
    return Alerter(news, targets, progress).run();
}

} // namespace sitewalk
