#include "base/ascii.h"
#include "base/tr.h"
#include "browser/browser.h"
#include "login/sign_in.h"
#include "net/cookie_jar.h"
#include "url/acting_links.h"
#include "url/scope.h"

#include <QJsonArray>

namespace sitewalk {
namespace {

constexpr std::chrono::seconds patienceWithWindow{60};
constexpr std::chrono::milliseconds lookInterval{250};

// The user has to reach the site by the same way as the crawl.
QStringList routingFlags(const Access& access)
{
    QStringList flags;
    if (const auto& proxy = access.routing.proxy)
        flags << QString("--proxy-server=%1://%2:%3")
                     .arg(proxy->isSocks ? "socks5" : "http", proxy->host)
                     .arg(proxy->port);
    QStringList rules;
    for (const auto& [host, address] : access.routing.addressOfHost)
        rules << QString("MAP %1 %2").arg(toQString(host), toQString(address));
    if (!rules.isEmpty())
        flags << "--host-resolver-rules=" + rules.join(", ");
    return flags;
}

QNetworkCookie cookieOfBrowser(const QJsonObject& stored)
{
    QNetworkCookie cookie(stored["name"].toString().toUtf8(), stored["value"].toString().toUtf8());
    cookie.setDomain(stored["domain"].toString());
    cookie.setPath(stored["path"].toString());
    cookie.setSecure(stored["secure"].toBool());
    return cookie;
}

class BrowserSignIn : public SignIn {
public:
    explicit BrowserSignIn(Task task) : m_task(std::move(task))
    {
        m_site.add(m_task.access.site);
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout([this] { m_browser ? look() : openWindow(); });
        m_timer.start(0);
    }

private:
    void openWindow()
    {
        const auto program = findBrowser(m_task.settings.browser);
        if (!program) {
            end(program.error());
            return;
        }
        m_browser.emplace(
            *program, patienceWithWindow,
            [this](const Browser::Death& death) {
                end(m_hasShownPage ? outcome()
                                   : Error{Tr::tr("The browser window could not be opened: %1").arg(death.cause)});
            },
            Browser::Visible{routingFlags(m_task.access)});
        m_browser->send({}, "Target.createTarget", {{"url", m_task.loginPage.toString()}, {"newWindow", true}},
                        [this](const Result<QJsonObject>& opened) {
                            m_hasShownPage = static_cast<bool>(opened);
                            opened ? look() : end(opened.error());
                        });
    }

    // Again and again, because the browser drops its session cookies with its last window.
    void look()
    {
        m_browser->send({}, "Storage.getCookies", {}, [this](const Result<QJsonObject>& stored) {
            m_browser->send({}, "Target.getTargets", {}, [this, stored](const Result<QJsonObject>& targets) {
                if (!stored || !targets || !notePages((*targets)["targetInfos"].toArray())) {
                    end(outcome());
                    return;
                }
                m_cookies = (*stored)["cookies"].toArray();
                m_timer.start(lookInterval);
            });
        });
    }

    // Tells whether there is any.
    bool notePages(const QJsonArray& targets)
    {
        bool hasPage = false;
        for (const auto& entry : targets) {
            const QJsonObject target = entry.toObject();
            if (target["type"] != "page")
                continue;
            hasPage = true;
            const auto url = Url::parse(target["url"].toString().toStdString());
            if (url && m_site.contains(*url) && !actionInUrl(*url))
                m_lastPage = *url;
        }
        return hasPage;
    }

    Result<SignedIn> outcome() const
    {
        SignedIn signedIn{.landingPage = m_lastPage.isEmpty() ? m_task.access.site : m_lastPage};
        for (const auto& stored : m_cookies)
            signedIn.cookies << cookieOfBrowser(stored.toObject());
        CookieJar jar;
        jar.setAllCookies(signedIn.cookies);
        if (jar.headerFor(signedIn.landingPage).empty())
            return Error{Tr::tr(
                "The browser window was closed before the site had set a cookie, so there is no session to take.")};
        return signedIn;
    }

    void end(const Result<SignedIn>& result)
    {
        m_timer.stop();
        if (m_task.done)
            std::exchange(m_task.done, {})(result);
    }

    Task m_task;
    Scope m_site;
    QTimer m_timer;
    QJsonArray m_cookies;
    Url m_lastPage;
    bool m_hasShownPage = false;
    std::optional<Browser> m_browser;
};

} // namespace

std::unique_ptr<SignIn> signInInBrowser(SignIn::Task task)
{
    return std::make_unique<BrowserSignIn>(std::move(task));
}

} // namespace sitewalk
