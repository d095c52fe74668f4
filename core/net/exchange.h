#pragma once

#include "base/ascii.h"
#include "net/message.h"

#include <QNetworkProxy>

#include <functional>

// What the two ways of sending a request share.
namespace sitewalk {

using ResponseHandler = std::function<void(Response)>;

struct Route {
    std::string address; // To connect to in place of the host, as URLs write it. Usually empty.
    QNetworkProxy proxy;
    bool acceptBadCertificate = false;

    // A proxy tunnels only https. For http it reads the request, and sends it on.
    bool isRelayed(const Url& url) const { return proxy.type() == QNetworkProxy::HttpProxy && !url.isHttps(); }
};

// The request's own, and the login of a proxy that relays it. Qt would not answer the proxy's demand for one, since it
// is told to keep no credentials.
inline Headers headersToSend(const Request& request, const Route& route)
{
    Headers headers = request.headers;
    if (route.isRelayed(request.url) && !route.proxy.user().isEmpty())
        headers.set("Proxy-Authorization",
                    view("Basic " + (route.proxy.user() + ':' + route.proxy.password()).toUtf8().toBase64()));
    return headers;
}

inline Note proxyNote(const Route& route)
{
    return {NoteCode::ProxyUnreachable, route.proxy.hostName() + ':' + QString::number(route.proxy.port())};
}

inline Note timeoutNote(const Request& request)
{
    return {NoteCode::TimedOut, QString::number(request.timeout.count())};
}

} // namespace sitewalk
