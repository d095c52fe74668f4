#include "sources/address_ranges.h"

#include "base/files.h"
#include "base/json.h"
#include "base/tr.h"
#include "logs/log_time.h"

#include <QJsonArray>
#include <QJsonObject>

#include <bit>
#include <iterator>

namespace sitewalk {

Result<AddressRanges> AddressRanges::read(const QString& path)
{
    const auto bytes = readFile(path, 20 << 20);
    const auto json = bytes ? parseJson(*bytes, path) : bytes.error();
    if (!json)
        return json.error();
    AddressRanges ranges;
    for (const QJsonValue prefix : (*json)["prefixes"].toArray()) {
        const QString text = prefix["ipv4Prefix"].toString(prefix["ipv6Prefix"].toString());
        const auto [network, length] = QHostAddress::parseSubnet(text.trimmed());
        // Passing over it would make fakes of the addresses in it.
        if (network.isNull())
            return Error{Tr::tr("%1 lists “%2”, which is not a range of IP addresses.").arg(path, text.left(60))};
        ranges.add(network, length);
    }
    if (ranges.m_lastByFirst.empty())
        return Error{
            Tr::tr("%1 is not a list of address ranges as Google, Bing and OpenAI publish them: it has no “prefixes”.")
                .arg(path)};
    ranges.m_createdAt = parseLogTime((*json)["creationTime"].toString().toStdString());
    return ranges;
}

bool AddressRanges::contains(const QHostAddress& address) const
{
    const auto bytes = std::bit_cast<Bytes>(address.toIPv6Address());
    const auto next = m_lastByFirst.upper_bound(bytes);
    return !address.isNull() && next != m_lastByFirst.begin() && bytes <= std::prev(next)->second;
}

void AddressRanges::add(const QHostAddress& network, int prefixLength)
{
    const auto first = std::bit_cast<Bytes>(network.toIPv6Address());
    Bytes last = first;
    for (int bit = prefixLength + (network.protocol() == QHostAddress::IPv4Protocol ? 96 : 0); bit < 128; ++bit)
        last[bit / 8] |= 0x80 >> (bit % 8);
    // Two prefixes are either apart, or one holds the other.
    const auto next = m_lastByFirst.upper_bound(first);
    if (next != m_lastByFirst.begin() && last <= std::prev(next)->second)
        return;
    m_lastByFirst.erase(next, m_lastByFirst.upper_bound(last));
    m_lastByFirst[first] = last;
}

} // namespace sitewalk
