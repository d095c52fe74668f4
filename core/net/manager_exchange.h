#pragma once

#include "net/exchange.h"
#include "net/response_builder.h"

#include <QNetworkAccessManager>
#include <QTimer>

namespace sitewalk {

// The nearest that Qt comes to the address. It is invalid for a few host names that browsers accept.
QUrl toQUrl(const Url& url);
// Qt respells some characters, such as "%7E", "%2f", "|" and a lone "%", and a server may tell the spellings apart.
bool managerSendsExactly(const Url& url);

// One QNetworkAccessManager with one request at a time. A shared manager caps a host at six connections, lets
// requests time out in its queue, and loses them when an HTTP/2 server closes the connection.
class ManagerExchange : public QObject {
public:
    // Gets nothing for a reply that Qt cannot read truly, which has to be asked for again in another way.
    using Done = std::function<void(std::optional<Response>)>;

    ManagerExchange();
    ~ManagerExchange() override;
    Q_DISABLE_COPY_MOVE(ManagerExchange)

    // done is called once, and never from inside this call.
    void start(const Request& request, const Route& route, Done done);
    const std::string& lastOrigin() const { return m_lastOrigin; }

private:
    void readAvailable();
    bool isMisread(int status, const Headers& headers) const;
    void onFinished();
    Note causeOfFailure() const;
    void end(std::optional<Response> response);

    QNetworkAccessManager m_manager;
    QTimer m_deadline;
    QNetworkReply* m_reply = nullptr;
    std::optional<ResponseBuilder> m_builder;
    Done m_done;
    Note m_timeoutNote;
    Note m_proxyNote;
    bool m_isRelayed = false;
    QString m_certificateProblem;
    std::string m_lastOrigin;
    bool m_wasSent = false;
    bool m_connectionIsSuspect = false;
};

} // namespace sitewalk
