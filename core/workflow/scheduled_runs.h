#pragma once

#include "base/progress.h"
#include "schedule/schedule.h"

namespace sitewalk {

// Told of each run when it has ended.
using RunListener = std::function<void(const Schedule&, const ScheduledRun&, const QStringList& remarks)>;

// Crawls, alerts and thins, for one schedule after the other. It fails as busy while another program does so.
Status runDueSchedules(const RunListener& listener, const Progress& progress);
// Whether or not it is due.
Status runScheduleNow(const QString& project, const RunListener& listener, const Progress& progress);

} // namespace sitewalk
