#pragma once

#include "model/measurement.h"

#include <span>

namespace sitewalk {

// One load may be off by chance, so a result that would decide something is confirmed by further loads.

// Whether the figures lie near a limit, or on another side of one than the earlier ones.
bool needsMoreLoads(const SpeedFigures& figures, const SpeedFigures* earlier);
// Each figure is the median. The trace and the picture are those of the load with the median LCP.
SpeedFigures medianOf(std::vector<SpeedFigures> loads);

// Whether an element fails a rule that it did not fail earlier.
bool hasNewViolation(std::span<const AxeIssue> issues, std::span<const AxeIssue> earlier);
// A new violation that the second load lacks, as of a rotating banner, becomes one that needs review.
void confirmNewViolations(std::span<AxeIssue> issues, std::span<const AxeIssue> earlier,
                          std::span<const AxeIssue> second);

} // namespace sitewalk
