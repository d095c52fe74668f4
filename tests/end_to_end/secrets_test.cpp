#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

qsizetype signedRequestsTo(const Site& site)
{
    return std::ranges::count_if(site.hits(),
                                 [](const Hit& hit) { return hit.headers.find("Authorization").has_value(); });
}

// The programs that the tests start inherit it.
void becomeUser(const Fixture& fixture, const QString& name)
{
    qputenv("XDG_DATA_HOME", fixture.path(name).toUtf8());
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void someoneElsesSettingsCarryNoSecretUnasked_data()
    {
        QTest::addColumn<QStringList>("flags");
        for (const char* flag : {"--insecure", "--private-addresses", "--allow-post", "--follow-actions"})
            QTest::newRow(flag) << QStringList{flag};
        QTest::newRow("--resolve") << QStringList{"--resolve", "shop.test=127.0.0.2"};
    }

    void someoneElsesSettingsCarryNoSecretUnasked()
    {
        QFETCH(QStringList, flags);
        const Site site({{"/", page("Home")}});
        const Fixture fixture;
        const QStringList crawl{"crawl",  site.url("/"), "--project",       fixture.project(),
                                "--rate", "0",           "--no-site-checks"};
        const QStringList login{"--user", "me:tiger-lily"};
        becomeUser(fixture, "agency");
        QCOMPARE(fixture.cli(crawl + flags).status, 0);
        QVERIFY(!fixture.cli(crawl).errors.contains(flags.first()));

        becomeUser(fixture, "client");
        const auto announced = fixture.cli(crawl);
        QCOMPARE(announced.status, 0);
        VERIFY_CONTAINS(announced.errors, flags.join(' '));
        const auto refused = fixture.cli(crawl + login); // Crawling with them has not made them the client's own.
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, flags.join(' '));
        QCOMPARE(signedRequestsTo(site), 0);

        QCOMPARE(fixture.cli(crawl + login + QStringList{"--trust-project"}).status, 0);
        QCOMPARE(fixture.cli(crawl + login).status, 0);
        QVERIFY(signedRequestsTo(site) > 0);
    }

    void aLoginBypassesSomeoneElsesProxyOnRequest()
    {
        const Site site({{"/", page("Home")}});
        const Site proxy({{site.url("/"), page("Home")}}, "127.0.0.2");
        const Fixture fixture;
        const QStringList crawl{"crawl",  site.url("/"), "--project",       fixture.project(),
                                "--rate", "0",           "--no-site-checks"};
        becomeUser(fixture, "agency");
        QCOMPARE(fixture.cli(crawl + QStringList{"--proxy", proxy.origin()}).status, 0);
        becomeUser(fixture, "client");
        VERIFY_CONTAINS(fixture.cli(crawl + QStringList{"--cookie", "a=b"}).errors, proxy.origin());
        QCOMPARE(fixture.cli(crawl + QStringList{"--user", "me:tiger-lily", "--no-proxy"}).status, 0);
        QCOMPARE(signedRequestsTo(proxy), 0);
        QVERIFY(signedRequestsTo(site) > 0);
    }

    void aResumedCrawlSignsInOnlyWhereItIsToldTo()
    {
        Site old({{"/page", page("Old")}});
        Site moved({{"/", page("Home", links({"/slow"}))}, {"/slow", silence()}});
        old.route("/", redirect(moved.url("/")));
        Fixture fixture;
        {
            const CrawlRun run(fixture.request(old));
            QTRY_VERIFY(moved.targets().contains("/slow"));
        }
        moved.route("/slow", page("Slow", links({old.url("/page")})));
        CrawlRequest request = fixture.request(moved);
        request.credentials.user = "me:tiger-lily";
        QCOMPARE(fixture.run(request).kind, CrawlEnd::Kind::Finished);
        QVERIFY(old.targets().contains("/page"));
        QCOMPARE(signedRequestsTo(old), 0);
        QVERIFY(signedRequestsTo(moved) > 0);
    }

    void theSystemsProxyIsUsedOrTheCrawlIsRefused()
    {
        const Site proxy({{"http://shop.invalid/", page("Behind the proxy")}});
        const Fixture fixture;
        const auto crawlWith = [&](const QString& value) {
            QProcess process;
            QProcessEnvironment environment;
            environment.insert("LC_ALL", "C.UTF-8");
            environment.insert("ALL_PROXY", value);
            process.setProcessEnvironment(environment);
            fixture.startCli(process, {"crawl", "http://shop.invalid/", "--project", fixture.project(), "--rate", "0",
                                       "--no-site-checks", "--private-addresses"});
            process.waitForFinished();
            return QString(process.readAllStandardError());
        };
        VERIFY_CONTAINS(crawlWith("socks4://127.0.0.1:1"), "ALL_PROXY cannot be used");
        QVERIFY(!QFile::exists(fixture.project()));
        crawlWith(proxy.origin().remove("http://"));
        QCOMPARE(cells(fixture.report("urls"), "title"), QStringList{"Behind the proxy"});

        const QString closed = Site({{"/", page("Home")}}).origin().remove("http://");
        VERIFY_CONTAINS(crawlWith(closed), "The proxy " + closed + " cannot be reached");
        // Qt 6.4 tells of it only in words.
        VERIFY_CONTAINS(crawlWith("socks5://" + closed),
                        QRegularExpression("proxy refused|proxy .* cannot be reached"));
    }

    void aWayAroundTheSystemsProxyOrFromASettingsFileIsAnnounced()
    {
        const Site proxy({{"/", page("Proxy")}});
        const Site site({{"/", page("Home")}});
        const Fixture fixture;
        QProcess process;
        QProcessEnvironment environment;
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("ALL_PROXY", proxy.origin());
        process.setProcessEnvironment(environment);
        const QString settings = fixture.file("s.json", "{\"resolve\": [\"shop.invalid=127.0.0.1\"]}");
        fixture.startCli(process, {"crawl", site.origin().replace("127.0.0.1", "shop.invalid"), "--project",
                                   fixture.project(), "--no-site-checks", "--settings", settings});
        process.waitForFinished();
        const QString said = process.readAllStandardError();
        VERIFY_CONTAINS(said, "run a program: --resolve shop.invalid=127.0.0.1.");
        VERIFY_CONTAINS(said, "not through the system's proxy: shop.invalid.");
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "secrets_test.moc"
