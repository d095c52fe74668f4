#pragma once

#include "base/result.h"
#include "settings/settings.h"
#include "url/url.h"

#include <QNetworkProxy>
#include <QProcessEnvironment>

namespace sitewalk {

// The proxy that the environment names for the URL, read as curl reads it; nothing if it names none. One that cannot be
// used is an error, where Qt would connect directly without a word.
Result<std::optional<QNetworkProxy>> proxyFromEnvironment(const Url& url, const QProcessEnvironment& environment);

// That, or else the desktop's. This computer is always reached directly.
Result<QNetworkProxy> systemProxyFor(const Url& url);
// The hosts that the setting resolve takes around the system's proxy.
QStringList hostsBypassingSystemProxy(const Settings& settings, const Url& start);
// Fails if a crawl with these settings would need a system proxy that cannot be used.
Status checkSystemProxy(const Settings& settings, const Url& start);

} // namespace sitewalk
