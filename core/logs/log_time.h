#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sitewalk {

// The parts of a time, which a log may spread over several fields.
struct TimeParts {
    enum class Half { None, Morning, Afternoon };

    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
    Half half = Half::None;
    std::optional<int> offset; // Seconds east of UTC. Without it the time is taken as UTC.
    std::optional<std::int64_t> sinceEpoch;

    // Seconds since 1970. Nothing unless the parts make a real time.
    std::optional<std::int64_t> time() const;
};

// Reads what strftime wrote with this pattern at the start of the text, and returns its length.
std::optional<std::size_t> readTime(std::string_view pattern, std::string_view text, TimeParts& parts);
// Whether readTime knows all of the pattern's conversions.
bool isReadableTimePattern(std::string_view pattern);

// "01/Dec/2026:12:00:00 +0100", ISO 8601, "2026/12/01 12:00:00", or seconds to nanoseconds since 1970.
std::optional<std::int64_t> parseLogTime(std::string_view text);

} // namespace sitewalk
