#include "base/ascii.h"
#include "fuzzer.h"
#include "logs/bot_recogniser.h"
#include "logs/line_stream.h"
#include "logs/log_format.h"

#include <QBuffer>

using namespace sitewalk;

// The first line also serves as a format string.
void fuzzOne(std::string_view input)
{
    QByteArray bytes = toBytes(input);
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    streamLines(file, [](const std::vector<std::string_view>& lines) {
        const auto given = formatsFromConfiguration(toQString(lines.front()));
        const auto format = chooseFormat(lines, given ? *given : knownFormats());
        BotRecogniser bots;
        for (const std::string_view line : format ? lines : std::vector<std::string_view>()) {
            if (LogEntry entry; format->format(line, entry) == LineKind::Request) {
                require(!entry.target.empty());
                require(bots.botOf(entry.agent.value_or("")).value_or(-1) < bots.ids().size());
            }
        }
        return false;
    });
}
