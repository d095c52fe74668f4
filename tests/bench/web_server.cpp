#include "bench/web_server.h"

#include "bench/figures.h"
#include "platform/thread_clock.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <memory>

namespace sitewalk::bench {
namespace {

// Some crawlers open hundreds of connections at once, and one that is turned away tries again only after a second.
constexpr int listenBacklog = 4096;

// The name is given with its colon.
std::string_view headerIn(std::string_view head, std::string_view name)
{
    for (auto end = head.find("\r\n"); end != std::string_view::npos; end = head.find("\r\n")) {
        head.remove_prefix(end + 2);
        if (QByteArrayView(head.substr(0, name.size())).compare(name, Qt::CaseInsensitive) == 0) {
            head.remove_prefix(std::min(head.find_first_not_of(' ', name.size()), head.size()));
            return head.substr(0, head.find("\r\n"));
        }
    }
    return {};
}

} // namespace

WebServer::WebServer(Handler handler, std::chrono::milliseconds delay, Addresses addresses)
    : m_handler(std::move(handler)), m_delay(delay)
{
    auto server = std::make_unique<QTcpServer>();
    server->setListenBacklogSize(listenBacklog);
    if (!server->listen(addresses == Addresses::One ? QHostAddress::LocalHost : QHostAddress::AnyIPv4))
        throw Failure("The server cannot listen: " + server->errorString());
    m_port = server->serverPort();
    QObject::connect(server.get(), &QTcpServer::newConnection, server.get(), [this, listener = server.get()] {
        while (listener->hasPendingConnections())
            accept(listener->nextPendingConnection());
    });
    m_listener = server.release();
    m_listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_listener, &QObject::deleteLater);
    m_thread.start();
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

std::chrono::nanoseconds WebServer::cpuTime() const
{
    std::chrono::nanoseconds time{};
    QMetaObject::invokeMethod(m_listener, [&] { time = threadCpuTime(); }, Qt::BlockingQueuedConnection);
    return time;
}

void WebServer::accept(QTcpSocket* socket)
{
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    if (!socket->peerAddress().isLoopback()) {
        socket->abort();
        return;
    }
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, unread = QByteArray()]() mutable {
        unread += socket->readAll();
        for (auto end = unread.indexOf("\r\n\r\n"); end >= 0; end = unread.indexOf("\r\n\r\n")) {
            answer(socket, std::string_view(unread.constData(), end));
            unread.remove(0, end + 4);
        }
    });
}

void WebServer::answer(QTcpSocket* socket, std::string_view head)
{
    const std::string_view afterMethod = head.substr(head.find(' ') + 1);
    const Reply reply = m_handler({.target = afterMethod.substr(0, afterMethod.find(' ')),
                                   .knownTag = headerIn(head, "If-None-Match:"),
                                   .port = m_port});
    QByteArray bytes;
    bytes.reserve(reply.body.size() + 256);
    bytes.append("HTTP/1.1 ").append(reply.status).append("\r\n").append(reply.headers);
    if (!std::string_view(reply.status).starts_with("304")) {
        bytes.append("Content-Type: ").append(reply.type).append("\r\n");
        bytes.append("Content-Length: ").append(QByteArray::number(reply.body.size())).append("\r\n");
    }
    bytes.append("\r\n");
    if (!head.starts_with("HEAD "))
        bytes.append(reply.body);
    ++m_requests;
    m_bytesSent += bytes.size();

    const auto send = [socket, bytes] {
        socket->write(bytes);
        socket->flush();
    };
    if (m_delay.count() > 0)
        QTimer::singleShot(m_delay, Qt::PreciseTimer, socket, send);
    else
        send();
}

} // namespace sitewalk::bench
