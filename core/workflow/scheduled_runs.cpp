#include "workflow/scheduled_runs.h"

#include "base/tr.h"
#include "platform/file_lock.h"
#include "schedule/secrets.h"
#include "workflow/alerting.h"
#include "workflow/project.h"
#include "workflow/unattended_crawl.h"

#include <QFileInfo>
#include <QNetworkInterface>

namespace sitewalk {
namespace {

constexpr int mostDeaths = 3;
// A project that stays busy, or a computer that stays offline, is a failure in the end.
constexpr std::chrono::hours longestWait{24};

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
            stored->state = m_schedule.state;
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
        const bool isTooLong = since.secsTo(m_run.at) > std::chrono::seconds(longestWait).count();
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
        if (m_before.isLoginRefused && m_before.lastRun)
            return Error{m_before.lastRun->message};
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
        model.settings.maxUrls = m_schedule.maxUrls;
        model.settings.maxDepth = m_schedule.maxDepth;
        CrawlRequest request = recrawlRequest(m_schedule.project, model);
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
    }

    void takeEnd(const EndedCrawl& ended, const QString& offline)
    {
        m_crawl = ended.crawl;
        m_remarks = ended.remarks;
        m_schedule.state.isLoginRefused = ended.end.remedy == StartFailure::Remedy::CorrectLogin;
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

    void alertAndThin()
    {
        const bool hasFailed = m_run.outcome == RunOutcome::Failed;
        QStringList problems;
        AlertTargets targets = m_schedule.alerts;
        for (const auto& [kind, error] : m_missingSecrets) {
            if (!isCredential(kind))
                problems << Tr::tr("An alert was not delivered. %1").arg(error.message);
        }
        if (m_missingSecrets.contains(SecretKind::SmtpUser))
            targets.recipients.clear();
        const CrawlNews news{m_schedule.project, m_schedule.site, m_crawl, hasFailed ? m_run.message : QString(),
                             m_before.lastCrawl};
        const AlertOutcome alerted = sendAlerts(news, targets, m_progress);
        if (!hasFailed)
            m_schedule.state.lastCrawl = m_crawl;
        m_remarks << alerted.remarks;
        problems << alerted.problems;
        // The next alert may still have to compare with an old crawl.
        if (const Status thinned = hasFailed || !problems.isEmpty() ? Status() : thin(); !thinned)
            problems << Tr::tr("Old crawls were not deleted. %1").arg(thinned.error().message);
        problems.removeDuplicates();
        m_run.problem = problems.join(' ');
    }

    Status thin()
    {
        auto opened = openForReading(m_schedule.project, m_progress);
        if (!opened)
            return opened.error();
        opened->database.reset();
        const std::vector<CrawlId> doomed = m_schedule.keep.crawlsToDelete(opened->crawls, QDate::currentDate());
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
};

// They are read anew for each run, since one may take hours.
Status runSchedules(const std::function<bool(const Schedule&)>& isWanted, const RunListener& listener,
                    const Progress& progress)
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
        if (Status ran = ScheduleRunner(*next, progress).run(*all, listener); !ran)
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
    return runSchedules(isDue, listener, progress);
}

Status runScheduleNow(const QString& project, const RunListener& listener, const Progress& progress)
{
    return runSchedules(
        [path = scheduledPathOf(project)](const Schedule& schedule) { return schedule.project == path; }, listener,
        progress);
}

} // namespace sitewalk
