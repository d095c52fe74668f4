#include "settings/routing.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "url/host.h"
#include "url/typed_address.h"
#include "url/url.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

Result<Routing::Proxy> parseProxy(const QString& text)
{
    if (text.contains('@')) // Not repeated in the message, which may end up in a log.
        return Error{Tr::tr(
            "Give the proxy's name and password with the credentials (--proxy-user): settings are stored in the project.")};
    static const QRegularExpression form("^(?:(http|socks5h?)://)?([^/]+:\\d+)/?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(text);
    const auto url = match.hasMatch() ? Url::parse("http://" + match.captured(2).toStdString()) : std::nullopt;
    if (!url)
        return Error{Tr::tr("The proxy “%1” should look like http://proxy:3128 or socks5://proxy:1080.").arg(text)};
    return Routing::Proxy{match.captured(1).startsWith("socks", Qt::CaseInsensitive),
                          toQString(withoutBrackets(url->host())), url->port()};
}

} // namespace

Result<Routing> Routing::of(const Settings& settings)
{
    Routing routing;
    if (!settings.proxy.trimmed().isEmpty()) {
        const auto proxy = parseProxy(settings.proxy.trimmed());
        if (!proxy)
            return proxy.error();
        routing.proxy = *proxy;
    }
    // curl's HOST:PORT:ADDRESS is understood too, and holds for every port.
    static const QRegularExpression form(
        "^([^=:\\s]+)(?:\\s*=\\s*|:\\d+:|:)\\[?([0-9a-fA-F]*:[0-9a-fA-F:.]+|\\d+\\.\\d+\\.\\d+\\.\\d+)\\]?$");
    for (const QString& entry : settings.resolve) {
        const auto match = form.match(entry);
        const QString written = match.captured(2);
        const auto host = canonicalHost(match.captured(1).toStdString());
        const auto address = canonicalHost((written.contains(':') ? '[' + written + ']' : written).toStdString());
        if (!host || !address)
            return Error{Tr::tr("“%1” should give a host and an IP address, as in example.com=192.0.2.7.")
                             .arg(withoutPassword(entry))};
        routing.addressOfHost[*host] = *address;
    }
    return routing;
}

} // namespace sitewalk
