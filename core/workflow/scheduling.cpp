#include "workflow/scheduling.h"

#include "alerts/alert_memory.h"
#include "alerts/mail.h"
#include "base/language.h"
#include "base/tr.h"
#include "browser/browser.h"
#include "platform/desktop_session.h"
#include "platform/user_timer.h"
#include "schedule/secrets.h"
#include "workflow/measuring.h"
#include "workflow/project.h"
#include "workflow/site_access.h"
#include "workflow/unattended_crawl.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QUuid>

namespace sitewalk {
namespace {

struct AuditToRepeat : CrawlRecord {
    std::optional<MeasureOptions> measuring;
};

Result<AuditToRepeat> auditToRepeat(const QString& project, const Progress& progress)
{
    const auto opened = openForReading(project, progress);
    if (!opened)
        return opened.error();
    if (const CrawlRecord* audit = latestAudit(opened->crawls))
        return AuditToRepeat{*audit, lastMeasureOptions(*opened->database, audit->id)};
    return Error{
        Tr::tr("A schedule repeats the last crawl of the site, and %1 has none. Crawl the site first.").arg(project)};
}

Status checkRunnable(const Schedule& schedule, const CrawlRecord& audit, bool trustsProject)
{
    if (schedule.credentials.form.inBrowser)
        return Error{
            Tr::tr(
                "A scheduled crawl cannot wait for you to sign in in a browser window. Give it a password, a header or a cookie."),
            Error::Kind::NeedsCredentials};
    if (Status usable = schedule.alerts.check(); !usable)
        return usable;
    if (const auto browser = findBrowser(schedule.browser); schedule.measure && !browser)
        return browser.error();
    CrawlRequest request = recrawlRequest(schedule.project, audit);
    request.trustsProject = trustsProject;
    // Those that are kept were checked when they were given.
    request.dropsCredentials = schedule.dropsCredentials || schedule.keepsCredentials();
    request.credentials = schedule.keepsCredentials() ? Credentials() : schedule.credentials;
    const auto access = accessLike(audit, request);
    return access ? Status() : access.error();
}

// Also what tells the timer's program where the schedules are, and what time it is.
Result<QString> installTimer()
{
    const QString program = commandLineProgram();
    if (program.isEmpty())
        return Error{Tr::tr("The program sitewalk-cli was not found.")};
    QMap<QString, QString> variables;
    for (const char* name : {"XDG_DATA_HOME", "TZ", "SSL_CERT_FILE"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            variables[name] = qEnvironmentVariable(name);
    }
    QStringList command{program, "schedule", "--run-due"};
    if (!languageInUse().isEmpty())
        command << "--language" << languageInUse();
    return installUserTimer(command, variables);
}

// The state may have changed since the schedule was read.
void putSchedule(Schedules& schedules, Schedule& schedule, CrawlId lastCrawl, std::optional<Schedule>& before)
{
    const auto stored = std::ranges::find(schedules, schedule.project, &Schedule::project);
    if (stored != schedules.end())
        before = *stored;
    schedule.state = before ? before->state : ScheduleState{.lastCrawl = lastCrawl};
    if (!before || before->recurrence != schedule.recurrence)
        schedule.state.doneUpTo = schedule.recurrence.latestDay(QDateTime::currentDateTime());
    schedule.state.loginRefusal.clear();
    if (schedule.state.lastRun && !schedule.state.lastRun->problem.isEmpty()) {
        schedule.state.retryAlertsAt = QDateTime::currentDateTimeUtc();
        schedule.state.hasChangedSinceAlerts = true;
    }
    (before ? *stored : schedules.emplace_back()) = schedule;
}

} // namespace

Result<ScheduleDraft> draftSchedule(const QString& project, const Progress& progress)
{
    const auto schedules = loadSchedules();
    const auto audit = schedules ? auditToRepeat(project, progress) : schedules.error();
    const MeasureOptions usual = audit ? audit->measuring.value_or(MeasureOptions()) : MeasureOptions();
    if (const Schedule* saved = schedules ? scheduleOf(*schedules, project) : nullptr)
        return ScheduleDraft{*saved, true, audit ? scopeOfSettings(audit->settings) : saved->scope, usual};
    if (!audit)
        return audit.error();
    const QJsonObject scope = scopeOfSettings(audit->settings);
    return ScheduleDraft{{.id = QUuid::createUuid().toString(QUuid::Id128),
                          .project = scheduledPathOf(project),
                          .site = audit->startUrl,
                          .recurrence = Recurrence::beginning(Period::Week, Recurrence().at, QDate::currentDate()),
                          .scope = scope,
                          .measure = audit->measuring,
                          .alerts = {.desktop = canShowNotifications()}},
                         false,
                         scope,
                         usual};
}

QString describeScope(const QJsonObject& scope)
{
    const auto settings = withChanges({}, scope);
    OptionList narrowing = scopeOptions();
    std::erase_if(narrowing, [&](const Option* option) {
        return !settings || optionValue(*settings, *option) == optionValue({}, *option);
    });
    return narrowing.empty() ? Tr::tr("Whole site") : describeByLabels(*settings, narrowing).simplified().left(200);
}

Result<ScheduleDraft> draftScheduleWithSecrets(const QString& project, const Progress& progress)
{
    auto draft = draftSchedule(project, progress);
    const auto all = draft ? loadSchedules() : draft.error();
    if (!all)
        return all.error();
    Schedule& schedule = draft->schedule;
    const auto missing = loadSecrets(schedule, *all, progress.cancel);
    std::erase_if(schedule.keptSecrets,
                  [&](const KeptSecret& secret) { return secret.isInKeyring && !missing.contains(secret.kind); });
    const auto mailing =
        std::ranges::find_if(*all, [](const Schedule& other) { return !other.alerts.recipients.isEmpty(); });
    if (schedule.alerts.recipients.isEmpty() && mailing != all->end()) {
        Schedule model = *mailing;
        std::erase_if(model.keptSecrets, [](const KeptSecret& secret) { return secret.kind != SecretKind::SmtpUser; });
        loadSecrets(model, *all, progress.cancel);
        schedule.alerts.mail = model.alerts.mail;
    }
    return draft;
}

Result<ScheduleSaved> saveSchedule(Schedule schedule, bool trustsProject, const Progress& progress)
{
    if (schedule.alerts.recipients.isEmpty()) {
        schedule.alerts.mail = {};
        schedule.dropSecret(SecretKind::SmtpUser);
    }
    const auto audit = auditToRepeat(schedule.project, progress);
    const Status runnable = audit ? checkRunnable(schedule, *audit, trustsProject) : audit.error();
    // The login is the usual sender, and will no longer be at hand.
    if (runnable && !schedule.alerts.mail.user.isEmpty())
        schedule.alerts.mail.sender = senderOf(schedule.alerts.mail, schedule.alerts.recipients);
    auto warnings = runnable ? keepSecrets(schedule, progress.cancel) : runnable.error();
    if (!warnings)
        return warnings.error();
    std::optional<Schedule> before;
    if (const Status stored = changeSchedules([&](Schedules& all) { putSchedule(all, schedule, audit->id, before); });
        !stored)
        return stored.error();
    if (const Status forgotten = before ? forgetSecrets(*before, &schedule, progress.cancel) : Status(); !forgotten)
        *warnings << forgotten.error().message;
    rememberDesktopSession();

    const auto timer = installTimer();
    if (!timer)
        *warnings
            << Tr::tr(
                   "The schedule is saved, but nothing will start it. %1 Have “sitewalk-cli schedule --run-due” called every few minutes.")
                   .arg(timer.error().message);
    QStringList summary{Tr::tr("%1 is scheduled. %2; the next crawl is on %3.")
                            .arg(toQString(schedule.site.hostAndPort()), schedule.recurrence.describe(),
                                 QLocale().toString(schedule.nextRun().date(), QLocale::ShortFormat))};
    if (timer)
        summary << *timer;
    if (schedule.scope != scopeOfSettings({}))
        summary << Tr::tr("It is limited by these settings: %1.").arg(describeScope(schedule.scope));
    if (schedule.measure)
        summary << Tr::tr("After each crawl, a sample of each template is measured in a browser.");
    if (schedule.channels().empty())
        summary << Tr::tr("No alert is set up.");
    if (std::ranges::any_of(schedule.keptSecrets, &KeptSecret::isInKeyring))
        summary << Tr::tr("Its secrets are in the system's keyring.");
    return ScheduleSaved{summary.join(' '), *warnings};
}

Result<QString> removeSchedule(const QString& project, const Progress& progress)
{
    std::optional<Schedule> removed;
    bool isLast = false;
    const Status stored = changeSchedules([&](Schedules& all) {
        if (const Schedule* schedule = scheduleOf(all, project)) {
            removed = *schedule;
            all.erase(all.begin() + (schedule - all.data()));
        }
        isLast = all.empty();
    });
    if (!stored)
        return stored.error();
    if (!removed)
        return Error{Tr::tr("%1 has no schedule.").arg(project), Error::Kind::NothingToDo};
    AlertMemory::forgetProject(removed->project);
    QStringList leftovers;
    for (const Status& step :
         {forgetSecrets(*removed, nullptr, progress.cancel), isLast ? removeUserTimer() : Status()}) {
        if (!step)
            leftovers << step.error().message;
    }
    if (isLast)
        forgetDesktopSession();
    return leftovers.join(' ');
}

Status moveSchedule(const QString& from, const QString& to)
{
    if (const auto schedules = loadSchedules(); !schedules || !scheduleOf(*schedules, from))
        return {};
    return changeSchedules([&](Schedules& all) {
        if (!scheduleOf(all, from))
            return;
        std::erase_if(all, [&](const Schedule& replaced) { return replaced.project == scheduledPathOf(to); });
        std::ranges::find(all, scheduledPathOf(from), &Schedule::project)->project = scheduledPathOf(to);
        AlertMemory::moveProject(from, to);
    });
}

QString commandLineProgram()
{
    const QString beside = QStandardPaths::findExecutable("sitewalk-cli", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("sitewalk-cli") : beside;
}

} // namespace sitewalk
