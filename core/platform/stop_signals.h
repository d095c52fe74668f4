#pragma once

namespace sitewalk {

// For Ctrl-C and the system's other ways of asking a program to stop. The handler may run on any thread and inside any
// function, so it may only set a flag. A second request ends the program at once.
void handleStopSignals(void (*handler)());

} // namespace sitewalk
