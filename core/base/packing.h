#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sitewalk {

// Numbers are unsigned LEB128; a text is its length in bytes, then its bytes.
inline void packNumber(std::string& out, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        out += static_cast<char>(value | 0x80);
    out += static_cast<char>(value);
}

inline void packText(std::string& out, std::string_view text)
{
    packNumber(out, text.size());
    out += text;
}

// Reads what the functions above wrote. Damaged input gives wrong values, but never a read out of bounds.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }
    std::string_view rest() const { return m_rest; }

    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(m_rest.front());
            m_rest.remove_prefix(1);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                break;
        }
        return value;
    }

    std::string_view text()
    {
        const std::uint64_t size = number();
        const std::string_view result = m_rest.substr(0, size);
        m_rest.remove_prefix(result.size());
        return result;
    }

private:
    std::string_view m_rest;
};

} // namespace sitewalk
