#include "support/fixture.h"
#include "workflow/project.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QByteArray entries(const QString& element, const QStringList& urls)
{
    QString xml;
    for (const QString& url : urls)
        xml += QString("<%1><loc>%2</loc></%1>").arg(element, url);
    return xml.toUtf8();
}

} // namespace

class WaysInTest : public QObject {
    Q_OBJECT

private slots:
    void sitemapsAddTheirUrlsButAreNoRows()
    {
        const Site other({}, "127.0.0.2");
        Site site({{"/", page("Home", links({"/linked"}))}, {"/moved.xml", redirect("/list.txt")}});
        site.addPages({"/linked", "/lone", "/text"});
        site.route("/robots.txt", plain("User-agent: *\nDisallow: /secret\nSitemap: /index.xml\nSitemap: " +
                                        other.url("/s.xml").toUtf8()));
        site.route("/index.xml",
                   plain("<sitemapindex>" +
                         entries("sitemap", {"/a.gz", "/moved.xml", "/index.xml", "/secret.xml", "/gone.xml"}) +
                         "</sitemapindex>"));
        site.route("/a.gz",
                   plain(gzipped("<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>" +
                                 entries("url", {site.url("/"), site.url("/lone"), other.url("/x")}) + "</urlset>")));
        site.route("/list.txt", plain(site.url("/text").toUtf8()));
        Fixture fixture;
        QCOMPARE(cells(fixture.crawl(site, {{"external", false}}).values(), "url in_sitemap depth status"),
                 (QStringList{"/ true 0 200", "/linked false 1 200", "/lone true null 200", "/text true null 200"}));
        const auto files = fixture.byUrl("site");
        QCOMPARE(cells(files["/moved.xml"], "probe status result"), "sitemap 200 Read. URLs: 1");
        QCOMPARE(cells(files["/gone.xml"], "status"), "404");
        VERIFY_CONTAINS(cells(files["/a.gz"], "result"), other.url("/x"));
        QVERIFY(!site.targets().contains("/secret.xml") && other.targets().isEmpty());
    }

    void theUsualSitemapIsTriedAndObeysTheDepthLimit()
    {
        Site site({{"/", page("Home")}});
        site.route("/sitemap.xml", plain(site.url("/lone").toUtf8()));
        QCOMPARE(cells(Fixture().crawl(site)["/lone"], "outcome"), "fetched");
        QCOMPARE(cells(Fixture().crawl(site, {{"max-depth", 1}})["/lone"], "outcome in_sitemap"), "skipped true");
        QCOMPARE(Fixture().crawl(site, {{"sitemaps", false}}).keys(), QStringList{"/"});
    }

