#pragma once

#include <string_view>

namespace sitewalk {

// A host or an IP address without its port and its brackets.
std::string_view withoutPort(std::string_view hostAndPort);

} // namespace sitewalk
