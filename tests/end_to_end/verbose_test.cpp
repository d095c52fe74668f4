#include "support/fixture.h"

#include <QRegularExpression>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// With the site's origin left out.
QString logOfCrawl(const Fixture& fixture, const QString& origin, const QStringList& flags = {"--verbose"})
{
    return fixture
        .cli(QStringList{"crawl", origin, "--project", fixture.project(), "--rate", "0", "--no-external"} + flags)
        .errors.remove(origin);
}

} // namespace

class VerboseTest : public QObject {
    Q_OBJECT

private slots:
    void requestsAndDecisionsArePrinted()
    {
        const Fixture fixture;
        const Site site({{"/", page("Home", links({"/private", "/busy", "/cut", "/left-out", "/same"}))},
                         {"/robots.txt", plain("User-agent: *\nCrawl-delay: 0.01\nDisallow: /private")},
                         {"/busy", plain("", 503)},
                         {"/cut", test::raw({"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<p>"})},
                         {"/same", page("Same")}});
        QVERIFY(!logOfCrawl(fixture, site.origin(), {"--retries", "1", "--exclude", "left-out"}).contains("GET"));
        const QString log = logOfCrawl(fixture, site.origin());
        for (const char* line :
             {R"(net: GET / 200 \d+ ms)", R"(net: HEAD / 200 \d+ ms)", R"(net: GET /cut failed \(.+\) \d+ ms)",
              R"(crawl: blocked /private \(robots.txt, line 3: Disallow: /private\))",
              R"(crawl: skipped /left-out \(.*left-out.*\))", R"(crawl: retried /busy in 0.5 s \(status 503\))",
              R"(crawl: slowed to a request every 0.01 s \(Crawl-delay in robots.txt\))",
              R"(crawl: unchanged /same \(since crawl 1\))"})
            QVERIFY2(log.contains(QRegularExpression(QString(R"(\n[-\d]+T[:.\d]+ %1\n)").arg(line))), qPrintable(log));
    }

    void aHaltIsPrintedWithItsCause()
    {
        const Fixture fixture;
        Site site({{"/", page("Home", links({"/a"}))}, {"/robots.txt", plain("")}});
        site.route("/a", [&site](const Hit&) {
            site.route("/", plain("", 403));
            return plain("", 403);
        });
        VERIFY_CONTAINS(logOfCrawl(fixture, site.origin()), "crawl: halted (shut out: status 403)");
    }

    void everyCommandTakesIt()
    {
        const Fixture fixture;
        const Fixture::Ended ended = fixture.cli({"bots", "--verbose"});
        QCOMPARE(ended.status, 0);
        QCOMPARE(ended.output, fixture.cli({"bots"}).output);
    }

    void noSecretIsPrinted()
    {
        const Fixture fixture;
        Site site; // It is its own proxy, so the targets are whole URLs.
        const auto withLogin = [&](const QString& password, const QString& path) {
            return site.url(path).replace("//", "//ann:" + password + '@');
        };
        const QMap<QString, Reply> replies{
            {"/",
             withHeaders(
                 page(
                     "Home",
                     links({withLogin("SECRET1", "/linked"), withLogin("SECRET2", "/private"), "/moved", "/to-ftp",
                            "/go?to=" + QUrl::toPercentEncoding(withLogin("SECRET3", "/"))}) +
                         "<script>fetch('/api', {method: 'POST', body: 'SECRET4', headers: {'X-Token': 'SECRET5'}})</script>"),
                 {{"Set-Cookie", "session=SECRET6"}})},
            {"/robots.txt",
             plain("User-agent: *\nDisallow: /private\nSitemap: " + withLogin("SECRET7", "/map.xml").toUtf8())},
            {"/moved", withHeaders(redirect(withLogin("SECRET8", "/busy")), {{"Set-Cookie", "hop=SECRET9"}})},
            {"/to-ftp", redirect("ftp://ann:SECRET10@127.0.0.1/")},
            {"/busy", plain("", 503)}};
        site.setFallback(
            [replies](const Hit& hit) { return replies.value(QUrl(hit.target).path(), plain("SECRET11")); });
        const QString log = logOfCrawl(fixture, site.origin(),
                                       {"--verbose", "--render", "--allow-post", "--retries", "1", "--user",
                                        "ann:SECRET12", "--header", "X-Key: SECRET13", "--cookie", "key=SECRET14",
                                        "--proxy", site.origin(), "--proxy-user", "ann:SECRET15"});
        for (const char* part : {"GET /linked 200", "blocked /private", "retried /busy", "GET /map.xml 200",
                                 "POST /api 200", "GET /go?to=", "rendered /\n"})
            QVERIFY2(log.contains(part), qPrintable(log));
        QVERIFY2(!log.contains("SECRET") && !log.contains(QByteArray("ann:SECRET").toBase64().left(12)),
                 qPrintable(log));
    }

    void aSiteCannotForgeLinesOrSteerTheTerminal()
    {
        const Fixture fixture;
        const Site site(
            {{"/", page("Home")},
             {"/robots.txt", plain("Sitemap: /map.xml")},
             {"/map.xml",
              plain(
                  "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>x&#10;net: forged&#13;&#x9b;2J&#x202e;!</loc></url></urlset>")}});
        const QString log = logOfCrawl(fixture, site.origin());
        QVERIFY2(log.contains(R"(net: forged)"), qPrintable(log));
        QVERIFY2(!log.contains(QRegularExpression(R"(\nnet:|[^\P{C}\n])")), qPrintable(log));
    }
};

QTEST_GUILESS_MAIN(VerboseTest)
#include "verbose_test.moc"
