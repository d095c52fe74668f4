#pragma once

#include "base/result.h"

#include <functional>

class QIODevice;

namespace sitewalk {

// Lets write fill the device. If that is a terminal, what could steer it is spelled out; each piece that is written
// must then end between two characters.
Status writeEscapedOnTerminal(QIODevice& device, const std::function<Status(QIODevice&)>& write);

} // namespace sitewalk
