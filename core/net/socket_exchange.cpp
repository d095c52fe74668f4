#include "net/socket_exchange.h"

#include "base/ascii.h"
#include "net/reply_reader.h"
#include "url/host.h"

#include <QSslSocket>
#include <QTimer>

namespace sitewalk {
namespace {

class SocketExchange : public QObject {
public:
    SocketExchange(const Request& request, const Route& route, QObject& owner, ResponseHandler done)
        : QObject(&owner),
          m_reader(request),
          m_proxyNote(proxyNote(route)),
          m_isRelayed(route.isRelayed(request.url)),
          m_done(std::move(done))
    {
        connect(&m_socket, &QSslSocket::readyRead, this, &SocketExchange::readAvailable);
        connect(&m_socket, &QSslSocket::errorOccurred, this, &SocketExchange::onError);
        connect(&m_socket, &QSslSocket::sslErrors, this,
                [this, accept = route.acceptBadCertificate](const QList<QSslError>& errors) {
                    if (accept)
                        m_socket.ignoreSslErrors();
                    else
                        end(m_reader.fail({NoteCode::BadCertificate, errors.value(0).errorString()}));
                });
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(request.timeout), this,
                           [this, note = timeoutNote(request)] { end(m_reader.fail(note)); });
        send(request, route);
    }

    ~SocketExchange() override { m_socket.disconnect(this); }
    Q_DISABLE_COPY_MOVE(SocketExchange)

private:
    void send(const Request& request, const Route& route)
    {
        const Url& url = request.url;
        Headers headers{{"Host", std::string(url.hostAndPort())}, {"Connection", "close"}};
        const Headers given = headersToSend(request, route);
        for (const Header& field : given.fields())
            headers.set(field.name, field.value);
        std::string target(url.pathAndQuery());
        const QString host = toQString(withoutBrackets(route.address.empty() ? url.host() : route.address));
        m_socket.setProxy(route.proxy);
        if (url.isHttps()) {
            m_socket.connectToHostEncrypted(host, url.port(), toQString(withoutBrackets(url.host())));
        } else if (route.isRelayed(url)) {
            target.insert(0, route.address.empty() ? url.origin()
                                                   : "http://" + route.address + ':' + std::to_string(url.port()));
            m_socket.setProxy(QNetworkProxy::NoProxy);
            m_socket.connectToHost(route.proxy.hostName(), route.proxy.port());
        } else {
            m_socket.connectToHost(host, url.port());
        }
        if (request.method != "GET")
            headers.set("Content-Length", std::to_string(request.payload.size()));
        const QByteArray message =
            toBytes((request.isHead ? "HEAD" : request.method) + ' ' + target + " HTTP/1.1\n" + headers.toText() + '\n')
                .replace("\n", "\r\n") +
            request.payload;
        connect(&m_socket, url.isHttps() ? &QSslSocket::encrypted : &QSslSocket::connected, this, [this, message] {
            m_certificate = {m_socket.peerCertificate().effectiveDate(), m_socket.peerCertificate().expiryDate()};
            m_socket.write(message);
        });
    }

    void readAvailable()
    {
        if (!m_done)
            return;
        if (auto response = m_reader.feed(view(m_socket.readAll())))
            end(std::move(*response));
    }

    void onError(QAbstractSocket::SocketError error)
    {
        if (m_socket.bytesAvailable() > 0)
            readAvailable();
        if (!m_done)
            return;
        const bool didNotConnect =
            error == QAbstractSocket::HostNotFoundError || error == QAbstractSocket::ConnectionRefusedError;
        if (error == QAbstractSocket::RemoteHostClosedError)
            end(m_reader.connectionEnded());
        else if (error == QAbstractSocket::ProxyNotFoundError ||
                 error == QAbstractSocket::ProxyConnectionRefusedError || (m_isRelayed && didNotConnect))
            end(m_reader.fail(m_proxyNote));
        else if (error == QAbstractSocket::HostNotFoundError)
            end(m_reader.fail({NoteCode::HostNotFound, m_socket.peerName()}));
        else if (error == QAbstractSocket::ConnectionRefusedError)
            end(m_reader.fail({NoteCode::ConnectionRefused}));
        else
            end(m_reader.fail(
                {error == QAbstractSocket::SslHandshakeFailedError ? NoteCode::TlsFailed : NoteCode::NetworkFailed,
                 m_socket.errorString()}));
    }

    void end(Response response)
    {
        if (!m_done)
            return;
        response.certificate = m_certificate;
        m_socket.disconnect(this);
        // An endless body must not pile up before the socket is gone. On one that has failed, Qt would complain of
        // this.
        if (m_socket.error() == QAbstractSocket::UnknownSocketError)
            m_socket.setReadBufferSize(1);
        QMetaObject::invokeMethod(
            parent(),
            [done = std::exchange(m_done, {}), ended = std::move(response)]() mutable { done(std::move(ended)); },
            Qt::QueuedConnection);
        deleteLater();
    }

    QSslSocket m_socket;
    ReplyReader m_reader;
    Note m_proxyNote;
    bool m_isRelayed;
    CertificateTerm m_certificate;
    ResponseHandler m_done; // Empty once it has ended.
};

} // namespace

void fetchOverSocket(const Request& request, const Route& route, QObject& owner, ResponseHandler done)
{
    new SocketExchange(request, route, owner, std::move(done));
}

} // namespace sitewalk
