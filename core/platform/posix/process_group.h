#pragma once

namespace sitewalk {

// For the child, between fork and exec. It gets Chromium's pipes and a process group of its own.
void becomeBrowserProcess();

} // namespace sitewalk
