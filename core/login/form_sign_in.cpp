#include "base/ascii.h"
#include "base/tr.h"
#include "html/sniffing.h"
#include "login/login_form.h"
#include "login/sign_in.h"
#include "model/visit.h"
#include "net/cookie_jar.h"
#include "net/redirect_follower.h"
#include "url/host.h"
#include "url/scope.h"

namespace sitewalk {
namespace {

struct LoginReply {
    Encoding encoding;
    PageForms page;

    static LoginReply of(const Response& response)
    {
        const QByteArray bytes = decodeBody(response, mostBytesOfLoginPage).bytes;
        const Encoding encoding = chooseHtmlEncoding(view(bytes), response.headers.contentType());
        return {encoding, readForms(encoding.toUtf8(view(bytes)))};
    }
};

// After any other redirect, a browser drops the form.
bool asksToSendOn(int status)
{
    return status == 307 || status == 308;
}

Access withoutSession(Access access)
{
    access.session.reset();
    return access;
}

class FormSignIn : public SignIn {
public:
    explicit FormSignIn(Task task) : m_task(std::move(task)), m_fetcher(withoutSession(m_task.access))
    {
        m_trusted.add(m_task.loginPage);
        m_trusted.add(m_task.access.secretsAreFor.value_or(m_task.access.site));
        follow(m_task.loginPage, std::bind_front(&FormSignIn::submit, this));
    }

private:
    void follow(const Url& url, const RedirectFollower::Done& done)
    {
        const auto mayFollow = [this](const Url& target, const auto& answer) {
            answer(m_trusted.contains(target) ||
                   (!isIpAddress(target.host()) &&
                    registrableDomain(target.host()) == registrableDomain(m_task.loginPage.host())));
        };
        const auto redirected = [this](int status) { m_isPosting = m_isPosting && asksToSendOn(status); };
        fetchFollowingRedirects(url, {std::bind_front(&FormSignIn::send, this), done, mayFollow, redirected});
    }

    void send(const Url& url, const CookieTrail&, const Fetcher::Done& answered)
    {
        Request request{.url = url,
                        .headers = m_task.headers,
                        .timeout = m_task.settings.timeout,
                        .maxBodyBytes = mostBytesOfLoginPage,
                        .isInternal = m_trusted.contains(url),
                        .hasSecretUrl = !m_form.action.isEmpty() && !url.query().empty()}; // It may hold a ticket.
        if (const std::string cookies = m_jar.headerFor(url); !cookies.empty())
            request.headers.set("Cookie", cookies);
        if (m_isPosting) {
            if (const Status allowed = checkReceiver(url); !allowed) {
                m_task.done(allowed.error());
                return;
            }
            request.method = "POST";
            request.payload = m_form.body;
            request.headers.set("Content-Type", "application/x-www-form-urlencoded");
            request.headers.set("Origin", m_formPage.origin());
            request.headers.set("Referer", m_formPage.withoutUserInfo().text());
        }
        m_fetcher.fetch(std::move(request), [this, url, answered](Response response) {
            m_jar.take(url, cookiesSetBy(response.headers));
            answered(std::move(response));
        });
    }

    Status checkReceiver(const Url& url) const
    {
        if (!m_trusted.contains(url))
            return needsBrowser(
                Tr::tr("The login form would send the password to another host, %1, so it was not sent.")
                    .arg(toQString(url.hostAndPort())));
        if (!url.isHttps() && (m_task.loginPage.isHttps() || m_formPage.isHttps()))
            return Error{Tr::tr("The login form would send the password unencrypted, to %1, so it was not sent.")
                             .arg(toQString(url.origin()))};
        return {};
    }

