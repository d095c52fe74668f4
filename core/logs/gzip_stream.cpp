#include "logs/gzip_stream.h"

#include <algorithm>

namespace sitewalk {

GzipStream::GzipStream(ByteStream& source, ByteMeter meter)
    : ByteStream(std::move(meter)), m_source(source), m_block(blockBytes, '\0')
{
    inflateInit2(&m_stream, MAX_WBITS + 16);
}

GzipStream::~GzipStream()
{
    inflateEnd(&m_stream);
}

std::string_view GzipStream::readBlock()
{
    m_stream.next_out = reinterpret_cast<Bytef*>(m_block.data());
    m_stream.avail_out = blockBytes;
    while (m_stream.avail_out > 0 && !damage()) {
        if (m_input.empty())
            m_input = m_source.next();
        // A file may hold several members, and zeros as padding after one.
        if (m_stream.total_in == 0 && m_input.empty()) {
            setDamage(m_source.damage());
            break;
        }
        if (m_stream.total_in == 0 && m_input.front() == '\0') {
            m_input.remove_prefix(std::min(m_input.find_first_not_of('\0'), m_input.size()));
            continue;
        }
        m_stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(m_input.data()));
        m_stream.avail_in = static_cast<uInt>(m_input.size());
        const int result = inflate(&m_stream, Z_NO_FLUSH);
        m_input.remove_prefix(m_input.size() - m_stream.avail_in);
        if (result == Z_STREAM_END)
            inflateReset(&m_stream);
        else if (result != Z_OK)
            setDamage(QString::fromUtf8(m_stream.msg));
    }
    return std::string_view(m_block).substr(0, blockBytes - m_stream.avail_out);
}

} // namespace sitewalk
