#pragma once

#include "base/result.h"

#include <functional>
#include <string_view>
#include <vector>

class QIODevice;

namespace sitewalk {

struct LineStreamEnd {
    bool isCut = false; // A gzip stream that ends early or is damaged. What came before was read.
    bool wasStopped = false;
};

// Hands over the lines of a plain, gzipped or UTF-16 stream, some thousands at a time, without their line breaks and
// without empty ones. False stops it.
LineStreamEnd streamLines(QIODevice& device, const std::function<bool(const std::vector<std::string_view>&)>& take);

} // namespace sitewalk