    Result<FilledForm> formIn(const Url& url, const Response& response)
    {
        if (const auto target = redirectLocation(response, url); target && !m_trusted.contains(target->url))
            return needsBrowser(Tr::tr("The login page leads to another site, %1, as single sign-on does.")
                                    .arg(toQString(target->url.hostAndPort())));
        // Many sites show the form with a 401 or a 403.
        const LoginReply reply = LoginReply::of(response);
        if (response.failure || (!isSuccess(response.status.value_or(0)) && !reply.page.hasPasswordBox))
            return Error{
                Tr::tr("The login page %1 could not be loaded: %2.").arg(url.toString(), describeOutcome(response))};
        m_standingMessage = reply.page.errorMessage;
        return fillLoginForm(reply.page, url, reply.encoding, m_task.access.login.fields);
    }

    void submit(const Url& url, const Response& response)
    {
        const auto form = formIn(url, response);
        if (!form) {
            m_task.done(form.error());
            return;
        }
        m_form = *form;
        m_form.action = m_task.access.standIn.onPreview(m_form.action);
        m_formPage = url;
        m_cookiesOfForm = m_jar.allCookies();
        m_isPosting = true;
        follow(m_form.action, [this](const Url& last, const Response& reply) { m_task.done(outcomeOf(last, reply)); });
    }

    Result<SignedIn> outcomeOf(const Url& url, const Response& response) const
    {
        const PageState state = PageState::of(url, response);
        if (const auto target = redirectLocation(response, url); target && m_isPosting && asksToSendOn(state.status)) {
            if (const Status allowed = checkReceiver(target->url); !allowed)
                return allowed.error();
        }
        // A page that a redirect leads to may be missing or failing, though the sign-in has worked.
        if (m_isPosting && !state.isTelling())
            return Error{Tr::tr("The login form could not be sent: %1.").arg(describeOutcome(response))};
        const PageForms page = LoginReply::of(response).page;
        const bool showsFormAgain = hasPasswordField(page, m_form.passwordField) && !state.offersSignOut;
        if (showsFormAgain || (m_isPosting && state.status >= 400))
            return refusal(page, showsFormAgain ? Tr::tr("It showed the login form again.")
                                                : Tr::tr("It returned %1").arg(state.status) + '.');
        if (asksForSecondFactor(page))
            return needsBrowser(Tr::tr("The site asks for a second factor, such as a code."));
        // What answers the form itself says nothing of what its URL shows when it is fetched.
        SignedIn signedIn{m_jar.allCookies(), url, m_isPosting ? std::nullopt : std::optional(state)};
        if (!hasNewCookie() || (!page.errorMessage.empty() && page.errorMessage != m_standingMessage))
            signedIn.likelyRefusal =
                refusal(page, Tr::tr("It set no cookie, and its pages look as they do when signed out."));
        return signedIn;
    }

    bool hasNewCookie() const
    {
        return std::ranges::any_of(m_jar.allCookies(), [this](const QNetworkCookie& cookie) {
            return std::ranges::none_of(m_cookiesOfForm, [&](const QNetworkCookie& old) {
                return old.hasSameIdentifier(cookie) && old.value() == cookie.value();
            });
        });
    }

    Error refusal(const PageForms& page, const QString& sign) const
    {
        QString said = page.errorMessage == m_standingMessage ? QString() : toQString(page.errorMessage);
        for (const QString& field : m_task.access.login.fields) {
            if (const QString value = field.section('=', 1); value.size() > 2)
                said.replace(value, "…");
        }
        return {Tr::tr("The site refused the login. %1 The password was tried once.")
                    .arg(said.isEmpty() ? sign : Tr::tr("It says: “%1”").arg(said)),
                Error::Kind::LoginRefused};
    }

    const Task m_task;
    Scope m_trusted; // The hosts that the user has named.
    CookieJar m_jar;
    Url m_formPage;
    FilledForm m_form;
    QList<QNetworkCookie> m_cookiesOfForm;
    std::string m_standingMessage; // Such as "JavaScript is off", which the form shows anyway.
    bool m_isPosting = false;
    Fetcher m_fetcher;
};

} // namespace

std::unique_ptr<SignIn> signInWithForm(SignIn::Task task)
{
    return std::make_unique<FormSignIn>(std::move(task));
}

} // namespace sitewalk
