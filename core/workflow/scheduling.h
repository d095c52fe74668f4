#pragma once

#include "base/progress.h"
#include "schedule/schedule_store.h"

namespace sitewalk {

// Each of these waits for the disk, the keyring or the system's timer.

// The project's schedule, or else a weekly one that is not yet saved.
struct ScheduleDraft {
    Schedule schedule;
    bool isSaved = false;
    QJsonObject scopeOfLatestAudit = {};
    MeasureOptions usualMeasuring = {}; // As the site was last measured, or else the defaults.
};
Result<ScheduleDraft> draftSchedule(const QString& project, const Progress& progress);

// The same with the secrets that can be had. One that sends no mail yet is offered the mail server of another.
Result<ScheduleDraft> draftScheduleWithSecrets(const QString& project, const Progress& progress);

QString describeScope(const QJsonObject& scope);

struct ScheduleSaved {
    QString summary;
    QStringList warnings; // What the user still has to do for it to run.
};

// Stores it and installs the timer. It fails, and changes nothing, where a run could only fail.
Result<ScheduleSaved> saveSchedule(Schedule schedule, bool trustsProject, const Progress& progress);
// The timer goes with the last one. The project need not exist. Returns what could not be removed, if anything.
Result<QString> removeSchedule(const QString& project, const Progress& progress);
// For a project that has been moved. It does nothing if that has no schedule.
Status moveSchedule(const QString& from, const QString& to);

// The command line's program, whichever of the two is running. Empty if it cannot be found.
QString commandLineProgram();

} // namespace sitewalk
