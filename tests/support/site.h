#pragma once

#include "model/headers.h"

#include <QMap>
#include <QStringList>
#include <QThread>

#include <chrono>
#include <functional>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace sitewalk::test {

using namespace std::chrono_literals;

struct Hit {
    QString target;
    Headers headers;
    std::chrono::steady_clock::time_point time;
    bool isHead = false;
    bool isPost = false;
    QByteArray body = {};
};

struct Reply {
    QByteArray body;
    int status = 200;
    std::string type = "text/html; charset=utf-8";
    Headers headers = {};
    std::chrono::milliseconds delay{0};     // Before the reply, or before each raw part.
    std::optional<QByteArrayList> raw = {}; // Sent instead of all the above; then the connection is closed.
};

Reply silence();
Reply raw(const QByteArrayList& parts, std::chrono::milliseconds pause = 0ms);
Reply redirect(const QString& location, int status = 301);
Reply plain(const QByteArray& text, int status = 200);
// Its text differs with its title.
Reply page(const QString& title, const QString& body = {}, const QString& head = {});
Reply withHeaders(Reply reply, const Headers& headers);
Reply delayed(Reply reply, std::chrono::milliseconds delay);
QByteArray imageOf(int width, int height, const char* format);
Reply pngOf(qint32 width, qint32 height);
QString links(const QStringList& hrefs);
QStringList numbered(const QString& prefix, int count);
QByteArray zipped(const QList<std::pair<QString, QByteArray>>& files);
QByteArray gzipped(const QByteArray& bytes);

// A web server on loopback, on a thread of its own.
class Site {
public:
    enum class Security {
        Plain,
        SelfSignedTls,
        OfferingHttp2, // It speaks none. A client that takes the offer asks for the target "*", which raw frames can
                       // answer.
    };
    using Handler = std::function<Reply(const Hit&)>;

    explicit Site(const QMap<QString, Reply>& routes = {}, const QString& host = "127.0.0.1",
                  Security security = Security::Plain);
    ~Site();
    Q_DISABLE_COPY_MOVE(Site)

    void route(const QString& target, const Reply& reply);
    void route(const QString& target, Handler handler);
    // Serves a page, titled with its target, at each.
    void addPages(const QStringList& targets, std::chrono::milliseconds delay = 0ms);
    void setFallback(Handler handler);
    // While it is down, connections are refused.
    void setUp(bool up);

    QString origin() const;
    QString url(const QString& target) const { return origin() + target; }
    quint16 port() const { return m_port; }
    std::vector<Hit> hits() const;
    std::vector<Hit> hitsOn(const QString& target) const;
    QStringList targets() const;
    int peakInFlight() const { return m_peakInFlight; }

private:
    void serve(QTcpSocket* socket);
    Reply replyTo(const Hit& hit);
    void send(QTcpSocket* socket, const Reply& reply, int part);

    QString m_host;
    Security m_security;
    QThread m_thread;
    QTcpServer* m_server;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    QMap<QString, Handler> m_routes;
    Handler m_fallback;
    std::vector<Hit> m_hits;
    int m_inFlight = 0;
    std::atomic_int m_peakInFlight = 0;
};

} // namespace sitewalk::test
