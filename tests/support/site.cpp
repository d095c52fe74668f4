#include "support/site.h"

#include "base/ascii.h"

#include <QProcess>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>
#include <QTimer>

#define ZLIB_CONST
#include <QBuffer>
#include <QImage>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>
#include <zlib.h>

namespace sitewalk::test {
namespace {

// Made anew for each run, so that the repository holds no key.
QSslConfiguration selfSignedConfiguration()
{
    static const QByteArray pem = [] {
        QProcess openssl;
        openssl.start(
            "openssl",
            QString(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -out - -days 2 -subj /CN=site.test")
                .split(' '));
        openssl.waitForFinished();
        return openssl.readAllStandardOutput();
    }();
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(pem));
    configuration.setPrivateKey(QSslKey(pem, QSsl::Ec));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

QByteArray serialised(const Reply& reply)
{
    Headers headers = reply.headers;
    if (!reply.type.empty())
        headers.add("Content-Type", reply.type);
    headers.add("Content-Length", std::to_string(reply.body.size()));
    return "HTTP/1.1 " + QByteArray::number(reply.status) + " Reason\r\n" +
           toBytes(headers.toText()).replace("\n", "\r\n") + "\r\n" + reply.body;
}

} // namespace

Reply silence()
{
    return raw({"never sent"}, 1h);
}

Reply raw(const QByteArrayList& parts, std::chrono::milliseconds pause)
{
    return {.delay = pause, .raw = parts};
}

Reply redirect(const QString& location, int status)
{
    return {.status = status, .headers = {{"Location", location.toStdString()}}};
}

Reply plain(const QByteArray& text, int status)
{
    return {text, status, "text/plain"};
}

Reply page(const QString& title, const QString& body, const QString& head)
{
    return {("<!doctype html><html><head><title>" + title + "</title>" + head + "</head><body><main><p>All about " +
             title + ".</p></main>" + body + "</body></html>")
                .toUtf8()};
}

Reply withHeaders(Reply reply, const Headers& headers)
{
    for (const Header& field : headers.fields())
        reply.headers.add(field.name, field.value);
    return reply;
}

Reply delayed(Reply reply, std::chrono::milliseconds delay)
{
    reply.delay = delay;
    return reply;
}

QByteArray imageOf(int width, int height, const char* format)
{
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

Reply pngOf(qint32 width, qint32 height)
{
    return {imageOf(width, height, "png"), 200, "image/png"};
}

QString links(const QStringList& hrefs)
{
    QString html;
    for (const QString& href : hrefs)
        html += "<a href=\"" + href.toHtmlEscaped() + "\">go</a> ";
    return html;
}

QStringList numbered(const QString& prefix, int count)
{
    QStringList list;
    for (int number = 0; number < count; ++number)
        list << prefix + QString::number(number);
    return list;
}

QByteArray zipped(const QList<std::pair<QString, QByteArray>>& files)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const auto& [name, content] : files) {
        QuaZipFile entry(&zip);
        entry.open(QIODevice::WriteOnly, QuaZipNewInfo(name));
        entry.write(content);
    }
    zip.close();
    return buffer.data();
}

QByteArray gzipped(const QByteArray& bytes)
{
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

Site::Site(const QMap<QString, Reply>& routes, const QString& host, Security security)
    : m_host(host),
      m_security(security),
      m_server(security == Security::Plain ? new QTcpServer : new QSslServer),
      m_fallback([](const Hit&) { return Reply{"<title>Not found</title>", 404}; })
{
    for (const auto& [target, reply] : routes.asKeyValueRange())
        route(target, reply);
    if (auto* secure = qobject_cast<QSslServer*>(m_server)) {
        QSslConfiguration configuration = selfSignedConfiguration();
        if (security == Security::OfferingHttp2)
            configuration.setAllowedNextProtocols(
                {QSslConfiguration::ALPNProtocolHTTP2, QSslConfiguration::NextProtocolHttp1_1});
        secure->setSslConfiguration(configuration);
    }
    m_server->setListenBacklogSize(256);
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::pendingConnectionAvailable, m_server, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection())
            serve(socket);
    });
    m_thread.start();
    setUp(true);
}

