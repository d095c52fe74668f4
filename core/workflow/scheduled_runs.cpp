#include "workflow/scheduled_runs.h"

#include "base/tr.h"
#include "platform/file_lock.h"
#include "schedule/secrets.h"
#include "workflow/alerting.h"
#include "workflow/measuring.h"
#include "workflow/project.h"
#include "workflow/unattended_crawl.h"

#include <QFileInfo>
#include <QNetworkInterface>

namespace sitewalk {
namespace {

constexpr int mostDeaths = 3;
constexpr std::chrono::minutes pauseBeforeFirstRetry{1};
constexpr std::chrono::minutes pauseBetweenRetries{30};
// A project that stays busy, or a computer that stays offline, is a failure in the end.
constexpr std::chrono::hours longestPostponement{24};

// A laptop that has just woken up is no site that is down.
bool isOfflineFor(const Url& site)
{
    const QString host = toQString(site.host());
    return !host.endsWith("localhost") && !QHostAddress(host).isLoopback() &&
           std::ranges::none_of(QNetworkInterface::allAddresses(), &QHostAddress::isGlobal);
}

QString causeOfFailure(const CrawlEnd& end)
{
    switch (end.remedy) {
    case StartFailure::Remedy::SignIn:
        return end.kind == CrawlEnd::Kind::Refused
                   ? Tr::tr(
                         "The last crawl of this site had credentials that the schedule lacks. Give them to the schedule, or confirm that there are none.")
                   : end.message;
    case StartFailure::Remedy::TrustProject:
        return end.message + ' ' + Tr::tr("Save the schedule again to accept them.");
    case StartFailure::Remedy::CorrectLogin:
        return end.message + ' ' + Tr::tr("It is not tried again until you save the schedule anew.");
    default:
        return end.message;
    }
}

class ScheduleRunner {
public:
    ScheduleRunner(Schedule schedule, const Progress& progress)
        : m_schedule(std::move(schedule)), m_before(m_schedule.state), m_progress(progress)
    {
    }

    Status run(const Schedules& all, const RunListener& listener)
    {
        ScheduleState& state = m_schedule.state;
        state.deaths = endedAs(RunOutcome::Running) ? state.deaths + 1 : 0;
        state.lastRun = m_run;
        // A run that cannot be recorded would be repeated every few minutes.
        if (Status stored = storeState(); !stored)
            return stored;
        m_missingSecrets = loadSecrets(m_schedule, all, m_progress.cancel);
        crawl();
        if (m_run.outcome == RunOutcome::Finished || m_run.outcome == RunOutcome::Failed) {
            state.doneUpTo = m_schedule.recurrence.latestDay(QDateTime::currentDateTime());
            state.deaths = 0;
            alertAndThin();
        }
        state.lastRun = m_run;
        listener(m_schedule, m_run, m_remarks);
        return storeState();
    }

    Status retryAlerts(const Schedules& all, const RunListener& listener)
    {
        m_run = *m_before.lastRun;
        m_crawl = m_before.lastCrawl;
        std::erase_if(m_schedule.keptSecrets, [](const KeptSecret& secret) { return isCredential(secret.kind); });
        m_missingSecrets = loadSecrets(m_schedule, all, m_progress.cancel);
        alert(m_before.hasChangedSinceAlerts ? AlertPlan::Attempt::AfterChange : AlertPlan::Attempt::Retry);
        m_schedule.state.lastRun = m_run;
        listener(m_schedule, m_run, m_remarks);
        return storeState();
    }

private:
    bool endedAs(RunOutcome outcome) const { return m_before.lastRun && m_before.lastRun->outcome == outcome; }

    // The user may have changed the schedule meanwhile, or have turned it off.
    Status storeState() const
    {
        return changeSchedules([this](Schedules& all) {
            const auto stored = std::ranges::find(all, m_schedule.id, &Schedule::id);
            if (stored == all.end())
                return;
            const QDate doneUpTo =
                stored->recurrence == m_schedule.recurrence ? m_schedule.state.doneUpTo : stored->state.doneUpTo;
            const bool wasSavedAnew = stored->state.loginRefusal != m_before.loginRefusal;
            stored->state = m_schedule.state;
            if (wasSavedAnew)
                stored->state.loginRefusal.clear();
            stored->state.doneUpTo = doneUpTo;
        });
    }

    void end(RunOutcome outcome, const QString& message)
    {
        m_run.outcome = outcome;
        m_run.message = message;
    }

    void wait(const QString& cause)
    {
        const QDateTime since = endedAs(RunOutcome::Waiting) ? m_before.lastRun->at : m_run.at;
        const bool isTooLong = since.secsTo(m_run.at) > std::chrono::seconds(longestPostponement).count();
        end(isTooLong ? RunOutcome::Failed : RunOutcome::Waiting, cause);
        if (!isTooLong)
            m_run.at = since;
    }

