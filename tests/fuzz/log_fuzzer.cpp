#include "base/ascii.h"
#include "fuzzer.h"
#include "logs/bot_recogniser.h"
#include "logs/log_file.h"
#include "logs/log_values.h"
#include "logs/unpacking.h"

#include <QBuffer>

using namespace sitewalk;

// The input is a log, packed or not. Its first line also serves as a pasted format.
void fuzzOne(std::string_view input)
{
    const auto given = formatsFromConfiguration(toQString(input.substr(0, input.find('\n'))));
    BotRecogniser bots;
    const auto read = [&](const QString&, ByteStream& content) {
        std::int64_t lastNumber = 0;
        readLogFile(content, given ? *given : knownFormats(),
                    [&](const LogLine& line, LineKind kind, const LogEntry& entry) {
                        require(line.number > lastNumber && line.text.size() <= longestLogLine);
                        lastNumber = line.number;
                        if (kind != LineKind::Request)
                            return;
                        require(!entry.target.empty() && entry.time > 0);
                        require(requestedTarget(entry.target).size() <= entry.target.size());
                        require(withoutPort(entry.address).size() <= entry.address.size());
                        require(bots.botOf(entry.agent.value_or("")).value_or(-1) < bots.ids().size());
                    });
    };
    QByteArray bytes = toBytes(input);
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    int blocksLeft = 200;
    unpackFiles(file, "log",
                {read, [](const FileProblem& problem) { require(problem.message.contains(problem.name)); },
                 [&] { return --blocksLeft > 0; }});
}