Site::~Site()
{
    m_thread.quit();
    m_thread.wait();
}

void Site::route(const QString& target, const Reply& reply)
{
    route(target, [reply](const Hit&) { return reply; });
}

void Site::route(const QString& target, Handler handler)
{
    const std::scoped_lock lock(m_mutex);
    m_routes[target] = std::move(handler);
}

void Site::addPages(const QStringList& targets, std::chrono::milliseconds delay)
{
    for (const QString& target : targets)
        route(target, delayed(page(target), delay));
}

void Site::setFallback(Handler handler)
{
    const std::scoped_lock lock(m_mutex);
    m_fallback = std::move(handler);
}

void Site::setUp(bool up)
{
    const auto change = [this, up] {
        if (!up) {
            m_server->close();
            for (QTcpSocket* socket : m_server->findChildren<QTcpSocket*>())
                socket->abort();
        } else if (m_server->listen(QHostAddress(m_host), m_port)) {
            m_port = m_server->serverPort();
        } else {
            qFatal("The test server cannot listen: %s", qPrintable(m_server->errorString()));
        }
    };
    QMetaObject::invokeMethod(m_server, change, Qt::BlockingQueuedConnection);
}

QString Site::origin() const
{
    return (m_security == Security::Plain ? "http://" : "https://") + m_host + ':' + QString::number(m_port);
}

std::vector<Hit> Site::hits() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hits;
}

std::vector<Hit> Site::hitsOn(const QString& target) const
{
    std::vector<Hit> found = hits();
    std::erase_if(found, [&](const Hit& hit) { return hit.target != target; });
    return found;
}

QStringList Site::targets() const
{
    QStringList list;
    for (const Hit& hit : hits())
        list << hit.target;
    return list;
}

void Site::serve(QTcpSocket* socket)
{
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, input = QByteArray()]() mutable {
        input += socket->readAll();
        if (m_security == Security::Plain && !input.isEmpty() &&
            !ascii::isLetter(input.front())) { // A TLS greeting on a plain port.
            socket->write("HTTP/1.1 400 Bad Request\r\n\r\n");
            socket->disconnectFromHost();
        } else if (input.contains("\r\n\r\n")) {
            const QByteArray head = input.left(input.indexOf("\r\n\r\n") + 4);
            const Hit hit{QString::fromLatin1(head.split(' ').value(1)),
                          Headers::fromText(view(head).substr(head.indexOf('\n'))),
                          std::chrono::steady_clock::now(),
                          head.startsWith("HEAD "),
                          head.startsWith("POST "),
                          input.mid(head.size())};
            if (hit.body.size() < hit.headers.contentLength().value_or(0))
                return;
            input.clear();
            m_peakInFlight = std::max<int>(m_peakInFlight, ++m_inFlight);
            send(socket, replyTo(hit), 0);
        }
    });
}

Reply Site::replyTo(const Hit& hit)
{
    std::unique_lock lock(m_mutex);
    m_hits.push_back(hit);
    const Handler handler = m_routes.value(hit.target, m_fallback);
    lock.unlock();
    return handler(hit);
}

void Site::send(QTcpSocket* socket, const Reply& reply, int part)
{
    QTimer::singleShot(reply.delay, Qt::PreciseTimer, socket, [this, socket, reply, part] {
        m_inFlight -= part == 0 ? 1 : 0;
        socket->write(reply.raw ? reply.raw->value(part) : serialised(reply));
        if (reply.raw && part + 1 < reply.raw->size())
            send(socket, reply, part + 1);
        else if (reply.raw)
            socket->disconnectFromHost();
    });
}

} // namespace sitewalk::test
