#pragma once

#include <QByteArray>
#include <QString>
#include <QThread>

#include <atomic>
#include <chrono>
#include <functional>
#include <string_view>

class QTcpSocket;

namespace sitewalk::bench {

// HTTP/1.1 on loopback, on a thread of its own. Unlike the tests' Site it keeps no record of requests and does little
// for each, because it shares the cores with what is measured.
class WebServer {
public:
    struct Request {
        std::string_view target;
        std::string_view knownTag; // From If-None-Match.
        quint16 port = 0;
    };
    struct Reply {
        const char* status = "200 OK";
        const char* type = "text/html; charset=utf-8";
        QByteArray body = {};
        QByteArray headers = {}; // Whole lines.
    };
    using Handler = std::function<Reply(const Request&)>;

    enum class Addresses {
        One,         // 127.0.0.1
        AllLoopback, // Every 127.x.y.z. That takes listening on all interfaces, so other peers are cut off unread.
    };

    explicit WebServer(Handler handler, std::chrono::milliseconds delay = {}, Addresses addresses = Addresses::One);
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    // Without a closing slash.
    QString origin() const { return "http://127.0.0.1:" + QString::number(m_port); }
    qint64 requests() const { return m_requests; }
    qint64 bytesSent() const { return m_bytesSent; }
    std::chrono::nanoseconds cpuTime() const;

private:
    void accept(QTcpSocket* socket);
    void answer(QTcpSocket* socket, std::string_view head);

    Handler m_handler;
    std::chrono::milliseconds m_delay;
    QThread m_thread;
    QObject* m_listener = nullptr; // It belongs to the thread.
    quint16 m_port = 0;
    std::atomic<qint64> m_requests = 0;
    std::atomic<qint64> m_bytesSent = 0;
};

} // namespace sitewalk::bench
