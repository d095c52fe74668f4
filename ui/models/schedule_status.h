#pragma once

#include "schedule/schedule.h"

namespace sitewalk {

// A schedule and its last run in a line, for the list of sites.
struct ScheduleStatus {
    Tone tone = Tone::Muted;
    QString text;
    bool isRunning = false;

    static ScheduleStatus of(const Schedule& schedule);

    bool operator==(const ScheduleStatus&) const = default;
};

} // namespace sitewalk
