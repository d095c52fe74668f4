#pragma once

#include <string>
#include <string_view>

namespace sitewalk {

// A logged address without its port. A server that listens on IPv6 logs an IPv4 client as ::ffff:a.b.c.d, and this
// gives a.b.c.d.
std::string clientAddress(std::string_view logged);

} // namespace sitewalk