    Result<CrawlRequest> prepareRequest() const
    {
        if (m_schedule.state.deaths >= mostDeaths)
            return Error{
                Tr::tr(
                    "Sitewalk was killed or has crashed during this crawl, %1 times in a row. The computer may lack memory.")
                    .arg(mostDeaths)};
        if (!m_before.loginRefusal.isEmpty())
            return Error{m_before.loginRefusal};
        for (const auto& [kind, error] : m_missingSecrets) {
            if (isCredential(kind))
                return error;
        }
        if (!QFileInfo::exists(m_schedule.project))
            return Error{
                Tr::tr("The project %1 has been moved or deleted, or its disk is not there.").arg(m_schedule.project)};
        const auto opened = openForReading(m_schedule.project, m_progress);
        const CrawlRecord* audit = opened ? latestAudit(opened->crawls) : nullptr;
        if (!audit)
            return opened ? Error{Tr::tr("The project %1 holds no crawl.").arg(m_schedule.project)} : opened.error();
        CrawlRecord model = *audit;
        model.startUrl = m_schedule.site;
        model.settings.browser = m_schedule.browser;
        CrawlRequest request = recrawlRequest(m_schedule.project, model);
        for (const QString& key : m_schedule.scope.keys())
            request.settingChanges[key] = m_schedule.scope[key];
        request.credentials = m_schedule.credentials;
        request.dropsCredentials = m_schedule.dropsCredentials;
        // Another crawl that has long been interrupted would make old pages pass for today's.
        request.restart = !endsInInterruptedAudit(opened->crawls) ||
                          !(endedAs(RunOutcome::Running) || endedAs(RunOutcome::Interrupted) ||
                            opened->crawls.back().startedAt > m_run.at.addDays(-1));
        return request;
    }

    void crawl()
    {
        const QString offline = Tr::tr("This computer has no network connection.");
        const auto request = prepareRequest();
        if (m_progress.cancel.requested())
            end(RunOutcome::Interrupted, {});
        else if (!request && request.error().kind == Error::Kind::Busy)
            wait(request.error().message);
        else if (!request)
            end(RunOutcome::Failed, request.error().message);
        else if (isOfflineFor(m_schedule.site))
            wait(offline);
        else
            takeEnd(crawlToEnd(*request, m_progress), offline);
        if (m_run.outcome == RunOutcome::Finished && m_schedule.measure)
            measure(*request);
    }

    // The crawl's alerts go out even if this fails.
    void measure(const CrawlRequest& access)
    {
        const auto outcome = measurePages({access, m_crawl, *m_schedule.measure}, m_progress);
        if (m_progress.cancel.requested())
            end(RunOutcome::Interrupted, {});
        else if (outcome && outcome->measured > 0)
            m_remarks << outcome->sentences();
        else
            m_whyNotMeasured =
                Tr::tr("No page was measured. %1").arg(outcome ? outcome->failures.value(0) : outcome.error().message);
    }

    void takeEnd(const EndedCrawl& ended, const QString& offline)
    {
        m_crawl = ended.crawl;
        m_remarks = ended.remarks;
        m_run.isFailureOfSite = isFailureOfSite(ended.end);
        if (ended.end.remedy == StartFailure::Remedy::CorrectLogin)
            m_schedule.state.loginRefusal = causeOfFailure(ended.end);
        if (ended.end.kind == CrawlEnd::Kind::Finished)
            end(RunOutcome::Finished, ended.end.summary.totals);
        else if (ended.end.kind == CrawlEnd::Kind::Interrupted)
            end(RunOutcome::Interrupted, {});
        else if (ended.end.kind == CrawlEnd::Kind::Busy)
            wait(Tr::tr("The project is in use by another crawl or task."));
        else if (isOfflineFor(m_schedule.site))
            wait(offline);
        else
            end(RunOutcome::Failed, causeOfFailure(ended.end));
    }

