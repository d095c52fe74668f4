#pragma once

#include "audit/check.h"

namespace sitewalk {

// What the checks of several topics cannot do without. A topic declares its own needs beside its checks.
namespace needs {
// Every URL that a link leads to has been fetched.
Need targets();
// No link of the site has gone unseen.
Need wholeSite();
Need externalLinks();
// No page was stored before its links had all their details.
Need linkDetails();
Need https();
// It is no local preview of a site on another host.
Need liveSite();
} // namespace needs

} // namespace sitewalk
