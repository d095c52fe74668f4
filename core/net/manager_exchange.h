#pragma once

#include "net/response_builder.h"

#include <QNetworkAccessManager>
#include <QTimer>

#include <functional>

namespace sitewalk {

// One QNetworkAccessManager with one request at a time. A shared manager caps a host at six connections, lets
// requests time out in its queue, and loses them when an HTTP/2 server closes the connection.
class ManagerExchange : public QObject {
public:
    using Done = std::function<void(Response)>;

    ManagerExchange();
    ~ManagerExchange() override;
    Q_DISABLE_COPY_MOVE(ManagerExchange)

    // done is called once, and never from inside this call.
    void start(const Request& request, Done done);
    const std::string& lastOrigin() const { return m_lastOrigin; }

private:
    bool readAvailable();
    void onFinished();
    Note causeOfFailure() const;
    void end(Response response);

    QNetworkAccessManager m_manager;
    QTimer m_deadline;
    QNetworkReply* m_reply = nullptr;
    std::optional<ResponseBuilder> m_builder;
    Done m_done;
    Seconds m_timeout{};
    QString m_certificateProblem;
    std::string m_lastOrigin;
    bool m_connectionIsSuspect = false;
};

} // namespace sitewalk
