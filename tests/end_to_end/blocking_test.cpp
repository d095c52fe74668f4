#include "robots/blocking_rules.h"
#include "robots/robots_rules.h"
#include "support/real_server.h"

#include <QProcess>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

const QByteArray oddName = R"x(Odd (v1.0) "$1" %{X} \; {a}|#')x";
const QStringList unwanted{"gptbot", "yandex-mirror", "google-extended", oddName, "Žrout"};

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
        for (const QString browser : {"safari", "Edg", "SamsungBrowser"})
            VERIFY_CONTAINS(blockingRules(BlockingFormat::Apache, {browser}).error().message, "visitors");
    }

    void serversObeyTheirRules_data() { addRealServerRows(); }

    void serversObeyTheirRules()
    {
        QFETCH(RealServer::Kind, kind);
        const Fixture fixture;
        RealServer server(kind, fixture);
        if (!server.isAvailable())
            QSKIP("This server is not installed");
        fixture.file("page.html", "Page");
        fixture.file("robots.txt", "");
        QVERIFY(server.start(*blockingRules(
            kind == RealServer::Kind::Nginx ? BlockingFormat::Nginx : BlockingFormat::Apache, unwanted)));
        QCOMPARE(server.ask("/page.html"), "200");
        QCOMPARE(server.ask("/page.html", "Mozilla/5.0 (compatible; gptbot/1.2)"), "403");
        QCOMPARE(server.ask("/robots.txt", "GPTBot"), "200");
        QCOMPARE(server.ask("/page.html", builtInBot("yandex-mirror").userAgent.c_str()), "403");
        QCOMPARE(server.ask("/page.html", builtInBot("yandexbot").userAgent.c_str()), "200");
        QCOMPARE(server.ask("/page.html", builtInBot("googlebot").userAgent.c_str()), "200");
        QCOMPARE(server.ask("/page.html", "x " + oddName), "403");
        QCOMPARE(server.ask("/page.html", QByteArray(oddName).replace('.', 'x')), "200");
        QCOMPARE(server.ask("/page.html", "Žrout/1"), "403");
    }
};

QTEST_GUILESS_MAIN(BlockingTest)
#include "blocking_test.moc"
