#pragma once

#include <QString>

namespace sitewalk {

// A script among the program's resources, such as "speed_probe.js".
QString pageScript(const char* name);

} // namespace sitewalk
