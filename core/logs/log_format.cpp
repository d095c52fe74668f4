#include "logs/log_format.h"

#include <algorithm>

namespace sitewalk {

std::optional<LogFormat> recogniseFormat(const std::vector<std::string_view>& lines)
{
    // A tie goes to the first, and a longer format's lines often fit a shorter one.
    const std::vector<LogFormat> formats{
        *formatFromString(R"(%v:%p %h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(R"(%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(R"(%v %h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(
            R"($type $time_iso8601 $elb $remote_addr $target $t1 $t2 $t3 $status $target_status $received $bytes_sent "$request" "$http_user_agent")"),
        w3cFormat(),
        jsonFormat(),
        *formatFromString(R"(%h %l %u %t "%r" %>s %b)")};
    std::pair<std::ptrdiff_t, const LogFormat*> best{0, nullptr};
    for (const LogFormat& format : formats) {
        LogEntry entry;
        const LogFormat trial = format;
        const auto read = std::ranges::count_if(
            lines, [&](std::string_view line) { return trial(line, entry) == LineKind::Request; });
        // Lines with an agent also fit the last format, which would lose it.
        if (read > best.first && (&format != &formats.back() || best.first == 0))
            best = {read, &format};
    }
    return best.second ? std::optional(*best.second) : std::nullopt;
}

} // namespace sitewalk
