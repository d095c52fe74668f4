#include "net/cookie_jar.h"

#include "base/ascii.h"
#include "net/manager_exchange.h"

namespace sitewalk {

QList<QNetworkCookie> cookiesSetBy(const Headers& replyHeaders)
{
    QList<QNetworkCookie> cookies;
    for (const std::string_view field : replyHeaders.all("Set-Cookie"))
        cookies << QNetworkCookie::parseCookies(toBytes(field));
    return cookies;
}

void CookieJar::take(const Url& url, const QList<QNetworkCookie>& cookies)
{
    setCookiesFromUrl(cookies, toQUrl(url));
}

std::string CookieJar::headerFor(const Url& url) const
{
    QByteArrayList pairs;
    for (const QNetworkCookie& cookie : cookiesForUrl(toQUrl(url)))
        pairs << cookie.toRawForm(QNetworkCookie::NameAndValueOnly);
    return pairs.join("; ").toStdString();
}

} // namespace sitewalk
