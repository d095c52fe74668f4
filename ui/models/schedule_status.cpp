#include "models/schedule_status.h"

#include "base/tr.h"
#include "models/crawl_name.h"
#include "platform/user_timer.h"
#include "schedule/secrets.h"

namespace sitewalk {

ScheduleStatus ScheduleStatus::of(const Schedule& schedule)
{
    const ScheduledRun run = schedule.state.lastRun.value_or(ScheduledRun{RunOutcome::Finished});
    const QString when = dayAndTime(run.at);
    switch (run.outcome) {
    case RunOutcome::Running:
        return {Tone::Accent, Tr::tr("A scheduled crawl has been running since %1.").arg(when), true};
    case RunOutcome::Interrupted:
        return {Tone::Caution,
                Tr::tr("The scheduled crawl of %1 was interrupted. It resumes within a few minutes.").arg(when)};
    case RunOutcome::Waiting:
        return {Tone::Caution, Tr::tr("The scheduled crawl has been waiting since %1. %2").arg(when, run.message)};
    case RunOutcome::Failed:
        return {Tone::Bad,
                (Tr::tr("The scheduled crawl of %1 failed. %2").arg(when, run.message) + ' ' + run.problem).trimmed()};
    case RunOutcome::Finished:
        break;
    }
    if (!run.problem.isEmpty())
        return {Tone::Caution, Tr::tr("The scheduled crawl of %1 has ended. %2").arg(when, run.problem)};
    if (const QStringList variables = variablesNeededBy(schedule); !variables.isEmpty() && !schedule.state.lastRun)
        return {Tone::Caution, schedule.recurrence.describe() + " · " +
                                   Tr::tr("No keyring holds its passwords, so its runs need these variables: %1.")
                                       .arg(variables.join(", "))};
    const QDateTime next = schedule.nextRun();
    if (next.secsTo(QDateTime::currentDateTime()) > std::chrono::seconds(2 * userTimerInterval).count())
        return {
            Tone::Caution,
            Tr::tr(
                "A scheduled crawl has been due since %1. If it does not start within a few minutes, save the schedule again.")
                .arg(dayAndTime(next))};
    return {Tone::Muted, schedule.recurrence.describe() + " · " + Tr::tr("next on %1").arg(dayAndMonth(next.date()))};
}

} // namespace sitewalk
