#pragma once

#include "browser/tab_pool.h"
#include "measure/measured_site.h"
#include "model/measurement.h"

namespace sitewalk {

// Loads the page once, as a new visitor, and measures what the options ask for. The site must outlive the task.
BrowserTask measureTask(const MeasuredSite& site, const Url& page, const MeasureOptions& options,
                        const std::function<void(const PageMeasurement&)>& done);

} // namespace sitewalk
