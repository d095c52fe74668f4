#include "logs/line_stream.h"

#include "base/ascii.h"
#include "base/encoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <string>

namespace sitewalk {
namespace {

constexpr std::size_t lineBatchBytes = 256 << 10;

// A line ends with LF, CRLF or CR.
class LineSplitter {
public:
    // Returns how much of the text it has used. It leaves a line whose end may be still to come.
    std::size_t split(std::string_view text, bool isLast, std::vector<LogLine>& lines)
    {
        std::size_t at = 0;
        std::size_t feed = text.find('\n');
        std::size_t carriageReturn = text.find('\r');
        while (at < text.size()) {
            feed = feed < at ? text.find('\n', at) : feed;
            carriageReturn = carriageReturn < at ? text.find('\r', at) : carriageReturn;
            const std::size_t end = std::min({feed, carriageReturn, text.size()});
            const bool hasBreak = end < text.size();
            const std::string_view line = text.substr(at, end - at);
            if (!hasBreak && !isLast && !m_isInLongLine && line.size() <= longestLogLine)
                break;
            const bool endsCrlf = m_wasCarriageReturn && end == at && end == feed;
            if (!m_isInLongLine && !endsCrlf)
                add(line, lines);
            m_isInLongLine = !hasBreak;
            m_wasCarriageReturn = end == carriageReturn;
            at = std::min(end + 1, text.size());
        }
        return at;
    }

private:
    void add(std::string_view line, std::vector<LogLine>& lines)
    {
        ++m_number;
        if (line.size() > longestLogLine) {
            lines.push_back({line.substr(0, 100), m_number, true});
            return;
        }
        // Joined files keep their byte order marks.
        line.remove_prefix(line.starts_with("\xef\xbb\xbf") ? 3 : 0);
        if (const std::string_view text = ascii::trimmed(line); !text.empty())
            lines.push_back({text, m_number});
    }

    std::int64_t m_number = 0;
    bool m_isInLongLine = false;
    bool m_wasCarriageReturn = false;
};

} // namespace

void streamLines(ByteStream& content, const std::function<bool(const std::vector<LogLine>&)>& take)
{
    const Encoding encoding = unicodeEncodingOf(content.head().substr(0, 200)).value_or(Encoding());
    QStringDecoder wide(encoding.name() == "UTF-16BE" ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
    LineSplitter splitter;
    std::string pending;
    std::vector<LogLine> lines;
    for (bool hasEnded = false; !hasEnded;) {
        for (const std::size_t wanted = pending.size() + lineBatchBytes; !hasEnded && pending.size() < wanted;) {
            std::string_view block = content.next();
            hasEnded = block.empty();
            if (encoding.isUtf16()) {
                pending += QString(wide(toBytes(block))).toStdString();
                continue;
            }
            // A log that was emptied while the server held it open begins with as many zeros as it had bytes.
            block.remove_prefix(pending.empty() ? std::min(block.find_first_not_of('\0'), block.size()) : 0);
            pending += block;
        }
        lines.clear();
        // The last line of a cut file is itself cut.
        const std::size_t used = splitter.split(pending, hasEnded && !content.damage(), lines);
        if (!lines.empty() && !take(lines))
            return;
        pending.erase(0, used);
    }
}

} // namespace sitewalk
