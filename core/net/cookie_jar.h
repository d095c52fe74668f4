#pragma once

#include "model/headers.h"
#include "url/url.h"

#include <QNetworkCookie>
#include <QNetworkCookieJar>

namespace sitewalk {

QList<QNetworkCookie> cookiesSetBy(const Headers& replyHeaders);

// Qt's jar, in terms of our URLs and headers.
class CookieJar : public QNetworkCookieJar {
public:
    using QNetworkCookieJar::allCookies;
    using QNetworkCookieJar::setAllCookies;

    void take(const Url& url, const QList<QNetworkCookie>& cookies);
    // The value of a Cookie header; empty for none.
    std::string headerFor(const Url& url) const;
};

} // namespace sitewalk
