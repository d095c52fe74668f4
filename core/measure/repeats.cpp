#include "measure/repeats.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sitewalk {
namespace {

constexpr double nearness = 0.15;

double figureOf(const std::optional<std::chrono::milliseconds>& time)
{
    return static_cast<double>(time.value_or(std::chrono::milliseconds(0)).count());
}

template <class Key>
const SpeedFigures& medianBy(std::vector<SpeedFigures>& loads, Key key)
{
    std::ranges::sort(loads, {}, key);
    return loads[(loads.size() - 1) / 2]; // Of two, the better.
}

using Violations = std::set<std::pair<QString, QString>>;

Violations violationsAmong(std::span<const AxeIssue> issues)
{
    Violations found;
    for (const AxeIssue& issue : issues) {
        if (!issue.needsReview)
            found.emplace(issue.rule, issue.element);
    }
    return found;
}

} // namespace

bool needsMoreLoads(const SpeedFigures& figures, const SpeedFigures* earlier)
{
    const SpeedFigures& before = earlier ? *earlier : figures;
    const auto isOpen = [](const VitalLimits& limits, double now, double then) {
        return std::abs(now - limits.good) < nearness * limits.good ||
               std::abs(now - limits.poor) < nearness * limits.poor || limits.toneOf(now) != limits.toneOf(then);
    };
    return isOpen(vitals::lcp, figureOf(figures.lcp), figureOf(before.lcp)) ||
           isOpen(vitals::cls, figures.cls, before.cls) ||
           isOpen(vitals::tbt, figureOf(figures.tbt), figureOf(before.tbt));
}

SpeedFigures medianOf(std::vector<SpeedFigures> loads)
{
    SpeedFigures median = medianBy(loads, &SpeedFigures::lcp);
    if (const SpeedFigures& shifted = medianBy(loads, &SpeedFigures::cls); shifted.cls != median.cls) {
        median.cls = shifted.cls;
        median.shiftedElement = shifted.shiftedElement;
        median.clsCause = shifted.clsCause;
    }
    median.ttfb = medianBy(loads, &SpeedFigures::ttfb).ttfb;
    median.fcp = medianBy(loads, &SpeedFigures::fcp).fcp;
    median.tbt = medianBy(loads, &SpeedFigures::tbt).tbt;
    median.loads = static_cast<int>(loads.size());
    median.wasBusy = 2 * std::ranges::count_if(loads, &SpeedFigures::wasBusy) > median.loads;
    return median;
}

bool hasNewViolation(std::span<const AxeIssue> issues, std::span<const AxeIssue> earlier)
{
    return !std::ranges::includes(violationsAmong(earlier), violationsAmong(issues));
}

void confirmNewViolations(std::span<AxeIssue> issues, std::span<const AxeIssue> earlier,
                          std::span<const AxeIssue> second)
{
    Violations confirmed = violationsAmong(earlier);
    confirmed.merge(violationsAmong(second));
    for (AxeIssue& issue : issues)
        issue.needsReview = issue.needsReview || !confirmed.contains({issue.rule, issue.element});
}

} // namespace sitewalk
