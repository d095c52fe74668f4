#include "alerts/delivery.h"
#include "cli/alert_flags.h"
#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "platform/desktop_session.h"
#include "schedule/secrets.h"
#include "workflow/scheduled_runs.h"
#include "workflow/scheduling.h"

namespace sitewalk::cli {
namespace {

void declareSchedule(Usage& usage)
{
    usage.remark =
        Tr::tr("It repeats the project's latest audit with its settings. What is not given stays as it was.");
    usage.add({"every", Tr::tr("How often to crawl."), "day|week|month"});
    usage.add({"at", Tr::tr("The local time. By default 03:00."), "HH:MM"});
    usage.add({"on", Tr::tr("The day of the week, such as monday, or of the month. By default today's."), "DAY"});
    usage.add(
        {"keep",
         Tr::tr(
             "Which audits to keep: all (the default), the last N, or thin for fewer as they age. Named ones always stay."),
         "all|thin|N"});
    usage.add(
        {"take-scope",
         Tr::tr("Take max-urls, max-depth, include, stay-in-folder and robots-text anew from the latest audit.")});
    usage.add(
        {"measure",
         Tr::tr(
             "Measure speed and accessibility after each crawl, as the site was last measured. This is on for a new schedule if the site has ever been measured.")});
    usage.add({"no-measure", Tr::tr("Only crawl.")});
    usage.add({"browser", Tr::tr("The browser to render and measure with."), "PROGRAM"});
    usage.add({"off", Tr::tr("Remove the project's schedule.")});
    usage.add({"run-now", Tr::tr("Run the project's schedule at once.")});
    usage.add({"send-test", Tr::tr("Send a test alert to the targets of the project's schedule.")});
    usage.add({"list", Tr::tr("List all schedules, each with its last run.")});
    usage.add({"run-due", Tr::tr("Run the schedules that are due. The timer calls this.")});
    declareAlertFlags(usage);
    declareAccessFlags(usage);
    Output::declare(usage);
}

Row rowOfSchedule(const Schedule& schedule)
{
    const auto text = [](const QString& value) { return value.isEmpty() ? Cell() : Cell(value); };
    QStringList channels;
    for (const AlertChannel channel : schedule.channels())
        channels << enumEntry(channel).key;
    const Recurrence& recurrence = schedule.recurrence;
    const auto& run = schedule.state.lastRun;
    return {.cells = {schedule.project, schedule.site.toString(), QString(enumEntry(recurrence.period).key),
                      text(recurrence.dayKey()), recurrence.at.toString("HH:mm"), schedule.keep.key(),
                      text(channels.join(' ')), schedule.nextRun().toSecsSinceEpoch(),
                      run ? Cell(run->at.toSecsSinceEpoch()) : Cell(), text(run ? enumEntry(run->outcome).key : ""),
                      text(run ? run->message : QString()), text(run ? run->problem : QString()),
                      qint64{schedule.measure.has_value()}}};
}

ExitStatus listSchedules(const QCommandLineParser& parser)
{
    const auto output = Output::from(parser);
    const auto schedules = output ? loadSchedules() : output.error();
    if (!schedules)
        return fail(schedules.error());
    std::vector<Row> rows;
    std::ranges::transform(*schedules, std::back_inserter(rows), rowOfSchedule);
    return output->print({{"project"},
                          {"site"},
                          {"every"},
                          {"on"},
                          {"at"},
                          {"keep"},
                          {"alerts"},
                          {"next_run", {}, ColumnType::Time},
                          {"last_run", {}, ColumnType::Time},
                          {"outcome"},
                          {"message"},
                          {"problem"},
                          {"measure", {}, ColumnType::Boolean}},
                         RowList::of(std::move(rows)));
}

// Without a project, those that are due.
ExitStatus runAndReport(const QString& project)
{
    bool hasFailed = false;
    const auto report = [&](const Schedule& schedule, const ScheduledRun& run, const QStringList& remarks) {
        hasFailed = hasFailed || run.outcome == RunOutcome::Failed ||
                    (run.outcome == RunOutcome::Waiting && !project.isEmpty());
        const bool isOver = run.outcome == RunOutcome::Finished || run.outcome == RunOutcome::Failed;
        QStringList sentences = QStringList{run.message, isOver ? QString() : Tr::tr("The crawl stays due.")} +
                                remarks + QStringList{run.problem};
        sentences.removeAll({});
        say(schedule.project + ": " + sentences.join(' '));
    };
    const Status ran = project.isEmpty() ? runDueSchedules(report, terminalProgress())
                                         : runScheduleNow(project, report, terminalProgress());
    if (ran)
        return hasFailed ? ExitStatus::CouldNotCrawl : ExitStatus::Done;
    if (ran.error().kind != Error::Kind::Busy || !project.isEmpty())
        return fail(ran.error());
    say(ran.error().message);
    return ExitStatus::Done;
}

ExitStatus sendTest(Schedule schedule)
{
    const Cancel cancel = terminalProgress().cancel;
    const auto all = loadSchedules();
    for (const auto& [kind, error] : loadSecrets(schedule, all ? *all : Schedules(), cancel)) {
        if (!isCredential(kind))
            return fail(error);
    }
    const auto test = sendTestAlert(schedule.site, schedule.alerts, cancel);
    if (!test)
        return fail(test.error());
    std::ranges::for_each(test->sentences, say);
    return test->isSuccess ? ExitStatus::Done : ExitStatus::CouldNotCrawl;
}

Status applyTimeFlags(Schedule& schedule, const QCommandLineParser& parser)
{
    Recurrence& recurrence = schedule.recurrence;
    if (parser.isSet("every")) {
        const auto entry = std::ranges::find(enumLabels<Period>(), parser.value("every"), &EnumEntry::key);
        if (entry == enumLabels<Period>().end())
            return Error{Tr::tr("--every takes day, week or month, not “%1”.").arg(parser.value("every"))};
        if (const auto period = static_cast<Period>(entry->value); period != recurrence.period)
            recurrence = Recurrence::beginning(period, recurrence.at, QDate::currentDate());
    }
    if (parser.isSet("at"))
        recurrence.at = QTime::fromString(parser.value("at"), "H:mm");
    if (!recurrence.at.isValid())
        return Error{Tr::tr("--at takes a time from 00:00 to 23:59, not “%1”.").arg(parser.value("at"))};
    const auto keep = parser.isSet("keep") ? KeepRule::parse(parser.value("keep")) : schedule.keep;
    if (!keep)
        return keep.error();
    schedule.keep = *keep;
    return parser.isSet("on") ? recurrence.setDay(parser.value("on")) : Status();
}

ExitStatus setSchedule(ScheduleDraft draft, const QCommandLineParser& parser)
{
    Schedule& schedule = draft.schedule;
    if (const Status applied = applyTimeFlags(schedule, parser); !applied)
        return fail(applied.error());
    if (parser.isSet("take-scope"))
        schedule.scope = draft.scopeOfLatestAudit;
    if (parser.isSet("measure") && parser.isSet("no-measure"))
        return fail({Tr::tr("Give either --measure or --no-measure.")});
    if (parser.isSet("measure") || parser.isSet("no-measure"))
        schedule.measure = parser.isSet("measure") ? std::optional(draft.usualMeasuring) : std::nullopt;
    if (parser.isSet("browser"))
        schedule.browser = parser.value("browser");
    const QString mailServer = schedule.alerts.mail.url;
    schedule.alerts = withAlertFlags(schedule.alerts, parser);
    if (parser.isSet("notify-webhook"))
        schedule.dropSecret(SecretKind::Webhook);
    // One server's password must not go to another.
    if (parser.isSet("smtp-user") || schedule.alerts.mail.url != mailServer)
        schedule.dropSecret(SecretKind::SmtpUser);
    const CrawlRequest access = accessRequestOf(parser);
    if (access.credentials != Credentials() || access.dropsCredentials)
        schedule.setCredentials(access.credentials);

    const auto saved = saveSchedule(schedule, access.trustsProject, terminalProgress());
    if (!saved)
        return fail({saved.error().message + (saved.error().kind == Error::Kind::NeedsConsent
                                                  ? ' ' + Tr::tr("--trust-project accepts them.")
                                                  : QString()),
                     saved.error().kind});
    std::ranges::for_each(QStringList{saved->summary} + saved->warnings, say);
    return ExitStatus::Done;
}

ExitStatus turnOff(const QString& project)
{
    const auto leftovers = removeSchedule(project, terminalProgress());
    if (!leftovers && leftovers.error().kind != Error::Kind::NothingToDo)
        return fail(leftovers.error());
    say(leftovers ? (Tr::tr("The schedule is off.") + ' ' + *leftovers).trimmed() : leftovers.error().message);
    return ExitStatus::Done;
}

ExitStatus runSchedule(const QCommandLineParser& parser)
{
    const QStringList projects = parser.positionalArguments();
    QStringList flags = parser.optionNames();
    flags.removeIf([](const QString& flag) {
        return QStringList{"language", "verbose", "format", "output", "semicolon"}.contains(flag);
    });
    const bool isForAll = parser.isSet("list") || parser.isSet("run-due");
    const bool isAction = isForAll || parser.isSet("off") || parser.isSet("run-now") || parser.isSet("send-test");
    if (projects.size() != (isForAll ? 0 : 1) || flags.isEmpty() || (isAction && flags.size() > 1))
        return fail({Tr::tr(
            "Name a project with --every day, week or month, or with one of --off, --run-now and --send-test. --list and --run-due stand alone.")});
    joinDesktopSession();
    if (isForAll)
        return parser.isSet("list") ? listSchedules(parser) : runAndReport({});
    if (parser.isSet("off"))
        return turnOff(projects.first());
    const auto draft = draftSchedule(projects.first(), terminalProgress());
    if (!draft)
        return fail(draft.error());
    if (!draft->isSaved && !parser.isSet("every"))
        return fail({Tr::tr("%1 has no schedule.").arg(projects.first()) + ' ' + Tr::tr("--every sets one.")});
    if (!isAction)
        return setSchedule(*draft, parser);
    return parser.isSet("run-now") ? runAndReport(projects.first()) : sendTest(draft->schedule);
}

} // namespace

Command scheduleCommand()
{
    return {"schedule", "PROJECT --every day|week|month",
            Tr::tr("Crawl a site regularly, and alert when something breaks."), declareSchedule, runSchedule};
}

} // namespace sitewalk::cli
