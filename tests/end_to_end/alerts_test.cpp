#include "alerts/mail.h"
#include "support/fake_system.h"
#include "support/fixture.h"

#include <QJsonArray>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

struct Watched : Site {
    FakeSystem system;
    Fixture fixture;
    Webhook hook;
    QString said;

    Watched() : Site({{"/", page("Home", links({"/a", "/old-typo"}))}, {"/a", page("A")}}) {}

    // The faults that were posted meanwhile.
    QStringList crawl(int status = 0)
    {
        const qsizetype before = hook.alerts().size();
        const auto ended = fixture.cli({"crawl", url("/"), "--project", fixture.project(), "--rate", "0",
                                        "--no-site-checks", "--verbose", "--notify-webhook", hook.address()});
        said = ended.errors;
        QTest::qCompare(ended.status, status, "the exit status", "status", __FILE__, __LINE__);
        QStringList faults;
        for (const QJsonObject& alert : hook.alerts().mid(before)) {
            for (const auto& fault : alert["new"].toArray())
                faults << cells(fault.toObject(), "check target pages").remove(origin());
        }
        return faults;
    }
};

// Plays a mail server without TLS, and returns all that it has heard.
QByteArray talkSmtp(const QString& user, const Mail& mail, Status& sent)
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    auto sending = std::async(std::launch::async, sendMail,
                              MailServer{"127.0.0.1:" + QString::number(server.serverPort()), user}, mail, Cancel());
    server.waitForNewConnection(30'000);
    QTcpSocket* client = server.nextPendingConnection();
    client->write("220 hello\r\n");
    QByteArray heard;
    for (bool isInData = false; client->canReadLine() || client->waitForReadyRead();) {
        const QByteArray line = client->canReadLine() ? client->readLine() : QByteArray();
        heard += line;
        if (line.isEmpty() || (isInData && line != ".\r\n"))
            continue;
        isInData = line == "DATA\r\n";
        client->write(isInData                  ? "354 go on\r\n"
                      : line.startsWith("EHLO") ? "250-hello\r\n250 AUTH PLAIN\r\n"
                                                : "250 ok\r\n");
    }
    sent = sending.get();
    return heard;
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultIsToldOnce()
    {
        Watched site;
        QCOMPARE(site.crawl(), QStringList());
        site.route("/a", page("A", links({"/old-typo", "/new-typo"})));
        QCOMPARE(site.crawl(), QStringList{"broken-link /new-typo 1"});
        QCOMPARE(site.crawl(), QStringList());
        site.route("/a", page("A"));
        QCOMPARE(site.crawl(), QStringList());
        site.route("/a", page("A", links({"/new-typo"})));
        QCOMPARE(site.crawl(), QStringList{"broken-link /new-typo 1"});
        QVERIFY(!contentOf(site.fixture.project()).contains("s3cr3t") && !site.said.contains("s3cr3t"));
    }

    void aCauseThatGrowsIsToldButNotANewPageOfAnOldTemplate()
    {
        Watched site;
        const auto tooWide = [](const QString& name) {
            return page(name, {}, "<meta name=viewport content=width=1200>");
        };
        const QStringList posts = numbered("/blog/", 12);
        for (const QString& post : posts)
            site.route(post, tooWide(post));
        site.route("/blog/0", page("First"));
        site.route("/a", page("A", links(posts.mid(0, 11))));
        site.crawl();
        site.route("/a", page("A", links(posts)));
        QCOMPARE(site.crawl(), QStringList());
        site.route("/blog/0", tooWide("First"));
        QCOMPARE(site.crawl(), QStringList{"viewport-fixed-width width=1200 1"});
    }

    void anOldBrokenLinkIsNewsOnceItGetsIntoATemplate()
    {
        Watched site;
        const QStringList posts = numbered("/blog/", 12);
        site.addPages(posts);
        site.route("/a", page("A", links(posts)));
        site.crawl();
        for (const QString& post : posts)
            site.route(post, page(post, links({"/old-typo"})));
        QCOMPARE(site.crawl(), QStringList{"broken-link /old-typo 12"});
    }

    void theMessageSaysWhatBrokeAndHowWidely()
    {
        Watched site;
        const QStringList pages = numbered("/shop/", 4) + numbered("/blog/", 4);
        site.addPages(pages);
        site.route("/a", page("A", links(pages)));
        site.crawl();
        for (const QString& target : pages.mid(0, 3))
            site.route(target, plain("", 500));
        for (const QString& target : pages.mid(3))
            site.route(target, page(target, {}, "<meta name=robots content=noindex>"));
        site.route("/a", page("A", links(pages), "<meta name=robots content=noindex>"));
        site.crawl();
        const QString text = site.hook.alerts().value(0)["text"].toString();
        VERIFY_CONTAINS(text, "(3 pages) – `/shop/*` – `Status 500");
        VERIFY_CONTAINS(text, "(6 pages) – `Most of the site` – `Cause: noindex");
    }

    void aFailureIsToldOnceForEachOutage()
    {
        Watched site;
        site.crawl();
        for (int outage = 1; outage <= 2; ++outage) {
            site.route("/robots.txt", plain("User-agent: *\nDisallow: /"));
            site.crawl(3);
            site.route("/robots.txt", plain("", 500));
            site.crawl(3);
            VERIFY_CONTAINS(site.said, "The server is failing or down");
            QCOMPARE(site.hook.alerts().size(), outage);
            VERIFY_CONTAINS(site.hook.alerts().last()["text"].toString(),
                            "Cannot crawl " + site.url("/. robots.txt forbids it"));
            site.route("/robots.txt", plain("", 404));
            QCOMPARE(site.crawl(), QStringList());
        }
    }

    void aFailedDeliveryIsRetriedShownAndMadeUpFor()
    {
        Watched site;
        site.crawl();
        site.route("/a", page("A", links({"/new-typo"})));
        site.hook.answerWith(503);
        QCOMPARE(site.crawl().size(), 3);
        VERIFY_CONTAINS(site.said, "An alert was not delivered. The webhook at 127.0.0.2");
        site.hook.answerWith(404);
        QCOMPARE(site.crawl().size(), 1);
        site.hook.answerWith(200);
        QCOMPARE(site.crawl(), QStringList{"broken-link /new-typo 1"});
        QCOMPARE(site.crawl(), QStringList());
    }

    void badTargetsAreRefusedBeforeTheCrawl()
    {
        const Site site;
        const Fixture fixture;
        for (const QStringList& flags :
             {QStringList{"--notify-webhook", "hooks.test/s3cr3t"},
              {"--notify-email", "ann@a.test"},
              {"--notify-email", "ann", "--smtp", "localhost"},
              {"--notify-email", "ann@a.test", "--smtp", "smtp://a:s3cr3t@localhost"},
              {"--notify-email", "ann@a.test", "--smtp", "localhost", "--mail-from", "a@a.test\r\nBcc: b@b.test"}}) {
            const auto ended = fixture.cli(QStringList{"crawl", site.url("/"), "--project", fixture.project()} + flags);
            QCOMPARE(ended.status, 2);
            QVERIFY(!ended.errors.contains("s3cr3t"));
        }
        QVERIFY(site.hits().empty());
    }

    void aMailHasOnlyItsOwnHeaders()
    {
        Status sent;
        const QByteArray heard =
            talkSmtp({}, {{"ann@a.test", "bob@příklad.test"}, "Žluť\r\nBcc: x@y.test", ".\nline two"}, sent);
        QVERIFY(sent);
        QVERIFY(heard.contains("RCPT TO:<ann@a.test>\r\nRCPT TO:<bob@xn--pklad-zsa96e.test>\r\n"));
        QVERIFY(heard.contains("\r\nSubject: =?UTF-8?B?") && !heard.contains("Bcc"));
        QVERIFY(heard.contains("\r\n\r\n" + QByteArray(".\r\nline two\r\n").toBase64() + "\r\n.\r\n"));
    }

    void noPasswordGoesToAMailServerWithoutTls()
    {
        Status sent;
        const QByteArray heard = talkSmtp("ann:tiger", {{"ann@a.test"}, "Hello", "Text"}, sent);
        QVERIFY(!sent && !heard.contains("AUTH") && !heard.contains("MAIL"));
        VERIFY_CONTAINS(sent.error().message, "no encryption");
    }

    void aMailServersCertificateIsVerified()
    {
        const Site impostor({}, "127.0.0.1", Site::Security::SelfSignedTls);
        const Status sent = sendMail({"smtps://127.0.0.1:" + QString::number(impostor.port()), "ann:tiger"},
                                     {{"ann@a.test"}, "Hello", "Text"}, {});
        QVERIFY(!sent);
        VERIFY_CONTAINS(sent.error().message, "not trusted");
    }
};

QTEST_GUILESS_MAIN(AlertsTest)
#include "alerts_test.moc"
