#include "net/manager_exchange.h"

#include "base/ascii.h"
#include "url/host.h"

#include <QLibraryInfo>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslError>

namespace sitewalk {
namespace {

// Told that there is no proxy, Qt reads the headers of plain HTTP with a system call for each byte. Told to use the
// application's proxy, which is none, it connects just as directly but reads through a buffer.
class DirectButBuffered : public QNetworkProxyFactory {
public:
    DirectButBuffered() { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); }

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery&) override
    {
        QNetworkProxy ofApplication(QNetworkProxy::DefaultProxy);
        ofApplication.setCapabilities(QNetworkProxy::TunnelingCapability);
        return {ofApplication};
    }
};

QNetworkRequest toNetworkRequest(const Request& request, const Route& route)
{
    QUrl url = toQUrl(request.url);
    QNetworkRequest result;
    result.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    result.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::AuthenticationReuseAttribute, QNetworkRequest::Manual);
    if (!route.address.empty()) {
        result.setPeerVerifyName(toQString(request.url.host()));
        result.setRawHeader("Host", toBytes(request.url.hostAndPort()));
        url.setHost(toQString(withoutBrackets(route.address)));
    }
    const Headers headers = headersToSend(request, route);
    for (const Header& field : headers.fields())
        result.setRawHeader(toBytes(field.name), toBytes(field.value));
    // Or each external host would leave a socket open, and Qt would keep 13 kB for each request to it for two minutes.
    if (!request.isInternal) {
        result.setRawHeader("Connection", "close");
        result.setAttribute(QNetworkRequest::ConnectionCacheExpiryTimeoutSecondsAttribute, 0);
    }
    // Over HTTP/2, Qt sends neither of those two headers.
    result.setAttribute(QNetworkRequest::Http2AllowedAttribute, request.isInternal && !result.hasRawHeader("Host"));
    result.setUrl(url);
    return result;
}

Headers headersOfReply(const QNetworkReply& reply)
{
    Headers headers;
    for (const auto& [name, value] : reply.rawHeaderPairs()) {
        for (const QByteArray& line : value.split('\n')) // How Qt joins Set-Cookie fields.
            headers.add(view(name), view(line));
    }
    return headers;
}

// Qt joins repeated fields with commas. "googlebot: noindex, nofollow" may then have been one field, all for that
// bot, or two, of which the second is for every bot.
bool hidesBotScope(std::string_view robotsTag)
{
    static const QRegularExpression botThenMore("(?:^|,)\\s*(?!max-|unavailable_after)[a-z][\\w-]*\\s*:.*,",
                                                QRegularExpression::CaseInsensitiveOption);
    return !robotsTag.empty() && botThenMore.match(toQString(robotsTag)).hasMatch();
}

// Over HTTP/2, Qt 6.9 never finishes a reply that asks for a Windows login.
bool asksForWindowsLogin(int status, const Headers& headers)
{
    const std::string_view demand =
        headers.find(status == 407 ? "Proxy-Authenticate" : "WWW-Authenticate").value_or("");
    return (status == 401 || status == 407) && (demand.starts_with("Negotiate") || demand.starts_with("NTLM"));
}

} // namespace

QUrl toQUrl(const Url& url)
{
    return QUrl::fromEncoded(toBytes(url.origin().append(url.pathAndQuery())));
}

bool managerSendsExactly(const Url& url)
{
    const QByteArray sent = toQUrl(url).toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    return view(sent) == url.pathAndQuery() && !url.path().starts_with("//"); // It would drop one of the slashes.
}

ManagerExchange::ManagerExchange()
{
    // Qt's own transfer timeout restarts with every byte, so a dripping server would never trip it.
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { end(m_builder->failed(m_timeoutNote)); });
}

ManagerExchange::~ManagerExchange()
{
    if (m_reply) {
        m_reply->disconnect(this);
        m_reply->abort();
    }
}

void ManagerExchange::start(const Request& request, const Route& route, Done done)
{
    if (std::exchange(m_connectionIsSuspect, false))
        m_manager.clearConnectionCache();
    m_done = std::move(done);
    m_builder.emplace(request);
    m_timeoutNote = timeoutNote(request);
    m_proxyNote = proxyNote(route);
    m_isRelayed = route.isRelayed(request.url);
    m_certificateProblem.clear();
    m_lastOrigin = request.url.origin();
    m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(request.timeout));

    if (route.proxy.type() != QNetworkProxy::NoProxy)
        m_manager.setProxy(route.proxy);
    else if (!m_manager.proxyFactory())
        m_manager.setProxyFactory(new DirectButBuffered);
    m_reply = m_manager.get(toNetworkRequest(request, route));
    m_wasSent = false;
    connect(m_reply, &QNetworkReply::requestSent, this, [this] { m_wasSent = true; });
    connect(m_reply, &QNetworkReply::metaDataChanged, this, &ManagerExchange::readAvailable);
    connect(m_reply, &QNetworkReply::readyRead, this, &ManagerExchange::readAvailable);
    connect(m_reply, &QNetworkReply::finished, this, &ManagerExchange::onFinished);
    connect(m_reply, &QNetworkReply::sslErrors, this,
            [this, accept = route.acceptBadCertificate](const QList<QSslError>& errors) {
                if (accept)
                    m_reply->ignoreSslErrors();
                else
                    m_certificateProblem = errors.value(0).errorString();
            });
}

