#include "net/fetcher.h"

#include "base/ascii.h"
#include "model/log_values.h"
#include "net/address_guard.h"
#include "net/manager_exchange.h"
#include "net/session.h"
#include "net/socket_exchange.h"
#include "net/system_proxy.h"
#include "url/host.h"
#include "url/percent.h"

#include <QElapsedTimer>
#include <QHostInfo>

#include <set>

namespace sitewalk {

namespace {

// It is handed only what may be logged of a request.
Fetcher::Done withLogging(const std::string& method, const Url& url, const Fetcher::Done& done)
{
    QElapsedTimer clock;
    clock.start();
    return [method, url, clock, done](Response response) {
        const QString outcome = response.failure ? "failed (" + response.failure->sentence() + ')'
                                                 : QString::number(response.status.value_or(0));
        qCDebug(logNet).noquote() << toQString(method) << url << outcome << clock.elapsed() << "ms";
        done(std::move(response));
    };
}

} // namespace

class Fetcher::Private : public QObject {
public:
    explicit Private(Access access)
        : m_access(std::move(access)),
          m_guard(std::string(m_access.site.host()), std::bind_front(&Private::resolve, this))
    {
    }

    void fetch(Request request, Done done)
    {
        request.url = m_access.standIn.onPreview(std::move(request.url));
        if (toQUrl(request.url).host().isEmpty()) {
            refuse({NoteCode::Unsendable}, done);
            return;
        }
        if (m_access.session && request.isInternal && request.usesSession)
            done = withSession(request, done);
        addSecrets(request);
        const auto route = routeOf(request);
        if (!route)
            refuse({NoteCode::NetworkFailed, route.error().message}, done);
        else if (m_access.allowPrivateAddresses || !route->address.empty())
            send(request, *route, done);
        else
            m_guard.check(std::string(request.url.host()),
                          std::bind_front(&Private::sendIfAllowed, this, request, *route, done));
    }

private:
    void refuse(const Note& cause, const Done& done)
    {
        QMetaObject::invokeMethod(this, [cause, done] { done({.failure = cause}); }, Qt::QueuedConnection);
    }

    void sendIfAllowed(const Request& request, const Route& route, const Done& done,
                       const AddressGuard::Verdict& verdict)
    {
        using Kind = AddressGuard::Verdict::Kind;
        const QString host = toQString(request.url.host());
        // A proxy looks the name up itself, and may know one that this computer does not.
        const bool isProxied = route.proxy.type() != QNetworkProxy::NoProxy;
        // Qt offers HTTP/2 only to a name. No other server has the site's certificate, so none gets a request.
        const bool needsName = request.isInternal && request.url.isHttps() &&
                               (!route.acceptBadCertificate || request.url.host() == m_access.site.host());
        if (verdict.kind == Kind::Private)
            refuse({NoteCode::PrivateAddress, host}, done);
        else if (verdict.kind == Kind::NotFound && !isProxied)
            refuse({NoteCode::HostNotFound, host}, done);
        else if (verdict.kind == Kind::Unguarded || isProxied || needsName || isIpAddress(request.url.host()))
            send(request, route, done);
        else
            sendToFirstReachable(request, route, inOrderToTry(verdict.addresses), done);
    }

    // IPv4 first: where it has no route it fails at once, while a broken IPv6 route just stays silent.
    QList<QHostAddress> inOrderToTry(QList<QHostAddress> addresses) const
    {
        std::ranges::stable_sort(addresses, {}, [this](const QHostAddress& address) {
            return std::pair(m_failuresAt.value(address), address.protocol() != QHostAddress::IPv4Protocol);
        });
        return addresses;
    }

    void sendToFirstReachable(const Request& request, Route route, QList<QHostAddress> addresses, const Done& done)
    {
        const QHostAddress address = addresses.takeFirst();
        route.address =
            (address.protocol() == QHostAddress::IPv6Protocol ? '[' + address.toString() + ']' : address.toString())
                .toStdString();
        send(request, route, [this, request, route, address, addresses, done](Response response) {
            const NoteCode failure = response.status ? NoteCode::None : response.failure.value_or(Note()).code;
            const bool didNotConnect = failure == NoteCode::ConnectionRefused || failure == NoteCode::NetworkFailed;
            if ((didNotConnect || failure == NoteCode::TimedOut) && !addresses.isEmpty())
                ++m_failuresAt[address];
            if (didNotConnect && !addresses.isEmpty() && request.method == "GET")
                sendToFirstReachable(request, route, addresses, done);
            else
                done(std::move(response));
        });
    }

    static void putCookiesFirst(Request& request, const std::string& cookies)
    {
        const auto others = request.headers.find("Cookie");
        if (!cookies.empty())
            request.headers.set("Cookie", others ? cookies + "; " + std::string(*others) : cookies);
    }

    Done withSession(Request& request, const Done& done) const
    {
        const Session::Cookies cookies = m_access.session->cookiesFor(request.url);
        putCookiesFirst(request, cookies.header);
        return [session = m_access.session, url = request.url, signIn = cookies.signIn, done](Response response) {
            session->update(url, response.headers, signIn);
            done(std::move(response));
        };
    }

