#pragma once

#include "alerts/alert_targets.h"
#include "cli/usage.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

void declareAlertFlags(Usage& usage);
// The targets with the changes that the flags make. An empty value turns a target off.
AlertTargets withAlertFlags(AlertTargets targets, const QCommandLineParser& parser);

} // namespace sitewalk::cli
