#include "robots/blocking_rules.h"
#include "robots/robots_rules.h"
#include "support/bench.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

const QByteArray oddName = R"x(Odd (v1.0) "$1" %{X} \; {a}|#')x";
const QStringList unwanted{"gptbot", "yandex-mirror", "google-extended", oddName, "Žrout"};

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

int statusFor(quint16 port, const QByteArray& agent, const QByteArray& path = "/page.html")
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write("GET " + path + " HTTP/1.0\r\nUser-Agent: " + agent + "\r\n\r\n");
    return socket.waitForReadyRead(5000) ? socket.readAll().split(' ').value(1).toInt() : 0;
}

void checkServer(const Bench& bench, const QString& name, const QStringList& arguments, quint16 port)
{
    const QString program = QStandardPaths::findExecutable(name, {"/usr/sbin"});
    if (program.isEmpty() && !qEnvironmentVariableIsSet("CI"))
        QSKIP("This server is not installed");
    bench.file("page.html", "Page");
    bench.file("robots.txt", "");
    QProcess server;
    server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    server.start(program, arguments);
    const auto stop = qScopeGuard([&] {
        server.kill();
        server.waitForFinished();
    });
    QTRY_COMPARE_WITH_TIMEOUT(statusFor(port, "Mozilla/5.0"), 200, 20'000);
    QCOMPARE(statusFor(port, "Mozilla/5.0 (compatible; gptbot/1.2)"), 403);
    QCOMPARE(statusFor(port, "GPTBot", "/robots.txt"), 200);
    QCOMPARE(statusFor(port, builtInBot("yandex-mirror").userAgent.c_str()), 403);
    QCOMPARE(statusFor(port, builtInBot("yandexbot").userAgent.c_str()), 200);
    QCOMPARE(statusFor(port, builtInBot("googlebot").userAgent.c_str()), 200);
    QCOMPARE(statusFor(port, "x " + oddName), 403);
    QCOMPARE(statusFor(port, QByteArray(oddName).replace('.', 'x')), 200);
    QCOMPARE(statusFor(port, "Žrout/1"), 403);
}

} // namespace

class BlockingTest : public QObject {
    Q_OBJECT

private slots:
    void theRobotsGroupShutsOutOnlyTheChosen()
    {
        const std::string rules =
            blockingRules(BlockingFormat::Robots, {"gptbot", "MJ12bot", "Google-Extended"})->toStdString();
        for (const Bot& bot : knownBots())
            QCOMPARE(RobotsRules(rules, bot).checkPath("/").allowed,
                     !QStringList({"gptbot", "mj12bot", "google-extended"}).contains(bot.id));
    }

    void aNameThatWouldDoHarmIsRefused()
    {
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Nginx, {"a\nreturn 200;"}).error().message, "line break");
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Robots, {"*"}).error().message, "every bot");
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Robots, {"yandex-mirror"}).error().message,
                        "also shut out YandexBot");
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Robots, {"Googlebot Video"}).error().message,
                        "also shut out Googlebot");
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Nginx, {"bot"}).error().message, "also shut out");
        VERIFY_CONTAINS(blockingRules(BlockingFormat::Apache, {"safari"}).error().message, "visitors");
    }

    void apacheObeysItsRules()
    {
        const Bench bench;
        const quint16 port = freePort();
        bench.file(".htaccess", blockingRules(BlockingFormat::Apache, unwanted)->toUtf8());
        QString config =
            "ServerName localhost\nListen 127.0.0.1:%2\nPidFile %1/pid\nErrorLog /dev/stderr\nDefaultRuntimeDir %1\nDocumentRoot %1\n"
            "<Directory %1>\nAllowOverride All\nOptions FollowSymLinks\n</Directory>\n";
        for (const QString module : {"mpm_prefork", "authz_core", "rewrite"})
            config.prepend("LoadModule " + module + "_module /usr/lib/apache2/modules/mod_" + module + ".so\n");
        checkServer(bench, "apache2",
                    {"-X", "-f", bench.file("conf", config.arg(bench.path(""), QString::number(port)).toUtf8())}, port);
    }

    void nginxObeysItsRules()
    {
        const Bench bench;
        const quint16 port = freePort();
        QString temporary;
        for (const QString kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
            temporary += kind + "_temp_path " + bench.path(kind) + ';';
        const QString config =
            QString(
                "daemon off; master_process off; pid %1/pid; events {} http { access_log off; %3 server { listen 127.0.0.1:%2; root %1;\n%4} }")
                .arg(bench.path(""), QString::number(port), temporary, *blockingRules(BlockingFormat::Nginx, unwanted));
        checkServer(bench, "nginx", {"-e", "stderr", "-c", bench.file("conf", config.toUtf8())}, port);
    }
};

QTEST_GUILESS_MAIN(BlockingTest)
#include "blocking_test.moc"