    void addSecrets(Request& request) const
    {
        if (const std::string login = percentDecoded(request.url.userInfo()); !login.empty())
            request.headers.set(
                "Authorization",
                view("Basic " + toBytes(login.find(':') == std::string::npos ? login + ':' : login).toBase64()));
        if (m_access.secretHeaders.fields().empty() ||
            request.url.origin() != (m_access.secretsAreFor ? *m_access.secretsAreFor : m_access.site).origin())
            return;
        for (const Header& secret : m_access.secretHeaders.fields()) {
            if (secret.name == "Cookie")
                putCookiesFirst(request, secret.value);
            else
                request.headers.set(secret.name, secret.value);
        }
    }

    void resolve(const std::string& host, const std::function<void(const QList<QHostAddress>&)>& answer)
    {
        if (const auto given = m_access.routing.addressOfHost.find(host); given != m_access.routing.addressOfHost.end())
            answer({QHostAddress(toQString(given->second).remove('[').remove(']'))});
        else if (m_access.routing.proxy) // Names are then the proxy's to look up.
            answer({});
        else
            QHostInfo::lookupHost(toQString(host), this, [answer](const QHostInfo& info) { answer(info.addresses()); });
    }

    Result<Route> routeOf(const Request& request)
    {
        const auto proxy = proxyFor(request.url);
        if (!proxy)
            return proxy.error();
        Route route{.proxy = *proxy, .acceptBadCertificate = request.isInternal && m_access.acceptBadCertificate};
        if (const auto given = m_access.routing.addressOfHost.find(request.url.host());
            given != m_access.routing.addressOfHost.end())
            route.address = given->second;
        return route;
    }

    Result<QNetworkProxy> proxyFor(const Url& url)
    {
        if (const auto& proxy = m_access.routing.proxy) {
            return QNetworkProxy(proxy->isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy->host,
                                 proxy->port, m_access.proxyUser.section(':', 0, 0),
                                 m_access.proxyUser.section(':', 1));
        }
        // A host with an address of the user's choosing is reached directly. Asking the system is slow, so the answer
        // is kept.
        if (m_access.routing.addressOfHost.contains(url.host()))
            return QNetworkProxy(QNetworkProxy::NoProxy);
        if (const std::string origin = url.origin(); std::exchange(m_lastProxiedOrigin, origin) != origin)
            m_lastSystemProxy = systemProxyFor(url);
        return m_lastSystemProxy;
    }

    void send(const Request& request, const Route& route, const Done& done)
    {
        // A HEAD gets a connection of its own, which a body sent in error cannot spoil.
        if (request.isHead || request.method != "GET" || !managerSendsExactly(request.url) ||
            m_misreadOrigins.contains(request.url.origin())) {
            fetchOverSocket(request, route, *this, done);
            return;
        }
        ManagerExchange* exchange = takeIdleExchange(request.url);
        exchange->start(request, route, [this, exchange, request, route, done](std::optional<Response> response) {
            m_idle.push_back(exchange);
            if (response) {
                done(std::move(*response));
            } else { // Its other pages will be alike, and should not each be asked for twice.
                m_misreadOrigins.insert(request.url.origin());
                qCDebug(logNet) << "retried" << request.url << "(over a plain socket, as Qt cannot read its reply)";
                send(request, route, done);
            }
        });
    }

    // By preference one that already has a connection to that origin.
    ManagerExchange* takeIdleExchange(const Url& url)
    {
        if (m_idle.empty())
            return m_exchanges.emplace_back(std::make_unique<ManagerExchange>()).get();
        const auto connected = std::ranges::find(m_idle, url.origin(), &ManagerExchange::lastOrigin);
        const auto chosen = connected == m_idle.end() ? m_idle.begin() : connected;
        ManagerExchange* exchange = *chosen;
        m_idle.erase(chosen);
        return exchange;
    }

    Access m_access;
    AddressGuard m_guard;
    std::vector<std::unique_ptr<ManagerExchange>> m_exchanges;
    std::vector<ManagerExchange*> m_idle;
    std::set<std::string> m_misreadOrigins;
    std::string m_lastProxiedOrigin;
    Result<QNetworkProxy> m_lastSystemProxy = QNetworkProxy();
    QHash<QHostAddress, int> m_failuresAt; // Of hosts that have other addresses.
};

Fetcher::Fetcher(Access access) : m_private(std::make_unique<Private>(std::move(access))) {}

Fetcher::~Fetcher() = default;

void Fetcher::fetch(Request request, const Done& done)
{
    if (!logNet().isDebugEnabled()) {
        m_private->fetch(std::move(request), done);
        return;
    }
    const Done logged =
        withLogging(request.isHead ? "HEAD" : request.method,
                    request.hasSecretUrl ? *request.url.withoutUserInfo().resolve("/") : request.url, done);
    m_private->fetch(std::move(request), logged);
}

} // namespace sitewalk
