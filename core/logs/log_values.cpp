#include "logs/log_values.h"

#include "base/ascii.h"

#include <algorithm>

namespace sitewalk {

std::string_view withoutPort(std::string_view hostAndPort)
{
    if (hostAndPort.starts_with('['))
        return hostAndPort.substr(1, hostAndPort.find(']') - 1);
    const std::size_t colon = hostAndPort.rfind(':');
    if (colon == std::string_view::npos || !std::ranges::all_of(hostAndPort.substr(colon + 1), ascii::isDigit))
        return hostAndPort;
    // The last group of an IPv6 address looks like a port, unless it follows the dotted form of IPv4.
    const std::string_view host = hostAndPort.substr(0, colon);
    const std::size_t last = host.find_last_of(".:");
    return last == std::string_view::npos || host[last] == '.' ? host : hostAndPort;
}

} // namespace sitewalk
