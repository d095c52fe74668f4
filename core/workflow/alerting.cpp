#include "workflow/alerting.h"

#include "alerts/alert_memory.h"
#include "alerts/delivery.h"
#include "base/tr.h"
#include "workflow/analysis_step.h"

namespace sitewalk {
namespace {

bool seesAlike(Settings one, const Settings& other)
{
    one.takeSpeedOf(other);
    one.full = other.full;
    return one == other;
}

class Alerter {
public:
    Alerter(const CrawlNews& news, const AlertPlan& plan, const Progress& progress)
        : m_news(news), m_plan(plan), m_progress(progress)
    {
    }

    AlertOutcome run()
    {
        std::set<AlertChannel> channels;
        std::ranges::copy(m_plan.targets.channels(), std::inserter(channels, channels.end()));
        for (const auto& unusable : m_plan.unusable)
            channels.insert(unusable.first);
        for (const AlertChannel channel : channels)
            serve(channel);
        if (m_outcome.remarks.isEmpty() && m_outcome.problems.isEmpty() && !m_whySilent.isEmpty())
            m_outcome.remarks << m_whySilent;
        m_outcome.problems.removeDuplicates();
        return m_outcome;
    }

private:
    struct Changes {
        CrawlId since = CrawlId::None; // None if there is nothing to compare with.
        Alert alert = {};
    };

    void serve(AlertChannel channel)
    {
        using enum AlertPlan::Attempt;
        AlertMemory memory = AlertMemory::load(m_news.project, channel, m_plan.targets);
        if (m_plan.attempt == First ||
            (!memory.problem.isEmpty() && (memory.isWorthRetrying || m_plan.attempt == AfterChange))) {
            const Status told = m_news.failure.isEmpty() ? tellChanges(channel, memory) : tellFailure(channel, memory);
            memory.problem = told ? QString() : Tr::tr("An alert was not delivered. %1").arg(told.error().message);
            memory.isWorthRetrying =
                !told && (told.error().kind == Error::Kind::Temporary || told.error().kind == Error::Kind::Cancelled);
            memory.save(m_news.project, channel, m_plan.targets);
        }
        if (!memory.problem.isEmpty())
            m_outcome.problems << memory.problem;
        else if (const auto unusable = m_plan.unusable.find(channel); unusable != m_plan.unusable.end())
            m_outcome.problems << Tr::tr("An alert could not have been delivered. %1").arg(unusable->second.message);
        m_outcome.isWorthRetrying = m_outcome.isWorthRetrying || memory.isWorthRetrying;
        m_outcome.neededCrawls.insert(memory.untoldSince);
    }

    Status tellFailure(AlertChannel channel, AlertMemory& memory)
    {
        // A site that is down fails in many ways, which are one outage.
        const QString failure = m_news.isFailureOfSite ? "site" : m_news.failure;
        m_whySilent = Tr::tr("The last alert told of this failure already.");
        if (memory.toldFailure == failure)
            return {};
        Status told =
            tell(channel, {.site = m_news.site, .failure = m_news.failure, .isFailureOfSite = m_news.isFailureOfSite});
        if (told)
            memory.toldFailure = failure;
        return told;
    }

    Status tellChanges(AlertChannel channel, AlertMemory& memory)
    {
        const CrawlId wanted = memory.untoldSince != CrawlId::None ? memory.untoldSince
                               : m_news.since != CrawlId::None     ? std::max(m_news.since, memory.toldCrawl)
                                                                   : CrawlId::None;
        memory = {.untoldSince = wanted};
        if (!m_changes.contains(wanted))
            m_changes.emplace(wanted, changesSince(wanted));
        const Result<Changes>& changes = m_changes.at(wanted);
        if (!changes)
            return changes.error();
        m_whySilent = changes->since == CrawlId::None
                          ? Tr::tr("There is no earlier audit to compare with, so no alert was sent.")
                          : Tr::tr("There is no new error or warning, so no alert was sent.");
        const bool hasNews = !changes->alert.faults.empty();
        Status told = hasNews ? tell(channel, changes->alert) : Status();
        memory = {.untoldSince = told ? CrawlId::None : changes->since,
                  .toldCrawl = told && hasNews ? m_news.crawl : CrawlId::None};
        return told;
    }

    Result<Changes> changesSince(CrawlId wanted) const
    {
        const int number = static_cast<int>(raw(m_news.crawl));
        const auto opened = openAnalysed(m_news.project, number, m_progress);
        const auto after = opened ? opened->crawl(number) : opened.error();
        if (!after || !opened->whyNotAnalysed.isEmpty())
            return after ? Error{opened->whyNotAnalysed, Error::Kind::Temporary} : after.error();
        // A fault that a crawl in between saw fixed is new against that one only.
        const CrawlRecord* previous = crawlBefore(opened->crawls, *after);
        // Under other settings it may only have missed the fault.
        if (previous && wanted != CrawlId::None && previous->id != wanted &&
            !seesAlike(previous->settings, after->settings) &&
            std::ranges::count(opened->crawls, wanted, &CrawlRecord::id) > 0)
            previous = nullptr;
        std::vector<CrawlRecord> earlier;
        std::ranges::copy_if(opened->crawls, std::back_inserter(earlier), [&](const CrawlRecord& crawl) {
            return (&crawl == previous || (crawl.id == wanted && crawl.id < after->id)) &&
                   crawl.state == CrawlState::Finished && crawl.kind != CrawlKind::Import;
        });
        if (earlier.empty())
            return Changes();
        if (const auto analysed = analyseForReading(*opened->project, opened->crawls, earlier.front(), m_progress);
            !analysed)
            return analysed.error();
        const StopOnCancel stop(*opened->database, m_progress.cancel);
        const auto alert = alertOfChanges(*opened->database, earlier, *after);
        return alert ? Result<Changes>({earlier.front().id, *alert}) : alert.error();
    }

    Status tell(AlertChannel channel, const Alert& alert)
    {
        if (const auto unusable = m_plan.unusable.find(channel); unusable != m_plan.unusable.end())
            return Error{unusable->second.message, Error::Kind::Temporary};
        m_progress.step(Tr::tr("Sending the alert"));
        const Retry retry = m_plan.attempt == AlertPlan::Attempt::First ? Retry::AFewTimes : Retry::Never;
        Status sent = deliverAlert(alert, channel, m_plan.targets, retry, m_progress.cancel);
        if (sent)
            m_outcome.remarks << Tr::tr("%1: sent.").arg(enumEntry(channel).label);
        return sent;
    }

    const CrawlNews& m_news;
    const AlertPlan& m_plan;
    const Progress& m_progress;
    std::map<CrawlId, Result<Changes>> m_changes;
    QString m_whySilent;
    AlertOutcome m_outcome;
};

} // namespace

bool isFailureOfSite(const CrawlEnd& end)
{
    using enum StartFailure::Remedy;
    return (end.kind == CrawlEnd::Kind::NoPage || end.kind == CrawlEnd::Kind::Halted) && end.remedy != CorrectLogin &&
           end.remedy != SignInInBrowser;
}

AlertOutcome sendAlerts(const CrawlNews& news, const AlertPlan& plan, const Progress& progress)
{
    return Alerter(news, plan, progress).run();
}

} // namespace sitewalk
