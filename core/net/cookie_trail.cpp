#include "net/cookie_trail.h"

#include "net/cookie_jar.h"

namespace sitewalk {

struct CookieTrail::Step {
    Url url;
    QList<QNetworkCookie> cookies;
    std::shared_ptr<const Step> previous;

    void replayInto(CookieJar& jar) const
    {
        if (previous)
            previous->replayInto(jar);
        jar.take(url, cookies);
    }
};

CookieTrail CookieTrail::after(const Url& url, const Headers& replyHeaders) const
{
    const QList<QNetworkCookie> cookies = cookiesSetBy(replyHeaders);
    CookieTrail next = *this;
    if (!cookies.isEmpty())
        next.m_last = std::make_shared<const Step>(Step{url, cookies, m_last});
    return next;
}

std::string CookieTrail::headerFor(const Url& url) const
{
    if (!m_last)
        return {};
    CookieJar jar;
    m_last->replayInto(jar);
    return jar.headerFor(url);
}

void CookieTrail::addTo(Request& request) const
{
    if (const std::string cookies = headerFor(request.url); !cookies.empty())
        request.headers.add("Cookie", cookies);
}

} // namespace sitewalk
