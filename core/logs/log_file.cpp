#include "logs/log_file.h"

#include "base/files.h"
#include "logs/unpacking.h"

#include <QFile>

#include <algorithm>
#include <utility>

namespace sitewalk {
namespace {

std::optional<ChosenFormat> formatOfLines(const std::vector<LogLine>& lines, const std::vector<LogFormat>& formats)
{
    std::vector<std::string_view> texts;
    for (const LogLine& line : lines) {
        if (!line.isTooLong && texts.size() < 5000)
            texts.push_back(line.text);
    }
    return chooseFormat(texts, formats);
}

// IIS starts a file with its header, whether or not a request follows.
bool isBareHeader(const std::vector<LogLine>& lines)
{
    return std::ranges::all_of(lines, [](const LogLine& line) { return line.text.starts_with('#'); }) &&
           std::ranges::any_of(lines, [](const LogLine& line) { return line.text.starts_with("#Fields:"); });
}

} // namespace

LogContent readLogFile(ByteStream& content, const std::vector<LogFormat>& formats,
                       const std::function<void(const LogLine&, LineKind, const LogEntry&)>& take)
{
    LogContent found = LogContent::Nothing;
    std::optional<ChosenFormat> chosen;
    std::optional<std::int64_t> longLine; // One can fill the first batch, and tells nothing of the format.
    streamLines(content, [&](const std::vector<LogLine>& lines) {
        LogEntry entry;
        if (!chosen) {
            chosen = formatOfLines(lines, formats);
            if (!chosen) {
                found = isBareHeader(lines) ? LogContent::Nothing : LogContent::UnknownFormat;
                return lines.size() == 1 && lines.front().isTooLong && !std::exchange(longLine, lines.front().number);
            }
            found = chosen->hasAgent ? LogContent::Requests : LogContent::NoAgent;
            if (!chosen->hasAgent)
                return false;
            if (longLine)
                take({.number = *longLine, .isTooLong = true}, LineKind::Bad, entry);
        }
        for (const LogLine& line : lines) {
            const LineKind kind = line.isTooLong ? LineKind::Bad : chosen->format(line.text, entry);
            take(line, kind, entry);
        }
        return true;
    });
    return found;
}

bool startsLikeLog(const QString& path)
{
    QFile file(path);
    bool isLog = false;
    int blocksLeft = 500;
    const auto look = [&](const QString&, ByteStream& content) {
        streamLines(content, [&](const std::vector<LogLine>& lines) {
            isLog = isLog || formatOfLines(lines, knownFormats());
            return false;
        });
    };
    if (openUserFile(file))
        unpackFiles(file, path, {look, [](const FileProblem&) {}, [&] { return !isLog && --blocksLeft > 0; }});
    return isLog;
}

} // namespace sitewalk
