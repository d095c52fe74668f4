#pragma once

#include "url/url.h"

namespace sitewalk {

// The part of the address that shows that a request would change something: fill a cart, delete, spend a nonce.
std::optional<QString> actionInUrl(const Url& url);
bool signsOut(const Url& url, std::string_view anchor);

} // namespace sitewalk
