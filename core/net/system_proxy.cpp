#include "net/system_proxy.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "net/manager_exchange.h"
#include "settings/routing.h"
#include "url/host.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace sitewalk {

namespace {

bool isThisComputer(const Url& url)
{
    return url.host() == "localhost" || QHostAddress(toQString(withoutBrackets(url.host()))).isLoopback();
}

// An entry of no_proxy: a host with its subdomains and perhaps a port, an address, or a subnet.
bool exempts(QString entry, const Url& url)
{
    const QString host = toQString(withoutBrackets(url.host()));
    if (entry == "*")
        return true;
    if (entry.contains('/'))
        return QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(entry));
    static const QRegularExpression decoration(R"(^\*?\.|[\[\]])");
    entry.remove(decoration);
    const QStringList names{host, host + ':' + QString::number(url.port())};
    return std::ranges::any_of(
        names, [&](const QString& name) { return ('.' + name).endsWith('.' + entry, Qt::CaseInsensitive); });
}

Result<QNetworkProxy> parseProxyVariable(const QString& name, const QString& value)
{
    const QUrl url(value.contains("://") ? value : "http://" + value);
    const bool isSocks = QStringList{"socks", "socks5", "socks5h"}.contains(url.scheme());
    // The value may hold a password, so it is not repeated.
    if (!url.isValid() || url.host().isEmpty() || url.path().size() > 1 || url.hasFragment() || url.hasQuery() ||
        (!isSocks && url.scheme() != "http"))
        return Error{
            Tr::tr("The proxy in the environment variable %1 cannot be used. It should look like http://proxy:3128 "
                   "or socks5://proxy:1080.")
                .arg(name)};
    constexpr int usualPort = 1080;
    return QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         url.port(usualPort), url.userName(), url.password());
}

} // namespace

Result<std::optional<QNetworkProxy>> proxyFromEnvironment(const Url& url, const QProcessEnvironment& environment)
{
    // Unlike curl, and as Qt does, http_proxy serves https too if nothing else does.
    const QStringList names =
        (url.isHttps() ? QStringList{"https_proxy", "HTTPS_PROXY"} : QStringList{"http_proxy", "HTTP_PROXY"}) +
        QStringList{"all_proxy", "ALL_PROXY", "http_proxy", "HTTP_PROXY"};
    const auto name =
        std::ranges::find_if(names, [&](const QString& one) { return !environment.value(one).trimmed().isEmpty(); });
    if (name == names.end())
        return std::optional<QNetworkProxy>();
    static const QRegularExpression separator("[,\\s]+");
    const QStringList exemptions =
        environment.value("no_proxy", environment.value("NO_PROXY")).split(separator, Qt::SkipEmptyParts);
    if (std::ranges::any_of(exemptions, [&](const QString& entry) { return exempts(entry, url); }))
        return std::optional(QNetworkProxy(QNetworkProxy::NoProxy));
    const auto proxy = parseProxyVariable(*name, environment.value(*name).trimmed());
    return proxy ? Result<std::optional<QNetworkProxy>>(*proxy) : proxy.error();
}

Result<QNetworkProxy> systemProxyFor(const Url& url)
{
    if (isThisComputer(url))
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const auto named = proxyFromEnvironment(url, QProcessEnvironment::systemEnvironment());
    if (!named)
        return named.error();
    return *named ? **named
                  : QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(toQUrl(url)))
                        .value(0, QNetworkProxy::NoProxy);
}

QStringList hostsBypassingSystemProxy(const Settings& settings, const Url& start)
{
    const auto routing = Routing::of(settings);
    if (!routing || routing->proxy)
        return {};
    QStringList hosts;
    for (const auto& [host, address] : routing->addressOfHost) {
        const auto url = start.resolve("//" + host);
        if (const auto proxy = url ? systemProxyFor(*url) : Error(); proxy && proxy->type() != QNetworkProxy::NoProxy)
            hosts << toQString(host);
    }
    return hosts;
}

Status checkSystemProxy(const Settings& settings, const Url& start)
{
    const auto check = [](const Url& url) {
        const auto proxy = proxyFromEnvironment(url, QProcessEnvironment::systemEnvironment());
        return proxy ? Status() : proxy.error();
    };
    if (!settings.proxy.trimmed().isEmpty())
        return {};
    // External links would all look broken.
    for (const char* external : {"http://external.invalid/", "https://external.invalid/"}) {
        if (Status usable = settings.checkExternal ? check(*Url::parse(external)) : Status(); !usable)
            return usable;
    }
    return isThisComputer(start) ? Status() : check(start);
}

} // namespace sitewalk
