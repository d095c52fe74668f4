#pragma once

namespace sitewalk {

// Whether other work keeps the browser from the two processors that it needs. It tries them, which blocks for a tenth
// of a second. Unlike the system's load figure, that also sees the limits of a container.
bool isMachineBusy();

} // namespace sitewalk
