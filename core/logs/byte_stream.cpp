#include "logs/byte_stream.h"

#include <QIODevice>

namespace sitewalk {

std::string_view ByteStream::head()
{
    while (m_head.size() < 512 && !m_hasEnded)
        m_head += meteredBlock();
    m_isHeadNext = !m_head.empty();
    return m_head;
}

std::string_view ByteStream::next()
{
    return std::exchange(m_isHeadNext, false) ? std::string_view(m_head) : meteredBlock();
}

void ByteStream::drain()
{
    while (!m_hasEnded)
        next();
}

std::string_view ByteStream::meteredBlock()
{
    if (m_hasEnded)
        return {};
    std::string_view block = readBlock();
    if (!m_meter(block.size())) {
        setDamage(QString());
        block = {};
    }
    m_hasEnded = block.empty();
    return block;
}

DeviceStream::DeviceStream(QIODevice& device, ByteMeter meter)
    : ByteStream(std::move(meter)), m_device(device), m_block(blockBytes, '\0')
{
}

std::string_view DeviceStream::readBlock()
{
    const qint64 size = m_device.read(m_block.data(), blockBytes);
    if (size >= 0)
        return std::string_view(m_block).substr(0, size);
    setDamage(m_device.errorString());
    return {};
}

} // namespace sitewalk