    AlertOutcome alert(AlertPlan::Attempt attempt)
    {
        AlertPlan plan{.targets = m_schedule.alerts, .attempt = attempt};
        for (const auto& [kind, error] : m_missingSecrets) {
            if (!isCredential(kind))
                plan.unusable[kind == SecretKind::Webhook ? AlertChannel::Webhook : AlertChannel::Email] = error;
        }
        const QString failure = m_run.outcome == RunOutcome::Failed ? m_run.message : QString();
        AlertOutcome outcome = sendAlerts(
            {m_schedule.project, m_schedule.site, m_crawl, failure, m_run.isFailureOfSite, m_before.lastCrawl}, plan,
            m_progress);
        m_remarks << outcome.remarks;
        m_run.problem = (outcome.problems.join(' ') + ' ' + m_whyNotMeasured).trimmed();
        const std::chrono::seconds pause =
            attempt == AlertPlan::Attempt::First ? pauseBeforeFirstRetry : pauseBetweenRetries;
        m_schedule.state.retryAlertsAt =
            outcome.isWorthRetrying ? QDateTime::currentDateTimeUtc().addSecs(pause.count()) : QDateTime();
        m_schedule.state.hasChangedSinceAlerts = false;
        return outcome;
    }

    void alertAndThin()
    {
        const AlertOutcome alerted = alert(AlertPlan::Attempt::First);
        if (m_run.outcome == RunOutcome::Failed)
            return;
        m_schedule.state.lastCrawl = m_crawl;
        if (const Status thinned = thin(alerted.neededCrawls); !thinned)
            m_run.problem =
                (m_run.problem + ' ' + Tr::tr("Old crawls were not deleted. %1").arg(thinned.error().message))
                    .trimmed();
    }

    Status thin(const std::set<CrawlId>& needed)
    {
        auto opened = openForReading(m_schedule.project, m_progress);
        if (!opened)
            return opened.error();
        opened->database.reset();
        const std::vector<CrawlId> doomed =
            m_schedule.keep.crawlsToDelete(opened->crawls, QDate::currentDate(), needed);
        if (doomed.empty())
            return {};
        Status removed = removeCrawls(m_schedule.project, doomed, m_progress);
        if (removed)
            m_remarks << Tr::tr("Old crawls deleted: %1.").arg(doomed.size());
        return removed;
    }

    Schedule m_schedule;
    const ScheduleState m_before;
    const Progress& m_progress;
    ScheduledRun m_run{RunOutcome::Running, QDateTime::currentDateTimeUtc()};
    CrawlId m_crawl = CrawlId::None;
    std::map<SecretKind, Error> m_missingSecrets;
    QStringList m_remarks;
    QString m_whyNotMeasured;
};

bool hasAlertToRetry(const Schedule& schedule)
{
    const ScheduleState& state = schedule.state;
    return state.lastRun && state.retryAlertsAt.isValid() && state.retryAlertsAt <= QDateTime::currentDateTimeUtc();
}

// They are read anew for each run, since one may take hours.
Status runSchedules(const std::function<bool(const Schedule&)>& isWanted, decltype(&ScheduleRunner::run) work,
                    const RunListener& listener, const Progress& progress)
{
    std::optional<FileLock> lock;
    QStringList doneIds;
    while (!progress.cancel.requested()) {
        const auto all = readSchedules();
        if (!all)
            return all.error();
        const auto next =
            std::ranges::find_if(*all, [&](const Schedule& one) { return !doneIds.contains(one.id) && isWanted(one); });
        if (next == all->end())
            return {};
        if (!lock) {
            if (lock.emplace(scheduleLockPath()).state() == FileLock::State::HeldByAnother)
                return Error{Tr::tr("Another scheduled crawl is still running."), Error::Kind::Busy};
            if (lock->state() == FileLock::State::Failed)
                return Error{scheduleLockPath() + ": " + lock->whyFailed(), Error::Kind::CannotWrite};
            continue; // Its last holder may have run this very schedule.
        }
        doneIds << next->id;
        if (Status ran = std::invoke(work, ScheduleRunner(*next, progress), *all, listener); !ran)
            return ran;
    }
    return Cancel::error();
}

} // namespace

Status runDueSchedules(const RunListener& listener, const Progress& progress)
{
    const auto isDue = [](const Schedule& schedule) {
        const auto& run = schedule.state.lastRun;
        const bool isUnfinished = run && run->outcome != RunOutcome::Finished && run->outcome != RunOutcome::Failed;
        return isUnfinished || schedule.recurrence.isDue(schedule.state.doneUpTo, QDateTime::currentDateTime());
    };
    const Status ran = runSchedules(isDue, &ScheduleRunner::run, listener, progress);
    const auto isToRetry = [&](const Schedule& schedule) { return !isDue(schedule) && hasAlertToRetry(schedule); };
    return ran ? runSchedules(isToRetry, &ScheduleRunner::retryAlerts, listener, progress) : ran;
}

Status runScheduleNow(const QString& project, const RunListener& listener, const Progress& progress)
{
    return runSchedules(
        [path = scheduledPathOf(project)](const Schedule& schedule) { return schedule.project == path; },
        &ScheduleRunner::run, listener, progress);
}

} // namespace sitewalk
