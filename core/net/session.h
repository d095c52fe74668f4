#pragma once

#include "base/result.h"
#include "net/cookie_jar.h"

#include <mutex>

namespace sitewalk {

// The cookies of a sign-in, in memory only. The window's crawls and single requests share one, on their own threads.
class Session {
public:
    // The landing page is where signing in led.
    void begin(const QList<QNetworkCookie>& cookies, const Url& landingPage);
    // Empty before the first sign-in.
    Url landingPage() const;

    // A password that the site has refused is not sent again, or the account might be locked.
    void noteRefusal(const Error& refusal);
    std::optional<Error> refusal() const;

    struct Cookies {
        std::string header;
        int signIn = 0; // Which one they are from.
    };
    Cookies cookiesFor(const Url& url) const;
    // Takes the new values of the session's own cookies, for sites that change them as they go.
    void update(const Url& url, const Headers& replyHeaders, int signIn);

private:
    mutable std::mutex m_mutex;
    QList<QNetworkCookie> m_cookies;
    Url m_landingPage;
    std::optional<Error> m_refusal;
    int m_signIns = 0;
};

} // namespace sitewalk
