#include "base/ascii.h"
#include "base/compression.h"
#include "net/fetcher.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class OddServersTest : public QObject {
    Q_OBJECT

private slots:
    void addressesGoOutByteForByte()
    {
        const QStringList targets{"/%7Ejoe", "/~joe",          "/a%2fb",  "/%c5%be", "/100%", "/?a=%20&b=50%",
                                  "/a|b",    "//two//slashes", "/?q={x}", "/caf%E9", "/[1]",  "/?"};
        Site site;
        QStringList hrefs;
        for (const QString& target : targets)
            hrefs << site.url(target);
        site.route("/", page("Home", links(hrefs + QStringList{"/~moved"})));
        site.addPages(targets + QStringList{"/%7Emoved"});
        site.route("/~moved", redirect("/%7Emoved"));
        Fixture fixture;
        const auto urls = fixture.crawl(site);
        for (const QString& target : targets)
            QCOMPARE(urls[target]["title"].toString(), target);
        QCOMPARE(cells(fixture.report("redirects"), "url final_status loop"), QStringList{"/~moved 200 false"});
    }

    void escapesInEitherCaseAreOneUrl()
    {
        // As WordPress links to a page, and as its SEO plugin names it.
        const Site site({{"/", page("Home", links({"/%c5%bee", "/%C5%BEe", "/%C4%8Daj", "/%C5%99"}))},
                         {"/%c5%bee", page("That", "", R"(<link rel="canonical" href="/že">)")},
                         {"/%C4%8Daj", redirect("/%c4%8daj")},
                         {"/%c4%8daj", page("Tea")},
                         {"/%C5%99", redirect("/%c5%99")},
                         {"/%c5%99", redirect("/%C5%99")}});
        Fixture fixture;
        const auto urls = fixture.crawl(site);
        QCOMPARE(cells(urls.values(), "url status indexable"),
                 (QStringList{"/ 200 true", "/%C4%8Daj 200 true", "/%C5%99 301 false", "/%c5%bee 200 true"}));
        QCOMPARE(cells(fixture.report("redirects"), "url loop"), QStringList{"/%C5%99 true"});
    }

    void aFolderAnExclusionAndAnIgnoredUrlHoldInEitherSpelling()
    {
        Site site({{"/%c5%be/", page("Home", links({"/%C5%BE/a", "/%c5%be/b"}))}});
        site.addPages({"/%C5%BE/a", "/%c5%be/b"});
        Fixture fixture;
        QCOMPARE(fixture
                     .cli({"crawl", site.url("/%c5%be/"), "--project", fixture.project(), "--rate", "0",
                           "--no-external", "--stay-in-folder", "--exclude", "%BE/b"})
                     .status,
                 0);
        QCOMPARE(cells(fixture.report("urls"), "url status").replaceInStrings(site.origin(), ""),
                 (QStringList{"/%C5%BE/a 200", "/%c5%be/ 200", "/%c5%be/b null"}));
        const qsizetype findings = fixture.report("findings").size();
        fixture.cli({"ignore", fixture.project(), "title-too-short", "--url", "/ž/", "--reason", "Meant"});
        QCOMPARE(fixture.report("findings").size(), findings - 1);
    }

    void whatCannotBeRequestedIsNoError()
    {
        Fixture fixture;
        const QString local = QUrl::fromLocalFile(fixture.file("local.html", "<title>Local</title>")).toString();
        const Site site({{"/", page("Home", links({local, "/jump", "/none", "http://-a.test/"}))},
                         {"/jump", redirect(local)},
                         {"/none", {.status = 302}}});
        const auto urls = fixture.crawl(site);
        QCOMPARE(cells(urls.values(), "url outcome"),
                 (QStringList{"/ fetched", "/jump fetched", "/none fetched", "http://-a.test/ skipped"}));
        QCOMPARE(cells(fixture.report("redirects"), "url final_url"), (QStringList{"/jump null", "/none null"}));
        QCOMPARE(fixture.report("broken").size(), 0);
    }

    void brokenRepliesFailWithTheirReason()
    {
        const QByteArray head = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n";
        const Site site({{"/", page("Home", links({"/cut", "/closed", "/drip", "/silent", "/garbage", "/cut-gzip"}))},
                         {"/cut", raw({head + "Content-Length: 99\r\n\r\n<title>Cut"})},
                         {"/closed", raw({})},
                         {"/silent", silence()},
                         {"/garbage", raw({"hello\r\n\r\n"})},
                         {"/drip", raw(QByteArrayList{head + "\r\n"} + QByteArrayList(500, "x"), 100ms)},
                         {"/cut-gzip",
                          withHeaders({gzipped("<title>Packed</title>").chopped(9)}, {{"Content-Encoding", "gzip"}})}});
        Fixture fixture;
        fixture.crawl(site, {{"timeout", 1.5}, {"retries", 0}});
        const QStringList rows = cells(fixture.report("errors"), "url status note");
        QCOMPARE(rows.size(), 6);
        for (const char* expected :
             {"/cut null The connection ended in the middle", "/cut-gzip null The reply is cut short",
              "/drip null No whole reply came within 1.5 s", "/silent null No whole reply",
              "/closed null The server closed", "/garbage null The"})
            QVERIFY2(!rows.filter(expected).isEmpty(), qPrintable(rows.join('\n')));
    }

    void repliesThatQtMisreadsAreReadTruly_data()
    {
        QTest::addColumn<QByteArrayList>("parts");
        const QByteArray rest = "Content-Type: text/html\r\nContent-Length: 19\r\n\r\n<title>True</title>";
        const QByteArray ok = "HTTP/1.1 200 OK\r\n";
        QTest::newRow("103") << QByteArrayList{"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n",
                                               ok + rest};
        QTest::newRow("102") << QByteArrayList{"HTTP/1.1 102 Processing\r\n\r\n" + ok + rest};
        QTest::newRow("space in a name") << QByteArrayList{ok + "X Made By: hand\r\n" + rest};
        QTest::newRow("no colon") << QByteArrayList{ok + "Oops\r\n" + rest};
        QTest::newRow("150 fields") << QByteArrayList{ok + QByteArray("Set-Cookie: a=b\r\n").repeated(150) + rest};
        QTest::newRow("a long field") << QByteArrayList{ok + "Content-Security-Policy: " + QByteArray(130'000, 'a') +
                                                        "\r\n" + rest};
    }

    void repliesThatQtMisreadsAreReadTruly()
    {
        QFETCH(QByteArrayList, parts);
        Site site({{"/", page("Home", links({"/odd", "/next"}))}, {"/odd", raw(parts, 50ms)}, {"/next", page("Next")}});
        QCOMPARE(cells(Fixture().crawl(site, {{"connections", 1}, {"retries", 0}}).values(), "url status title"),
                 (QStringList{"/ 200 Home", "/next 200 Next", "/odd 200 True"}));
    }

    void robotsHeadersKeepTheirOwnBots()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", withHeaders(page("Home", links({"/one"})),
                                              {{"X-Robots-Tag", "bingbot: noindex"}, {"X-Robots-Tag", "noarchive"}})},
                            {"/one", withHeaders(page("One"), {{"X-Robots-Tag", "bingbot: noindex, noarchive"}})}}));
        QCOMPARE(cells(fixture.report("directives"), "url bot directive"),
                 (QStringList{"/ * noarchive", "/ bingbot noindex", "/one bingbot noarchive", "/one bingbot noindex"}));
    }

    void codingsAreUndoneAndBothSizesKept()
    {
        const QByteArray html = page("Packed", QString("<p>text").repeated(500)).body;
        const QByteArray twice = gzipped(compressZstd(view(html)));
        const auto urls = Fixture().crawl(Site({{"/", withHeaders({twice}, {{"Content-Encoding", "zstd, GZIP"}})}}));
        QCOMPARE(cells(urls["/"], "title size wire_size"), QString("Packed %1 %2").arg(html.size()).arg(twice.size()));
    }

    void eachLimitLeavesANote()
    {
        const QString longPath = '/' + QString(200, 'x');
        Site site({{"/", page("Home", links({"/endless", "/bomb", "/r", longPath}))},
                   {"/endless",
                    raw(QByteArrayList{"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Endless</title>"} +
                            QByteArrayList(9999, QByteArray(200'000, ' ')),
                        1ms)},
                   {"/bomb", withHeaders({gzipped(QByteArray(30'000'000, ' '))}, {{"Content-Encoding", "gzip"}})}});
        site.setFallback([](const Hit& hit) {
            return hit.target.startsWith("/rx") || hit.target == "/r" ? redirect(hit.target + 'x') : plain("", 404);
        });
        const auto urls = Fixture().crawl(site, {{"max-page-size", 1}, {"max-url-length", 100}, {"max-redirects", 3}});
        QCOMPARE(cells(urls["/endless"], "title size note"),
                 "Endless null Larger than 1 MB; only the beginning was read");
        VERIFY_CONTAINS(cells(urls["/bomb"], "note"), "Larger than 1 MB");
        QCOMPARE(cells(urls[longPath], "outcome note"), "skipped The URL is longer than 100 characters");
        QCOMPARE(cells(urls["/rxxxx"], "outcome note"), "skipped More than 3 redirects in a row lead here");
    }

    // Neither body ever ends, so a crawler that waited for one would report a timeout.
    void largeFilesAreNotDownloaded()
    {
        const QByteArray head = "HTTP/1.1 200 OK\r\nContent-Length: 4000000000\r\n";
        const Site site(
            {{"/", page("Home", links({"/film.mp4", "/untyped"}))},
             {"/film.mp4",
              raw(QByteArrayList{head + "Content-Type: video/mp4\r\n\r\n"} + QByteArrayList(999, "x"), 100ms)},
             {"/untyped", raw(QByteArrayList{head + "\r\n"} + QByteArrayList(999, QByteArray(9, 0)), 100ms)}});
        const auto urls = Fixture().crawl(site, {{"timeout", 20}});
        QCOMPARE(cells({urls["/film.mp4"], urls["/untyped"]}, "status size note"),
                 QStringList(2, "200 4000000000 null"));
    }

    void aLateRefreshIsNoRedirect()
    {
        const auto urls =
            Fixture().crawl(Site({{"/", page("Home", {}, "<meta http-equiv=refresh content='1800;url=/timeout'>")}}));
        QCOMPARE(cells(urls.values(), "url indexable redirect_to"), QStringList{"/ true null"});
    }

    void aResetStreamOfHttp2IsNoPage()
    {
        const auto crawlWith = [](const QByteArray& frames, Fixture& fixture) {
            const QByteArray settings = QByteArray::fromHex("000000 04 00 00000000");
            const Site site({{"*", raw({settings, frames, {}}, 300ms)}, {"/", page("Over HTTP/1.1")}}, "127.0.0.1",
                            Site::Security::OfferingHttp2);
            return fixture.run(fixture.request(site, {{"insecure", true}, {"robots", false}, {"retries", 0}})).kind;
        };
        const QByteArray reset = QByteArray::fromHex("000004 03 00 00000001 000000");
        const QByteArray beginning = QByteArray::fromHex("00000d 01 04 00000001 88 0f10 09") + "text/html" +
                                     QByteArray::fromHex("000007 00 00 00000001") + "<title>";
        Fixture cut;
        QCOMPARE(crawlWith(beginning + reset + '\x02', cut), CrawlEnd::Kind::NoPage);
        Fixture sentBack;
        QCOMPARE(crawlWith(reset + '\x0d', sentBack), CrawlEnd::Kind::Finished);
        QCOMPARE(cells(sentBack.byUrl()["/"], "title"), "Over HTTP/1.1");
    }

    void aDemandForAWindowsLoginOverHttp2IsNotWaitedOut()
    {
        for (const QByteArray scheme : {"Negotiate", "NTLM"}) {
            const QByteArray settings = QByteArray::fromHex("000000 04 00 00000000");
            // :status 401 and www-authenticate, in a frame that ends the stream.
            const QByteArray fields =
                QByteArray::fromHex("08 03 343031 0f2e") + static_cast<char>(scheme.size()) + scheme;
            const QByteArray head =
                QByteArray(2, '\0') + static_cast<char>(fields.size()) + QByteArray::fromHex("01 05 00000001") + fields;
            QByteArrayList frames{settings, head};
            frames.resize(60); // The connection stays open beyond the timeout.
            const Site site({{"*", raw(frames, 300ms)}}, "127.0.0.1", Site::Security::OfferingHttp2);
            const Url home = *Url::parse(site.url("/").toStdString());
            std::optional<Response> response;
            Fetcher fetcher({.site = home, .acceptBadCertificate = true, .allowPrivateAddresses = true});
            fetcher.fetch({.url = home, .maxBodyBytes = 1000}, [&](Response ended) { response = std::move(ended); });
            QTRY_VERIFY_WITH_TIMEOUT(response, 10'000);
            QCOMPARE(response->status, 401);
            QVERIFY(!response->failure);
        }
    }

    void aRedirectThatHappensOnceNeedsNoCookie()
    {
        Site site({{"/", page("Home", links({"/a"}))}});
        site.route("/a", [&site](const Hit&) {
            return withHeaders(site.hitsOn("/a").size() == 1 ? redirect("/a", 302) : page("A"),
                               {{"Set-Cookie", "id=1"}});
        });
        Fixture fixture;
        QCOMPARE(cells(fixture.crawl(site)["/a"], "status note"), "200 null");
    }

    void aCookieBounceIsNoLoop()
    {
        const auto setting = [](const QString& target) {
            return Reply{.status = 302,
                         .headers = {{"Location", target.toStdString()}, {"Set-Cookie", "seen=tiger-lily; Path=/"}}};
        };
        const auto gate = [](const Reply& inside, const Reply& outside) {
            return [=](const Hit& hit) { return hit.headers.find("Cookie") == "seen=tiger-lily" ? inside : outside; };
        };
        Site site({{"/set", setting("/far")},
                   {"/set-home", setting("/")},
                   {"/loop", setting("/loop")},
                   {"/door", setting("/room")}});
        site.route("/", gate(page("Home", links({"/near", "/far", "/set", "/loop", "/door", "/plain"})),
                             redirect("/set-home", 302)));
        site.route("/near", gate(page("Near"), setting("/near")));
        site.route("/far", gate(page("Far"), redirect("/set", 302)));
        site.route("/room", gate(page("Room"), page("Outside")));
        site.route("/plain", gate(page("Remembered"), page("Stranger")));
        Fixture fixture;
        const auto urls = fixture.crawl(site);
        for (const char* path : {"/", "/near", "/far"})
            VERIFY_CONTAINS(cells(urls[path], "status note"), "200 Needs cookies");
        QCOMPARE(cells({urls["/room"], urls["/plain"]}, "title"), (QStringList{"Room", "Stranger"}));
        QCOMPARE(cells(fixture.report("redirects"), "loop url").filter("true"), QStringList{"true /loop"});
        QVERIFY(!contentOf(fixture.project()).contains("tiger-lily"));
    }

    void robotsTxtThatFailsKeepsUsOut()
    {
        QCOMPARE(cells(Fixture().crawl(
                           Site({{"/robots.txt", plain("User-agent: *\nDisallow: /", 403)}, {"/", page("Home")}}))["/"],
                       "status"),
                 "200");
        const Site site({{"/robots.txt", plain("Busy", 503)}, {"/", page("Home")}});
        Fixture fixture;
        VERIFY_CONTAINS(fixture.run(fixture.request(site, {{"retries", 0}})).message,
                        "robots.txt could not be read (status 503)");
        QCOMPARE(site.targets().join(' '), "/robots.txt");
    }

    void retryAfterIsHonoured()
    {
        Site site({{"/", page("Home", links({"/busy"}))}});
        site.route("/busy", [&](const Hit&) {
            return site.hitsOn("/busy").size() == 1 ? withHeaders(plain("", 503), {{"Retry-After", "2"}})
                                                    : page("Ready");
        });
        QCOMPARE(cells(Fixture().crawl(site, {{"sitemaps", false}})["/busy"], "title"), "Ready");
        const std::vector<Hit> hits = site.hits();
        const auto busy = std::ranges::find(hits, "/busy", &Hit::target);
        QVERIFY((busy + 1)->time - busy->time > 1900ms);
    }

    void anExternalHostThatAsksForALongWaitIsLeftAlone()
    {
        const Site other({{"/a", withHeaders(plain("", 429), {{"Retry-After", "3600"}})}}, "127.0.0.2");
        Fixture fixture;
        const auto urls = fixture.crawl(Site({{"/", page("Home", links({other.url("/a"), other.url("/b")}))}}));
        VERIFY_CONTAINS(cells(urls[other.url("/b")], "outcome note"), "skipped Unverified");
        QCOMPARE(other.targets(), (QStringList{"/robots.txt", "/a"}));
        QCOMPARE(fixture.report("broken").size(), 0);
    }

    void pagesBehindOneCookieGateAreAllReached()
    {
        const QStringList paths = numbered("/p", 12);
        Site site({{"/", page("Home", links(paths))}});
        site.route("/gate", [](const Hit& hit) {
            const QString cookies = toQString(hit.headers.find("Cookie").value_or(""));
            return withHeaders(redirect(cookies.section("back=", 1).section(';', 0, 0), 302), {{"Set-Cookie", "ok=1"}});
        });
        for (const QString& path : paths) {
            site.route(path, [path](const Hit& hit) {
                return toQString(hit.headers.find("Cookie").value_or("")).contains("ok=1")
                           ? page(path)
                           : withHeaders(redirect("/gate", 302), {{"Set-Cookie", "back=" + path.toStdString()}});
            });
        }
        const auto urls = Fixture().crawl(site);
        for (const QString& path : paths)
            VERIFY_CONTAINS(cells(urls[path], "status note"), "200 Needs cookies");
    }
};

QTEST_GUILESS_MAIN(OddServersTest)
#include "odd_servers_test.moc"
