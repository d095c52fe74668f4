#include "net/address_guard.h"

#include "base/ascii.h"
#include "url/host.h"

#include <QtEndian>

namespace sitewalk {

bool isPrivateAddress(const QHostAddress& address)
{
    static const auto ranges = [] {
        QList<QPair<QHostAddress, int>> subnets;
        for (const char* subnet :
             {"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
              "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3", "fc00::/7", "fe80::/9", "ff00::/8"})
            subnets << QHostAddress::parseSubnet(subnet);
        return subnets;
    }();
    // These IPv6 ranges carry an IPv4 address in their last four bytes. The first also holds :: and ::1.
    for (const char* carrier : {"::/96", "::ffff:0:0/96", "64:ff9b::/96"}) {
        if (address.protocol() == QHostAddress::IPv6Protocol && address.isInSubnet(QHostAddress::parseSubnet(carrier)))
            return isPrivateAddress(QHostAddress(qFromBigEndian<quint32>(address.toIPv6Address().c + 12)));
    }
    return std::ranges::any_of(ranges, [&](const auto& range) { return address.isInSubnet(range); });
}

void AddressGuard::check(const std::string& host, const std::function<void(const Verdict&)>& decided)
{
    if (m_siteIsPrivate.value_or(false)) {
        decided({Verdict::Kind::Unguarded});
        return;
    }
    if (m_siteIsPrivate) {
        judge(host, decided);
        return;
    }
    judge(m_siteHost, [this, host, decided](const Verdict& site) {
        // The first answer stands, or a public site could turn private by changing it.
        if (!m_siteIsPrivate && site.kind != Verdict::Kind::NotFound)
            m_siteIsPrivate = site.kind == Verdict::Kind::Private;
        if (m_siteIsPrivate.value_or(false))
            decided({Verdict::Kind::Unguarded});
        else if (host == m_siteHost)
            decided(site);
        else
            judge(host, decided);
    });
}

void AddressGuard::judge(const std::string& host, const std::function<void(const Verdict&)>& answer) const
{
    const auto byAddresses = [answer](const QList<QHostAddress>& addresses) {
        using enum Verdict::Kind;
        answer(addresses.isEmpty()                                ? Verdict{NotFound}
               : std::ranges::any_of(addresses, isPrivateAddress) ? Verdict{Private}
                                                                  : Verdict{Public, addresses});
    };
    const std::string dotted = '.' + host + (host.ends_with('.') ? "" : ".");
    if (isIpAddress(host))
        byAddresses({QHostAddress(toQString(withoutBrackets(host)))});
    else if (dotted.ends_with(".localhost."))
        answer({Verdict::Kind::Private});
    else
        m_resolver(host, byAddresses);
}

} // namespace sitewalk
