#pragma once

#include "base/cancel.h"

#include <functional>

class QObject;

// Ctrl-C, SIGTERM and a terminal that closes, for both programs. A second signal ends the program at once.
namespace sitewalk {

// For work that does not run an event loop.
Cancel cancelOnInterruption();
void onInterruption(QObject& context, std::function<void()> action);

} // namespace sitewalk
