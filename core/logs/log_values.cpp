#include "logs/log_values.h"

#include "base/ascii.h"
#include "url/percent.h"

#include <algorithm>

namespace sitewalk {
namespace {

// Servers write an odd byte as \xHH, or in JSON as \u00HH, and a quote as \".
std::string withoutLogEscapes(std::string_view target)
{
    std::string text;
    while (!target.empty()) {
        const std::size_t mark = target.starts_with("\\x") ? 2 : target.starts_with("\\u00") ? 4 : 0;
        if (mark > 0 && target.size() >= mark + 2 && ascii::hexValue(target[mark]) >= 0 &&
            ascii::hexValue(target[mark + 1]) >= 0) {
            appendEscapedByte(
                text, static_cast<char>(ascii::hexValue(target[mark]) * 16 + ascii::hexValue(target[mark + 1])));
            target.remove_prefix(mark + 2);
        } else {
            target.remove_prefix(target.front() == '\\' && target.size() > 1 ? 1 : 0);
            text += target.front();
            target.remove_prefix(1);
        }
    }
    return text;
}

} // namespace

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

bool mayBeAddress(std::string_view logged)
{
    if (logged.find(':') == std::string_view::npos)
        return true;
    const std::string_view bare = withoutPort(logged);
    const std::size_t colon = bare.find(':');
    if (colon == std::string_view::npos)
        return !bare.empty();
    if (bare.find(':', colon + 1) == std::string_view::npos || bare.find(":::") != std::string_view::npos)
        return false;
    // The IPv6 addresses in use begin with zeros, or lie in 64:ff9b::/32, 2000::/3 or f000::/4.
    const std::string_view group = bare.substr(0, colon);
    if (group.find_first_not_of('0') == std::string_view::npos || bare.starts_with("64:ff9b:"))
        return true;
    return group.size() == 4 && std::ranges::all_of(group, [](char c) { return ascii::hexValue(c) >= 0; }) &&
           (group.front() == '2' || group.front() == '3' || ascii::lower(group.front()) == 'f');
}

std::string joinedTarget(std::string_view path, std::string_view query)
{
    return query.empty() || query == "-" ? std::string(path) : std::string(path).append("?").append(query);
}

std::string requestedTarget(std::string_view logged)
{
    std::string target = withoutLogEscapes(logged);
    const std::size_t start = target.find("X-ARR-LOG-ID=", target.find('?'));
    if (start == std::string::npos || (target[start - 1] != '?' && target[start - 1] != '&'))
        return target;
    const std::size_t end = target.find('&', start);
    return end == std::string::npos ? target.erase(start - 1) : target.erase(start, end + 1 - start);
}

std::string targetFromCloudFront(std::string_view logged)
{
    // Its other escapes are those that a URL needs anyway.
    constexpr std::string_view encodedByLog = "%'[]^`{|}~";
    std::string target;
    while (!logged.empty()) {
        const char decoded = startsWithEscape(logged) ? percentDecoded(logged.substr(0, 3)).front() : '\0';
        const bool isOfLog = encodedByLog.find(decoded) != std::string_view::npos;
        target += isOfLog ? decoded : logged.front();
        logged.remove_prefix(isOfLog ? 3 : 1);
    }
    return target;
}

std::string agentFromCloudFront(std::string_view logged)
{
    return percentDecoded(percentDecoded(logged)); // Old files have it encoded twice.
}

std::string agentFromIis(std::string logged)
{
    if (logged.find(' ') == std::string::npos)
        std::ranges::replace(logged, '+', ' ');
    return logged;
}

} // namespace sitewalk
