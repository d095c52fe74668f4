#pragma once

#include "net/message.h"

namespace sitewalk {

// Whether a firewall or a bot filter answered in the site's place, with a page that tests the visitor.
bool isChallenge(const Response& response);

} // namespace sitewalk
