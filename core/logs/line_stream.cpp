#include "logs/line_stream.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/encoding.h"

#include <QIODevice>
#include <QStringDecoder>

#include <zlib.h>

namespace sitewalk {
namespace {

constexpr qsizetype chunkBytes = 256 << 10;
constexpr std::size_t longestLogLine = 1 << 20;

// zlib itself, because QuaZip's reader ends a cut file without an error.
class Inflater {
public:
    explicit Inflater(QIODevice& device)
        : m_device(device), m_input(device.read(chunkBytes)), m_isGzip(looksLikeGzip(view(m_input)))
    {
        inflateInit2(&m_stream, MAX_WBITS + 16);
        refer();
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    // Empty at the end.
    QByteArray next()
    {
        if (!m_isGzip)
            return std::exchange(m_input, m_device.read(chunkBytes));
        QByteArray out(chunkBytes, Qt::Uninitialized);
        m_stream.next_out = reinterpret_cast<Bytef*>(out.data());
        m_stream.avail_out = chunkBytes;
        while (m_stream.avail_out > 0 && !m_hasEnded) {
            if (m_stream.avail_in == 0) {
                m_input = m_device.read(chunkBytes);
                refer();
            }
            const bool isBetweenMembers = m_stream.total_in == 0;
            const int result = inflate(&m_stream, Z_NO_FLUSH);
            if (result == Z_STREAM_END)
                inflateReset(&m_stream);
            m_hasEnded = result != Z_OK && result != Z_STREAM_END;
            isCut = m_hasEnded && !isBetweenMembers;
        }
        out.chop(m_stream.avail_out);
        return out;
    }

    bool isCut = false;

private:
    void refer()
    {
        m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
        m_stream.avail_in = static_cast<uInt>(m_input.size());
    }

    QIODevice& m_device;
    QByteArray m_input;
    bool m_isGzip;
    bool m_hasEnded = false;
    z_stream m_stream{};
};

} // namespace

LineStreamEnd streamLines(QIODevice& device, const std::function<bool(const std::vector<std::string_view>&)>& take)
{
    Inflater source(device);
    QByteArray chunk = source.next();
    const Encoding encoding = unicodeEncodingOf(view(chunk).substr(0, 200)).value_or(Encoding());
    QStringDecoder wide(encoding.name() == "UTF-16BE" ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
    if (chunk.startsWith("\xef\xbb\xbf"))
        chunk.remove(0, 3);
    for (std::string pending; !chunk.isEmpty() || !pending.empty(); chunk = source.next()) {
        pending += view(encoding.isUtf16() ? QString(wide(chunk)).toUtf8() : chunk);
        // The last line of a cut file is itself cut.
        const std::size_t whole = (chunk.isEmpty() && !source.isCut) || pending.size() > longestLogLine
                                      ? pending.size()
                                      : pending.find_last_of("\r\n") + 1;
        std::vector<std::string_view> lines;
        for (std::string_view rest = std::string_view(pending).substr(0, whole); !rest.empty();) {
            const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size()));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (line.substr(0, line.size() - 1).find('\r') != std::string_view::npos)
                std::ranges::copy(ascii::split(line, "\r"), std::back_inserter(lines));
            else if (!ascii::trimmed(line).empty())
                lines.push_back(ascii::trimmed(line));
        }
        if (!lines.empty() && !take(lines))
            return {.wasStopped = true};
        pending.erase(0, chunk.isEmpty() ? pending.size() : whole);
    }
    return {source.isCut};
}

} // namespace sitewalk
