#pragma once

#include "schedule/schedule.h"

#include <functional>

namespace sitewalk {

using Schedules = std::vector<Schedule>;

QString schedulesPath();
// Whoever runs schedules holds it, so that runs never overlap.
QString scheduleLockPath();

Result<Schedules> readSchedules();
// The same for showing them. A run that is recorded as running, but whose program has gone, reads as interrupted.
Result<Schedules> loadSchedules();
// No other program changes them meanwhile. The file goes with the last schedule.
Status changeSchedules(const std::function<void(Schedules&)>& change);

// The one name by which a schedule knows its project, which need not exist.
QString scheduledPathOf(const QString& project);
// Null if it has none.
const Schedule* scheduleOf(const Schedules& schedules, const QString& project);

} // namespace sitewalk
