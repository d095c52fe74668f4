#include "sources/client_address.h"

#include "base/ascii.h"
#include "logs/log_values.h"

#include <QHostAddress>

namespace sitewalk {

std::string clientAddress(std::string_view logged)
{
    // The first of the addresses that proxies have listed keeps its comma.
    const std::string_view bare = withoutPort(logged.substr(0, logged.find(',')));
    if (bare.starts_with(':') || bare.starts_with('0')) {
        static const auto mapped = QHostAddress::parseSubnet("::ffff:0:0/96");
        if (const QHostAddress address(toQString(bare)); address.isInSubnet(mapped))
            return QHostAddress(address.toIPv4Address()).toString().toStdString();
    }
    return std::string(bare);
}

} // namespace sitewalk
