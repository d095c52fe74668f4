#pragma once

#include "logs/byte_stream.h"

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace sitewalk {

inline constexpr std::size_t longestLogLine = 1 << 20;

struct LogLine {
    std::string_view text; // Trimmed. Of one that is too long, only the start.
    std::int64_t number = 0;
    bool isTooLong = false;
};

// Hands over the lines of UTF-8 or UTF-16 text, some thousands at a time, without the empty ones. False stops it.
void streamLines(ByteStream& content, const std::function<bool(const std::vector<LogLine>&)>& take);

} // namespace sitewalk