void ManagerExchange::readAvailable()
{
    if (!m_builder->hasHead()) {
        const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const bool http2 = m_reply->attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
        if (status == 0 || (status < 200 && http2))
            return;
        Headers headers = headersOfReply(*m_reply);
        if (isMisread(status, headers)) {
            end(std::nullopt);
            return;
        }
        // Qt 6.4 does finish it, and prints a complaint if it is ended early.
        const bool wouldHang =
            http2 && asksForWindowsLogin(status, headers) && QLibraryInfo::version() >= QVersionNumber(6, 5);
        if (!m_builder->setHead(status, std::move(headers), http2) || wouldHang) {
            end(m_builder->abandoned());
            return;
        }
    }
    if (m_reply->bytesAvailable() > 0 && !m_builder->addBody(m_reply->readAll()))
        end(m_builder->abandoned());
}

// Over HTTP/1.1 Qt takes a 102 or 103 for the answer, and hands the real one to the next request. It drops all the
// headers if it dislikes one, or if there are over 100.
bool ManagerExchange::isMisread(int status, const Headers& headers) const
{
    return status < 200 || headers.fields().empty() || hidesBotScope(headers.find("X-Robots-Tag").value_or(""));
}

void ManagerExchange::onFinished()
{
    readAvailable();
    if (!m_reply)
        return;
    const auto error = m_reply->error();
    // HTTP_1_1_REQUIRED (RFC 9113, 7) has no code of its own in Qt.
    if (error == QNetworkReply::ProtocolFailure && !m_builder->hasHead() &&
        m_reply->errorString().contains("HTTP/1.1")) {
        end(std::nullopt);
        return;
    }
    // Qt also sets an error for a 4xx or 5xx status. The codes of those begin with the proxy's demand for a login, and
    // it gives some of them to an HTTP/2 stream that is reset.
    const bool isOfStatus = error >= QNetworkReply::ProxyAuthenticationRequiredError &&
                            error != QNetworkReply::ProtocolFailure &&
                            m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() >= 400;
    const bool transportFailed = error != QNetworkReply::NoError && !isOfStatus;
    if (transportFailed || !m_builder->hasHead())
        end(m_builder->failed(causeOfFailure()));
    else // Now and then Qt reports no error when the connection closes in the middle of a body.
        end(m_builder->lacksBytes() ? m_builder->failed({NoteCode::BodyCutShort}) : m_builder->completed());
}

Note ManagerExchange::causeOfFailure() const
{
    switch (m_reply->error()) {
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyConnectionRefusedError:
        return m_proxyNote;
    case QNetworkReply::HostNotFoundError:
        return m_isRelayed ? m_proxyNote : Note{NoteCode::HostNotFound, m_reply->url().host()};
    case QNetworkReply::ConnectionRefusedError:
        return m_isRelayed ? m_proxyNote : Note{NoteCode::ConnectionRefused};
    case QNetworkReply::RemoteHostClosedError:
        if (!m_wasSent && m_lastOrigin.starts_with("https"))
            return {NoteCode::TlsFailed, m_reply->errorString()};
        return {m_builder->hasHead() ? NoteCode::BodyCutShort : NoteCode::ConnectionClosed};
    case QNetworkReply::SslHandshakeFailedError:
        if (!m_certificateProblem.isEmpty())
            return {NoteCode::BadCertificate, m_certificateProblem};
        return {NoteCode::TlsFailed, m_reply->errorString()};
    case QNetworkReply::NoError:
    case QNetworkReply::ProtocolFailure:
        return {NoteCode::MalformedReply};
    default:
        return m_builder->hasHead() && m_reply->error() >= QNetworkReply::ContentAccessDenied
                   ? Note{NoteCode::BodyCutShort}
                   : Note{NoteCode::NetworkFailed, m_reply->errorString()};
    }
}

void ManagerExchange::end(std::optional<Response> response)
{
    m_deadline.stop();
    // The connection may yet deliver this reply to the next request.
    m_connectionIsSuspect = !response || response->failure;
    QNetworkReply* reply = std::exchange(m_reply, nullptr);
    reply->disconnect(this);
    if (!reply->isFinished())
        reply->abort();
    reply->deleteLater();
    // Queued, because the next request must not start from inside this reply's signal.
    QMetaObject::invokeMethod(
        this, [done = std::move(m_done), ended = std::move(response)]() mutable { done(std::move(ended)); },
        Qt::QueuedConnection);
}

} // namespace sitewalk
