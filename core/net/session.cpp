#include "net/session.h"

#include "base/ascii.h"
#include "url/acting_links.h"

#include <QDateTime>
#include <QRegularExpression>

namespace sitewalk {
namespace {

// Admission skips sign-out links, but a list, a sitemap, an <img> or a script can lead to one too.
bool wouldEndSession(const Url& url)
{
    static const QRegularExpression staticFile(R"(\.(?:png|gif|jpe?g|webp|avif|svg|ico|css|m?js)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return signsOut(url, {}) && !staticFile.match(toQString(url.path())).hasMatch();
}

} // namespace

void Session::begin(const QList<QNetworkCookie>& cookies, const Url& landingPage)
{
    const std::scoped_lock lock(m_mutex);
    m_cookies = cookies;
    m_landingPage = landingPage;
    ++m_signIns;
}

Url Session::landingPage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_landingPage;
}

void Session::noteRefusal(const Error& refusal)
{
    const std::scoped_lock lock(m_mutex);
    m_refusal = refusal;
}

std::optional<Error> Session::refusal() const
{
    const std::scoped_lock lock(m_mutex);
    return m_refusal;
}

Session::Cookies Session::cookiesFor(const Url& url) const
{
    const std::scoped_lock lock(m_mutex);
    if ((m_landingPage.isHttps() && !url.isHttps()) || wouldEndSession(url))
        return {};
    CookieJar jar;
    jar.setAllCookies(m_cookies);
    return {jar.headerFor(url), m_signIns};
}

void Session::update(const Url& url, const Headers& replyHeaders, int signIn)
{
    QList<QNetworkCookie> changed = cookiesSetBy(replyHeaders);
    const std::scoped_lock lock(m_mutex);
    // Other cookies, such as a language or a cart, would make a page depend on those fetched before it. A login page
    // often deletes the session's, though the server still honours them.
    changed.removeIf([this](const QNetworkCookie& cookie) {
        const bool isDeleted = cookie.value().trimmed().isEmpty() ||
                               (!cookie.isSessionCookie() && cookie.expirationDate() < QDateTime::currentDateTimeUtc());
        return isDeleted || std::ranges::find(m_cookies, cookie.name(), &QNetworkCookie::name) == m_cookies.end();
    });
    if (changed.isEmpty() || signIn != m_signIns)
        return;
    CookieJar jar;
    jar.setAllCookies(m_cookies);
    jar.take(url, changed);
    m_cookies = jar.allCookies();
}

} // namespace sitewalk
