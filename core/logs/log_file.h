#pragma once

#include "logs/line_stream.h"
#include "logs/log_format.h"

#include <QString>

#include <functional>
#include <vector>

namespace sitewalk {

enum class LogContent { Requests, Nothing, UnknownFormat, NoAgent };

// Reads a file in the format that fits its first lines best. Each line is handed over, with its entry if it is a
// request, but none unless the result is Requests. One that is too long is Bad.
LogContent readLogFile(ByteStream& content, const std::vector<LogFormat>& formats,
                       const std::function<void(const LogLine&, LineKind, const LogEntry&)>& take);

// Whether the file, or one of the first that are packed in it, is an access log in a known format.
bool startsLikeLog(const QString& path);

} // namespace sitewalk
