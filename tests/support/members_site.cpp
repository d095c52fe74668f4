#include "support/members_site.h"

#include <QUrlQuery>

namespace sitewalk::test {

MembersSite::MembersSite(const Reply& signedOut, int viewsPerSession)
    : Site({{"/", page("Home", links({"/members/"}))}}), m_signedOut(signedOut), m_viewsPerSession(viewsPerSession)
{
    route("/login", std::bind_front(&MembersSite::answerLogin, this));
    route("/logout", [this](const Hit& hit) {
        if (isSignedIn(hit))
            endSessions();
        return redirect("/", 302);
    });
    guard("/members/", page("Members", links(memberPages() << "/logout")));
    for (const QString& target : memberPages())
        guard(target, page(target));
}

void MembersSite::guard(const QString& target, const Reply& reply)
{
    route(target, [this, reply](const Hit& hit) {
        if (!isSignedIn(hit))
            return m_signedOut;
        --m_viewsLeft;
        return reply;
    });
}

bool MembersSite::isSignedIn(const Hit& hit) const
{
    return m_viewsLeft > 0 && hit.headers.find("Cookie").value_or("").find("session=key" + std::to_string(m_session) +
                                                                           'z') != std::string::npos;
}

qsizetype MembersSite::logins() const
{
    return std::ranges::count_if(hits(), &Hit::isPost);
}

Reply MembersSite::answerLogin(const Hit& hit)
{
    const QUrlQuery sent(QString::fromLatin1(hit.body).replace('+', "%20"));
    const bool hasToken = sent.queryItemValue("token") == "t0k" &&
                          hit.headers.find("Cookie").value_or("").find("csrf=t0k") != std::string::npos;
    if (hasToken && m_takesPassword && sent.queryItemValue("log") == "ann" &&
        sent.queryItemValue("pwd", QUrl::FullyDecoded) == password) {
        m_viewsLeft = m_viewsPerSession;
        return withHeaders(redirect(m_landingPage, 303),
                           {{"Set-Cookie", "session=key" + std::to_string(++m_session) + "z; Path=/"}});
    }
    const QString error =
        hit.isPost ? "<p class=error>Wrong password " + sent.queryItemValue("pwd") + "</p>" : QString();
    return withHeaders(page("Sign in", error +
                                           "<form method=post><input type=hidden name=token value=t0k><input name=log>"
                                           "<input type=password name=pwd><button>Sign in</button></form>"),
                       {{"Set-Cookie", "csrf=t0k; Path=/"}});
}

} // namespace sitewalk::test
