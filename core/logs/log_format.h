#pragma once

#include "base/result.h"

#include <cstdint>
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
    std::string_view formatName; // Empty for a format that the user gave.
    bool lacksZone = false;      // The server's local time was taken as UTC.
};

// NoRequest: a comment, another message of the server, or a connection that sent nothing.
enum class LineKind { Request, NoRequest, Bad };

// It may keep state from line to line, so each file needs its own copy.
using LogFormat = std::function<LineKind(std::string_view line, LogEntry& entry)>;

// The bare text of Apache's LogFormat or nginx's log_format.
Result<LogFormat> formatFromString(std::string_view written, std::string_view name = {});
LogFormat w3cFormat();
LogFormat jsonFormat();

const std::vector<LogFormat>& knownFormats();
// Each format that a piece of a server's configuration may stand for: bare, quoted, or whole directives.
Result<std::vector<LogFormat>> formatsFromConfiguration(const QString& pasted);

struct ChosenFormat {
    LogFormat format; // It also reads lines before which grep, syslog or Docker has put a prefix.
    bool hasAgent = false;
};

// The format that reads most of a file's first lines. Nothing if none reads any.
std::optional<ChosenFormat> chooseFormat(const std::vector<std::string_view>& lines,
                                         const std::vector<LogFormat>& formats = knownFormats());

} // namespace sitewalk
