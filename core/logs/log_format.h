#pragma once

#include "base/result.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace sitewalk {

// One request. Its texts stay valid until the next line is parsed.
struct LogEntry {
    std::string_view address;
    std::string_view host; // Empty unless the log names it.
    std::string_view target;
    std::optional<std::string_view> agent;
    std::int64_t time = 0; // Seconds since 1970.
    int status = 0;
    std::int64_t bytes = 0;
};

enum class LineKind { Request, NoRequest, Bad }; // NoRequest: a comment, or a connection that sent nothing.

// It may keep state from line to line, so each file needs its own.
using LogFormat = std::function<LineKind(std::string_view line, LogEntry& entry)>;

// Apache's LogFormat or nginx's log_format.
Result<LogFormat> formatFromString(std::string_view written);
LogFormat w3cFormat();  // IIS and CloudFront
LogFormat jsonFormat(); // Cloudflare and Caddy

// The known format that reads most of these first lines. Nothing if none reads any.
std::optional<LogFormat> recogniseFormat(const std::vector<std::string_view>& lines);

} // namespace sitewalk