    void aListFetchesItsUrlsAndTheirRedirects()
    {
        const Site site({{"/", page("Home")}, {"/a", page("A", links({"/unlisted"}))}, {"/old", redirect("/new")}});
        Fixture fixture;
        CrawlRequest request = fixture.request(site);
        request.address.remove("http://");
        request.mode = ListSource{.text = "/a\n/old\n"};
        QCOMPARE(fixture.run(request).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(cells(fixture.report("urls"), "url status depth"),
                 (QStringList{"/a 200 null", "/new 404 null", "/old 301 null"}));
        QVERIFY(!site.targets().contains("/") && !site.targets().contains("/sitemap.xml"));
        fixture.run({.project = fixture.project()});
        QCOMPARE(cells(fixture.report("urls"), "url"), QStringList{"/"});
    }

    void secretsGoToTheStartOriginOnlyAndAreNeverStored()
    {
        const Site other({}, "127.0.0.2");
        const Site samePlace;
        Site site;
        site.setFallback([&](const Hit& hit) {
            if (hit.headers.find("Authorization") != "Basic bWU6dGlnZXItbGlseQ==" ||
                hit.headers.find("X-Key") != "blue-heron" || hit.headers.find("Cookie") != "s=red-fox")
                return plain("", 401);
            return hit.target == "/out" ? redirect(other.url("/landing"))
                                        : page("Staging", links({"/out", "/logout", samePlace.url("/a")}));
        });
        const Fixture fixture;
        const QStringList crawl{"crawl", site.url("/"), "--project", fixture.project(), "--rate", "0"};
        VERIFY_CONTAINS(fixture.cli(crawl).errors, "--user");
        qputenv("SITEWALK_COOKIE", "s=red-fox");
        const auto signedIn =
            fixture.cli(crawl + QStringList{"--user", "me:tiger-lily", "--header", "X-Key: blue-heron"});
        qunsetenv("SITEWALK_COOKIE");
        QCOMPARE(signedIn.status, 0);
        QVERIFY(!site.targets().contains("/logout") && other.targets().contains("/landing") &&
                samePlace.targets().contains("/a"));
        QByteArray seenElsewhere = contentOf(fixture.project()) + signedIn.errors.toUtf8();
        for (const Site* elsewhere : {&other, &samePlace}) {
            for (const Hit& hit : elsewhere->hits())
                seenElsewhere += QByteArray::fromStdString(hit.headers.toText());
        }
        for (const char* secret : {"tiger-lily", "bWU6dGln", "blue-heron", "red-fox"})
            QVERIFY2(!seenElsewhere.contains(secret), secret);
        QCOMPARE(fixture.cli(crawl).status, 2);
        QCOMPARE(fixture.cli(crawl + QStringList{"--no-credentials"}).status, 3);
    }

    void aLoginInTheAddressIsNotStored()
    {
        const Site site({{"/", page("Home")}});
        const Fixture fixture;
        fixture.run({.project = fixture.project(), .address = site.url("/").replace("//", "//me:tiger%2Dlily@")});
        QVERIFY(site.hitsOn("/").at(0).headers.find("Authorization") == "Basic bWU6dGlnZXItbGlseQ==");
        QVERIFY(!contentOf(fixture.project()).contains("tiger"));
    }

    // Behind a proxy no name is looked up, so a public site can be played on loopback.
    void aProxyCarriesEverythingAndAPublicSiteStaysOffPrivateAddresses()
    {
        const Site local({}, "127.0.0.2");
        const Site proxy({{"http://shop.test/", page("Shop", links({"/%7Ea", "/jump", local.url("/admin")}))},
                          {"http://shop.test/%7Ea", page("Exact")},
                          {"http://shop.test/jump", redirect(local.url("/panel"))}});
        const Fixture fixture;
        CrawlRequest request{.project = fixture.project(),
                             .address = "http://shop.test/",
                             .settingChanges = {{"proxy", proxy.origin()}, {"rate", 0}}};
        QCOMPARE(fixture.run(request).kind, CrawlEnd::Kind::Finished);
        auto urls = fixture.byUrl();
        QCOMPARE(cells(urls["http://shop.test/%7Ea"], "title"), "Exact");
        for (const char* path : {"/admin", "/panel"})
            VERIFY_CONTAINS(cells(urls[local.url(path)], "outcome note"), "skipped 127.0.0.2 is a private");
        QVERIFY(proxy.targets().filter("127.0.0.2").isEmpty() && local.targets().isEmpty());
        request.settingChanges["private-addresses"] = true;
        fixture.run(request);
        QVERIFY(proxy.targets().contains(local.url("/admin")));
    }

    void anAddressOverrideAndABadCertificateReachAStagingServer()
    {
        const Site site({{"/", page("Staging", links({"/%7Ea"}))}, {"/%7Ea", page("Exact")}}, "127.0.0.1",
                        Site::Security::SelfSignedTls);
        const Fixture fixture;
        const QString host = "shop.test:" + QString::number(site.port());
        CrawlRequest request{.project = fixture.project(),
                             .address = host,
                             .settingChanges = {{"resolve", "shop.test=127.0.0.1"}, {"rate", 0}}};
        QCOMPARE(fixture.run(request).remedy, StartFailure::Remedy::AcceptCertificate);
        QCOMPARE(site.targets(), QStringList());
        request.settingChanges["insecure"] = true;
        fixture.run(request);
        QCOMPARE(cells(fixture.report("urls"), "url title"),
                 (QStringList{"https://" + host + "/ Staging", "https://" + host + "/%7Ea Exact"}));
        for (const Hit& hit : site.hits())
            QVERIFY(hit.headers.find("Host") == host.toStdString());
    }

    void robotsTxtCanBeIgnoredOrReplaced()
    {
        const Site site(
            {{"/robots.txt", plain("User-agent: *\nDisallow: /")}, {"/", page("Home", links({"/a", "/b"}))}});
        QCOMPARE(cells(Fixture().crawl(site, {{"robots", false}}).values(), "outcome"), QStringList(3, "fetched"));
        QCOMPARE(cells(Fixture().crawl(site, {{"robots-text", "User-agent: *\nDisallow: /b"}}).values(), "url outcome"),
                 (QStringList{"/ fetched", "/a fetched", "/b blocked"}));
    }

    void settingsComeFromAFileAndGoToOne()
    {
        const Site site({{"/", page("Home")}});
        const Fixture fixture;
        const QStringList crawl{"crawl", site.url("/"), "--project", fixture.project(), "--settings"};
        QCOMPARE(fixture
                     .cli(crawl + QStringList{fixture.file("in.json", "\xef\xbb\xbf{\"rate\": 0, \"retries\": 5}"),
                                              "--retries", "7", "--save-settings", "out.json"})
                     .status,
                 0);
        QVERIFY((openForReading(fixture.project())->crawls.back().settings == Settings{.rate = 0, .retries = 7}));
        VERIFY_CONTAINS(contentOf(fixture.path("out.json")), "\"retries\": 7");
        QCOMPARE(fixture.cli(crawl + QStringList{"out.json"}).status, 0);
        VERIFY_CONTAINS(fixture.cli(crawl + QStringList{fixture.file("bad.json", "{\n\"rate\": 1,\n}")}).errors,
                        "line 3");
        VERIFY_CONTAINS(fixture.cli(crawl + QStringList{fixture.file("odd.json", "{\"speed\": 1}")}).errors,
                        "odd.json: There is no setting “speed”");
    }

    void inspectReadsASavedPage()
    {
        const Fixture fixture;
        const auto ended = fixture.cli(
            {"inspect",
             fixture.file(
                 "p.html",
                 "<title>\x9e</title><link rel=canonical href=c><a href=''>one two</a><a href='#x'></a><a href='//['></a>"),
             "--url", "http://h.test/d/p", "--content-type", "text/html; charset=cp1250"});
        const QJsonObject page = QJsonDocument::fromJson(ended.output).object();
        QCOMPARE(cells(page, "encoding title canonical words"), "windows-1250 ž http://h.test/d/c 2");
        QStringList links;
        for (const auto link : page["links"].toArray())
            links << cells(link.toObject(), "kind url");
        QCOMPARE(links, (QStringList{"canonical http://h.test/d/c", "hyperlink http://h.test/d/p",
                                     "hyperlink http://h.test/d/p#x", "hyperlink null"}));
    }

    void credentialsNeedAnAddressBesideAList()
    {
        const Site site;
        const Fixture fixture;
        VERIFY_CONTAINS(fixture
                            .run({.project = fixture.project(),
                                  .credentials = {.user = "a:b"},
                                  .mode = ListSource{.text = site.url("/")}})
                            .message,
                        "credentials are for");
        QVERIFY(site.hits().empty());
    }

    void aLaterLinkCanShowThatAUrlSignsOut()
    {
        const Site site({{"/", page("Home", "<a href=/end><img></a><a href=/end>Log out</a>")}});
        Fixture fixture;
        CrawlRequest request = fixture.request(site);
        request.credentials.cookies = QStringList{"a=b"};
        fixture.run(request);
        QCOMPARE(cells(fixture.byUrl()["/end"], "outcome"), "skipped");
        QVERIFY(site.hitsOn("/end").empty());
    }
};

QTEST_GUILESS_MAIN(WaysInTest)
#include "ways_in_test.moc"
