#include "support/real_server.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace sitewalk::test {
namespace {

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace

RealServer::RealServer(Kind kind, const Fixture& fixture)
    : m_kind(kind),
      m_fixture(fixture),
      m_program(QStandardPaths::findExecutable(kind == Kind::Nginx ? "nginx" : "apache2", {"/usr/sbin"})),
      m_port(freePort())
{
}

RealServer::~RealServer()
{
    stop();
}

void RealServer::stop()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool RealServer::isAvailable() const
{
    return !m_program.isEmpty() || qEnvironmentVariableIsSet("CI");
}

bool RealServer::start(const QString& rules, Routing routing, const QString& maps)
{
    stop();
    const QString root = m_fixture.path("");
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    if (m_kind == Kind::Nginx) {
        QString temporary;
        for (const QString kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
            temporary += kind + "_temp_path " + m_fixture.path(kind) + ';';
        const QString routes = routing == Routing::None ? ""
                               : routing == Routing::Static
                                   ? "index index.html index.php; error_page 404 /404.html;"
                                   : "index index.php; location / { try_files $uri $uri/ /index.php?$args; }";
        const QString config =
            QString(
                "daemon off; master_process off; pid %1/pid; events {} http { access_log %1/access.log; %3 server { listen 127.0.0.1:%2; root %1; log_not_found off;\n%4} }")
                .arg(root, QString::number(m_port), temporary + maps, rules + routes);
        m_process.start(m_program, {"-e", "stderr", "-c", m_fixture.file("conf", config.toUtf8())});
    } else {
        const QString routes = routing == Routing::None ? ""
                               : routing == Routing::Static
                                   ? "DirectoryIndex index.html index.php\nErrorDocument 404 /404.html\n"
                                   : "DirectoryIndex index.php\nRewriteEngine On\nRewriteCond %{REQUEST_FILENAME} !-f\n"
                                     "RewriteCond %{REQUEST_FILENAME} !-d\nRewriteRule . /index.php [L]\n";
        m_fixture.file(".htaccess", (rules + routes).toUtf8());
        QString config =
            "ServerName localhost\nListen 127.0.0.1:%2\nPidFile %1/pid\nErrorLog /dev/stderr\nDefaultRuntimeDir %1\nDocumentRoot %1\nKeepAlive Off\nTypesConfig /dev/null\nAddType text/html .html\n"
            "<Directory %1>\nAllowOverride All\nOptions FollowSymLinks\n</Directory>\n"
            R"(CustomLog %1/access.log "%h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\"")";
        for (const QString module :
             {"mpm_prefork", "authz_core", "dir", "rewrite", "alias", "access_compat", "headers", "setenvif", "mime"})
            config.prepend("LoadModule " + module + "_module /usr/lib/apache2/modules/mod_" + module + ".so\n");
        QFile::remove(m_fixture.path("pid"));
        m_process.start(m_program,
                        {"-X", "-f", m_fixture.file("conf", config.arg(root, QString::number(m_port)).toUtf8())});
    }
    return QTest::qWaitFor([this] { return !ask("/conf").isEmpty(); }, 20'000);
}

QByteArray RealServer::ask(const QByteArray& target, const QByteArray& agent, const QByteArray& host) const
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, m_port);
    socket.write("GET " + target + " HTTP/1.0\r\nHost: " + host + "\r\nUser-Agent: " + agent + "\r\n\r\n");
    const QByteArray reply = socket.waitForReadyRead(5000) ? socket.readAll() : QByteArray();
    return reply.split(' ').value(1) +
           QRegularExpression("\nLocation:( [^\r]*)").match(QString::fromLatin1(reply)).captured(1).toLatin1();
}

void addRealServerRows()
{
    QTest::addColumn<RealServer::Kind>("kind");
    QTest::newRow("nginx") << RealServer::Kind::Nginx;
    QTest::newRow("Apache") << RealServer::Kind::Apache;
}

void addRoutedServerRows()
{
    using enum RealServer::Routing;
    QTest::addColumn<RealServer::Kind>("kind");
    QTest::addColumn<RealServer::Routing>("routing");
    QTest::newRow("nginx, static") << RealServer::Kind::Nginx << Static;
    QTest::newRow("nginx, front controller") << RealServer::Kind::Nginx << FrontController;
    QTest::newRow("Apache, static") << RealServer::Kind::Apache << Static;
    QTest::newRow("Apache, front controller") << RealServer::Kind::Apache << FrontController;
}

} // namespace sitewalk::test
