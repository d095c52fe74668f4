#include "platform/ipv6.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <sys/socket.h>
#endif

#include <string>

namespace sitewalk {

std::optional<std::array<unsigned char, 16>> parseIpv6(std::string_view text)
{
    // Some systems would take a zone.
    if (text.find_first_not_of("0123456789abcdefABCDEF:.") != std::string_view::npos)
        return std::nullopt;
    std::array<unsigned char, 16> bytes{};
    if (inet_pton(AF_INET6, std::string(text).c_str(), bytes.data()) != 1)
        return std::nullopt;
    return bytes;
}

} // namespace sitewalk
