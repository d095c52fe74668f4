#pragma once

#include <QString>

namespace sitewalk {

// Where the manual describes that tab, or else its entry of the sidebar.
QString helpLinkOfView(const char* entry, const char* tab);

} // namespace sitewalk
