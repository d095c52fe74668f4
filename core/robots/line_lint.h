#pragma once

#include "robots/robots_lint.h"

#include <optional>

namespace sitewalk {

// The gravest thing that is wrong with one line, whatever stands round it. Its number is left to the caller.
std::optional<LintFinding> lintRobotsLine(std::string_view line);

} // namespace sitewalk
