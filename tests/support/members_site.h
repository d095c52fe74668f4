#pragma once

#include "support/site.h"

#include <atomic>

namespace sitewalk::test {

// A site whose /members/ lies behind a login form at /login, with a token that is tied to a cookie.
class MembersSite : public Site {
public:
    static constexpr auto password = "tiger lily&ü";

    // signedOut is what a visitor without a session gets for a member's page.
    explicit MembersSite(const Reply& signedOut = redirect("/login?next=members", 302), int viewsPerSession = 1000);

    static QStringList memberPages() { return numbered("/members/", 12); }
    // Gives that reply only to a visitor who is signed in.
    void guard(const QString& target, const Reply& reply);
    bool isSignedIn(const Hit& hit) const;
    // Before the first request.
    void setLandingPage(const QString& target) { m_landingPage = target; }
    void endSessions() { m_viewsLeft = 0; }
    void changePassword() { m_takesPassword = false; }
    qsizetype logins() const;

private:
    Reply answerLogin(const Hit& hit);

    const Reply m_signedOut;
    const int m_viewsPerSession;
    QString m_landingPage = "/members/";
    std::atomic_int m_session = 0;
    std::atomic_int m_viewsLeft = 0;
    std::atomic_bool m_takesPassword = true;
};

} // namespace sitewalk::test
