#pragma once

#include "base/result.h"
#include "url/url.h"

namespace sitewalk {

// An address as a person types it.
struct TypedAddress {
    Url url;
    std::optional<Url> httpFallback; // Set when no scheme was typed; url is then the https form.
};

Result<TypedAddress> parseTypedAddress(const QString& typed);

// An absolute URL, a path on base, or a host without a scheme (given the scheme of base, else https).
std::optional<Url> resolveTypedReference(const QString& typed, const Url& base);

// With its escaped letters decoded, for people to read.
QString readableUrl(const QString& url);

} // namespace sitewalk
