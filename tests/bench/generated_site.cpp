#include "bench/bench.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace sitewalk::bench {
namespace {

constexpr int sections = 60;

QByteArray wordsFrom(QRandomGenerator& random, int count)
{
    QByteArray text;
    for (int word = 0; word < count; ++word) {
        // Few words are common and many are rare, as in a language.
        for (quint32 rest = random.bounded(random.bounded(1U, 20'000U)) + 30; rest > 0; rest /= 12)
            text += "etaoinshrdlu"[rest % 12];
        text += word % 14 == 13 ? ". " : " ";
    }
    return text;
}

QByteArray linkTo(int page, const QByteArray& attributes = {})
{
    return "<li><a href=\"/" + (page == 0 ? QByteArray() : "story/" + QByteArray::number(page)) + '"' + attributes +
           ">Story " + QByteArray::number(page) + "</a></li>";
}

QByteArray pageOf(int page, const GeneratedSite::Shape& shape)
{
    QRandomGenerator random(page);
    QByteArray menu;
    for (int section = 0; section < std::min(sections, shape.pages); ++section)
        menu += linkTo(section, section == page % sections ? " class=current" : "");
    QByteArray article = "<h1>" + wordsFrom(random, 5) + "</h1>";
    for (int paragraph = 0; paragraph < 12; ++paragraph)
        article +=
            "<p>" + wordsFrom(random, 40) + "<em>" + wordsFrom(random, 2) + "</em>" + wordsFrom(random, 40) + "</p>";
    for (int child = page * 12 + 1; child <= page * 12 + 12 && child < shape.pages; ++child)
        article += linkTo(child);
    for (int related = 0; related < 10; ++related)
        article += linkTo(random.bounded(shape.pages));
    return "<!doctype html><html lang=en><head><meta charset=utf-8><title>" + wordsFrom(random, 7) +
           "</title><meta name=description content=\"" + wordsFrom(random, 20) + "\"><style>" +
           QByteArray(".card > a:hover { color: #123; margin: 0 auto }\n").repeated(60) +
           "</style></head><body><nav><ul>" + menu + "</ul></nav><main>" +
           (shape.isScripted ? "</main><script src=/app.js></script><script>show(`" + article + "`)</script>"
                             : article + "</main>") +
           "</body></html>";
}

QByteArray replyTo(const QByteArray& request, const GeneratedSite::Shape& shape)
{
    const QByteArray target = request.split(' ').value(1);
    const int page = target == "/" ? 0 : target.startsWith("/story/") ? target.mid(7).toInt() : -1;
    const bool isPage = page >= 0 && page < shape.pages;
    const QByteArray body = isPage ? pageOf(page, shape)
                            : target == "/app.js"
                                ? QByteArray("show = html => document.querySelector('main').innerHTML = html")
                                : QByteArray();
    return "HTTP/1.1 " + QByteArray(body.isEmpty() ? "404 Not Found" : "200 OK") +
           "\r\nContent-Type: " + (isPage ? "text/html" : "text/javascript") +
           "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
           (request.startsWith("HEAD") ? QByteArray() : body);
}

void serve(QTcpSocket* socket, const GeneratedSite::Shape& shape)
{
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket, shape] {
        if (socket->peek(8192).endsWith("\r\n\r\n"))
            QTimer::singleShot(shape.delay, Qt::PreciseTimer, socket,
                               [socket, reply = replyTo(socket->readAll(), shape)] { socket->write(reply); });
    });
}

} // namespace

GeneratedSite::GeneratedSite(const Shape& shape)
{
    auto* server = new QTcpServer;
    server->listen(QHostAddress::LocalHost);
    m_address = QString("http://127.0.0.1:%1/").arg(server->serverPort());
    QObject::connect(server, &QTcpServer::newConnection, server, [server, shape] {
        while (server->hasPendingConnections())
            serve(server->nextPendingConnection(), shape);
    });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

GeneratedSite::~GeneratedSite()
{
    m_thread.quit();
    m_thread.wait();
}

} // namespace sitewalk::bench
