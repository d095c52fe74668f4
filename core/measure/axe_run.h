#pragma once

#include "browser/tab.h"
#include "model/measurement.h"

namespace sitewalk {

// The world in which Sitewalk's scripts run. The page's own cannot see it, and its Content-Security-Policy does not
// bind it.
constexpr auto ownWorld = "sitewalk";

using AxeDone = std::function<void(const Result<std::vector<AxeIssue>>&)>;

// Checks the page that the tab has loaded, and those of its frames that come from the same origin.
void runAxe(Tab& tab, const AxeDone& done);

} // namespace sitewalk
