#include "net/manager_exchange.h"

#include "base/ascii.h"
#include "url/percent.h"

#include <QNetworkReply>
#include <QSslError>

namespace sitewalk {
namespace {

QUrl toQUrl(const Url& url)
{
    std::string text(url.text(), 0, url.text().size() - url.pathAndQuery().size());
    if (url.path().starts_with("//")) // Or Qt drops one of the slashes.
        text += "/.";
    for (std::string_view rest = url.pathAndQuery(); !rest.empty(); rest.remove_prefix(1)) {
        // One lone "%" would make Qt escape every "%" of that component.
        text += rest.front() == '%' && !startsWithEscape(rest) ? std::string_view("%25") : rest.substr(0, 1);
    }
    return QUrl::fromEncoded(toBytes(text));
}

QNetworkRequest toNetworkRequest(const Request& request)
{
    QNetworkRequest result(toQUrl(request.url));
    result.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    result.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::AuthenticationReuseAttribute, QNetworkRequest::Manual);
    for (const Header& field : request.headers.fields())
        result.setRawHeader(toBytes(field.name), toBytes(field.value));
    if (!request.keepConnection) {
        result.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        result.setRawHeader("Connection", "close");
    }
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

} // namespace

ManagerExchange::ManagerExchange()
{
    // Qt's own transfer timeout restarts with every byte, so a dripping server would never trip it.
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { end(m_builder->failed({NoteCode::TimedOut, QString::number(m_timeout.count())})); });
}

ManagerExchange::~ManagerExchange()
{
    if (m_reply) {
        m_reply->disconnect(this);
        m_reply->abort();
    }
}

void ManagerExchange::start(const Request& request, Done done)
{
    if (std::exchange(m_connectionIsSuspect, false))
        m_manager.clearConnectionCache();
    m_done = std::move(done);
    m_builder.emplace(request);
    m_timeout = request.timeout;
    m_certificateProblem.clear();
    m_lastOrigin = request.url.origin();
    m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(request.timeout));

    m_reply = m_manager.get(toNetworkRequest(request));
    const auto read = [this] {
        if (!readAvailable())
            end(m_builder->abandoned());
    };
    connect(m_reply, &QNetworkReply::metaDataChanged, this, read);
    connect(m_reply, &QNetworkReply::readyRead, this, read);
    connect(m_reply, &QNetworkReply::finished, this, &ManagerExchange::onFinished);
    connect(m_reply, &QNetworkReply::sslErrors, this,
            [this](const QList<QSslError>& errors) { m_certificateProblem = errors.value(0).errorString(); });
}

bool ManagerExchange::readAvailable()
{
    if (!m_builder->hasHead()) {
        const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status < 200)
            return true;
        if (!m_builder->setHead(status, headersOfReply(*m_reply),
                                m_reply->attribute(QNetworkRequest::Http2WasUsedAttribute).toBool()))
            return false;
    }
    return m_reply->bytesAvailable() == 0 || m_builder->addBody(m_reply->readAll());
}

void ManagerExchange::onFinished()
{
    // Qt also sets an error for a 4xx or 5xx status; those codes lie between the proxy's and the protocol's, and after.
    const auto error = m_reply->error();
    const bool transportFailed =
        (error != QNetworkReply::NoError && error < QNetworkReply::ProxyAuthenticationRequiredError) ||
        error == QNetworkReply::ProtocolFailure;
    if (!readAvailable())
        end(m_builder->abandoned());
    else if (m_builder->hasHead() && !transportFailed)
        end(m_builder->completed());
    else
        end(m_builder->failed(causeOfFailure()));
}

Note ManagerExchange::causeOfFailure() const
{
    if (!m_reply->request().url().isValid() || m_reply->request().url().host().isEmpty())
        return {NoteCode::Unsendable};
    switch (m_reply->error()) {
    case QNetworkReply::HostNotFoundError:
        return {NoteCode::HostNotFound, m_reply->url().host()};
    case QNetworkReply::ConnectionRefusedError:
        return {NoteCode::ConnectionRefused};
    case QNetworkReply::RemoteHostClosedError:
        return {m_builder->hasHead() ? NoteCode::BodyCutShort : NoteCode::ConnectionClosed};
    case QNetworkReply::SslHandshakeFailedError:
        if (!m_certificateProblem.isEmpty())
            return {NoteCode::BadCertificate, m_certificateProblem};
        return {NoteCode::TlsFailed, m_reply->errorString()};
    case QNetworkReply::NoError:
    case QNetworkReply::ProtocolFailure:
        return {NoteCode::MalformedReply};
    default:
        return {NoteCode::NetworkFailed, m_reply->errorString()};
    }
}

void ManagerExchange::end(Response response)
{
    m_deadline.stop();
    // After a failure the connection may still deliver this reply to the next request.
    m_connectionIsSuspect = response.failure.has_value();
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
