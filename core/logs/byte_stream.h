#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

class QIODevice;

namespace sitewalk {

// Is told the size of each block that is read or unpacked. False ends the stream as if it were cut.
using ByteMeter = std::function<bool(std::size_t bytes)>;

// The bytes of a file or of something packed in one, block by block.
class ByteStream {
public:
    explicit ByteStream(ByteMeter meter) : m_meter(std::move(meter)) {}
    virtual ~ByteStream() = default;
    Q_DISABLE_COPY_MOVE(ByteStream)

    // The first 512 bytes or more, if there are so many. Only before next(), which will give them too.
    std::string_view head();
    // Empty at the end. It stays valid until the next call.
    std::string_view next();
    // Reads to the end, where a checksum may stand.
    void drain();
    // For when what it reads from has been moved to another position.
    void forgetPlace() { m_isHeadNext = m_hasEnded = false; }

    // Set if the stream ended early, with the cause if one is known.
    const std::optional<QString>& damage() const { return m_damage; }

protected:
    static constexpr std::size_t blockBytes = 64 << 10;

    virtual std::string_view readBlock() = 0;
    void setDamage(const std::optional<QString>& cause) { m_damage = m_damage ? m_damage : cause; }

private:
    std::string_view meteredBlock();

    ByteMeter m_meter;
    std::string m_head;
    bool m_isHeadNext = false;
    bool m_hasEnded = false;
    std::optional<QString> m_damage;
};

class DeviceStream : public ByteStream {
public:
    DeviceStream(QIODevice& device, ByteMeter meter);

protected:
    std::string_view readBlock() override;

private:
    QIODevice& m_device;
    std::string m_block;
};

} // namespace sitewalk
