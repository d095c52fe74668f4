#pragma once

#include <string>
#include <string_view>

namespace sitewalk {

// A host or an IP address without its port and its brackets.
std::string_view withoutPort(std::string_view hostAndPort);

// False if it has a colon that neither a port nor IPv6 explains, as "access.log:192.0.2.1" has. Host names and
// anonymised addresses pass.
bool mayBeAddress(std::string_view logged);

// The query may be empty or "-".
std::string joinedTarget(std::string_view path, std::string_view query);
// As the client sent it: without the escapes of the log, and without the id that Azure adds to the query.
std::string requestedTarget(std::string_view logged);

// CloudFront percent-encodes each field, whether or not it was encoded already.
std::string targetFromCloudFront(std::string_view logged);
std::string agentFromCloudFront(std::string_view logged);
// IIS writes "+" for a space, unless it quotes the field.
std::string agentFromIis(std::string logged);

} // namespace sitewalk
