#pragma once

#include "base/result.h"

#include <QHostAddress>

#include <array>
#include <map>
#include <optional>

namespace sitewalk {

// A bot's IP ranges, from a JSON file as Google, Bing and OpenAI publish them.
class AddressRanges {
public:
    static Result<AddressRanges> read(const QString& path);

    bool contains(const QHostAddress& address) const;
    // In seconds since 1970, if the file says.
    std::optional<qint64> createdAt() const { return m_createdAt; }

private:
    using Bytes = std::array<quint8, 16>; // An IPv4 address is held as ::ffff:a.b.c.d.

    void add(const QHostAddress& network, int prefixLength);

    std::map<Bytes, Bytes> m_lastByFirst; // No range lies within another.
    std::optional<qint64> m_createdAt;
};

} // namespace sitewalk
