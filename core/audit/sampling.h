#pragma once

#include "model/measurement.h"
#include "project/database.h"

#include <map>
#include <span>

namespace sitewalk {

class AuditedSite;
struct Evidence;

// A page that was measured in a browser.
struct MeasuredPage {
    UrlId url = UrlId::None;
    bool isSample = false; // It was chosen to stand for its template.
    Device device = Device::Phone;
    double figure = 0; // For a check that holds one against a limit.
    double noise = 0;  // By how much another run may give another figure.
};

// Of a check that sees only the pages that were measured. It says nothing of the others.
struct Sampling {
    std::vector<MeasuredPage> (*pagesOf)(Database&, CrawlId); // In ascending order.
    std::optional<double> limit = {};
    // If set, findings for which it gives different numbers need different fixes.
    int (*diagnosisOf)(const Evidence&) = nullptr;
    QString (*fixOf)(int diagnosis) = nullptr; // Empty where the check's own has to do.
};

// Null if it is not among them.
const MeasuredPage* findMeasured(std::span<const MeasuredPage> pages, UrlId url);

// Tells for how many pages of the site some measured ones stand.
class SampleReach {
public:
    SampleReach(const AuditedSite& site, const Sampling& sampling);

    std::size_t measuredPages() const { return m_measured.size(); }
    // Themselves; and where most of a template's sample is among them, the same share of its unmeasured pages. Pages
    // that a person chose say nothing of the others.
    std::size_t standFor(std::span<const UrlId> pages) const;

private:
    struct Template {
        std::size_t pages = 0;
        std::size_t measured = 0;
        std::size_t samples = 0;
    };

    const AuditedSite& m_site;
    std::vector<MeasuredPage> m_measured;
    std::map<std::uint8_t, Template> m_templates;
};

} // namespace sitewalk
