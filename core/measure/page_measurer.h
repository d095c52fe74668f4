#pragma once

#include "base/cancel.h"
#include "browser/tab_pool.h"
#include "measure/measured_site.h"
#include "model/measurement.h"

namespace sitewalk {

// Measures one page after another in one browser, since two at a time would slow each other. Its calls run an event
// loop until they are done, so it is not for the window's UI thread.
class PageMeasurer {
public:
    PageMeasurer(const MeasuredSite& site, const QString& browser, const MeasureOptions& options, Cancel cancel);

    // With the crawl's form login, if it has one.
    Status signIn();
    // It loads the page as often as the result needs. What is wrong with the page is a note in the result: an error is
    // a cancel, or a browser that cannot be used.
    Result<PageMeasurement> measure(const Url& page, const PageMeasurement& earlier);

private:
    Result<PageMeasurement> load(const Url& page, const MeasureOptions& options);
    bool staysBusy();
    Status repeatSpeed(const Url& page, SpeedFigures& figures);

    const MeasuredSite& m_site;
    const MeasureOptions m_options;
    const Cancel m_cancel;
    std::function<void(const Result<PageMeasurement>&)> m_loaded;
    std::optional<bool> m_isBusy; // After the last load.
    TabPool m_tabs;
};

} // namespace sitewalk
