#pragma once

#include <QString>

#include <string_view>

namespace sitewalk {

// The id of the profile that a User-Agent claims, else the name that a robot gives itself, in lower case. Empty for a
// browser or an app.
QString botNameOf(std::string_view userAgent);

} // namespace sitewalk
