#include "base/ascii.h"
#include "crawl/site_verdicts.h"
#include "support/fixture.h"
#include "support/site.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Rows rowsOf(const Fixture& fixture, const QString& probe)
{
    Rows rows = fixture.report("site");
    rows.removeIf([&](const QJsonObject& row) { return row["probe"] != probe; });
    return rows;
}

// Each state once.
QStringList statesOf(const Fixture& fixture, const QString& probe)
{
    QStringList states = cells(rowsOf(fixture, probe), "state");
    states.removeDuplicates();
    return states;
}

} // namespace

class SiteChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundSitePasses()
    {
        Site site({{"/index.html", redirect("/")}, {"/icon.png", pngOf(32, 32)}}, "127.0.0.1",
                  Site::Security::SelfSignedTls);
        site.route("/", [](const Hit& hit) {
            return hit.headers.find("If-None-Match") == "\"1\""
                       ? plain("", 304)
                       : withHeaders(page("Home", {}, "<link rel='shortcut icon' href=/icon.png>"),
                                     {{"ETag", "\"1\""}});
        });
        Fixture fixture;
        QCOMPARE(fixture.crawl(site, {{"site-checks", true}, {"insecure", true}}).keys(),
                 (QStringList{"/", "/icon.png"}));
        for (const char* probe : {"index-file", "head", "home", "missing-page", "favicon", "conditional"})
            QCOMPARE(statesOf(fixture, probe), QStringList{"good"});
        VERIFY_CONTAINS(cells(rowsOf(fixture, "certificate"), "result").value(0),
                        QRegularExpression("certificate .* \\d{4}-\\d\\d-\\d\\d"));
        QVERIFY(rowsOf(fixture, "mirror").isEmpty());
    }

    void aCarelessSiteIsToldWhatIsWrong()
    {
        Site site(
            {{"/robots.txt", plain("User-agent: Googlebot-Image\nDisallow: /\nUser-agent: SeznamBot\nDisallow: /$")},
             {"/favicon.ico", pngOf(64, 64)}});
        site.setFallback([](const Hit& hit) {
            return hit.isHead ? plain("", 405)
                              : withHeaders(page("Home"), {{"Last-Modified", "Mon, 01 Jan 2024 00:00:00 GMT"}});
        });
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}});
        QCOMPARE(statesOf(fixture, "index-file"), QStringList{"problem"});
        QCOMPARE(cells(rowsOf(fixture, "head"), "status state"), QStringList{"405 advice"});
        QCOMPARE(statesOf(fixture, "missing-page"), QStringList{"problem"});
        QCOMPARE(statesOf(fixture, "conditional"), QStringList{"advice"});
        QCOMPARE(cells(rowsOf(fixture, "home"), "engine state"),
                 (QStringList{"bing good", "google good", "seznam problem", "yandex good"}));
        QCOMPARE(cells(rowsOf(fixture, "favicon"), "engine state"),
                 (QStringList{"bing good", "google problem", "seznam good", "yandex advice"}));
    }

    void aFaviconThatIsNotThereIsMissingRatherThanBlocked()
    {
        const Site site({{"/robots.txt", plain("User-agent: *\nDisallow: /")}, {"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}, {"robots", false}});
        QCOMPARE(cells(fixture.report("findings"), "check").filter("favicon"), QStringList{"favicon-missing"});
    }

    void mirrorsAreToldFromRedirectsAndOtherSites()
    {
        Site site;
        const auto at = [&](const QString& host) { return QString("http://%1:%2/").arg(host).arg(site.port()); };
        site.setFallback([&](const Hit& hit) {
            const QString host = toQString(*hit.headers.find("Host")).section(':', 0, 0);
            if (hit.target == "/robots.txt" && host == "closed.test")
                return plain("User-agent: *\nDisallow: /");
            if (hit.target != "/")
                return plain("", 404);
            if (host == "old.test" || host == "interim.test")
                return redirect(at("shop.test"), host == "old.test" ? 301 : 302);
            return page(host == "parked.test" ? "For sale" : "Shop", "<img src=//cdn." + host + "/a.png>");
        });
        QJsonArray routes;
        QJsonArray mirrors;
        for (const QString host :
             {"shop.test", "www.shop.test", "old.test", "interim.test", "copy.test", "parked.test", "closed.test"}) {
            routes << host + "=127.0.0.1";
            mirrors << at(host);
        }
        mirrors.removeAt(1); // The www twin is found unasked.
        Fixture fixture;
        CrawlRequest request = fixture.request(
            site, {{"site-checks", true}, {"external", false}, {"resolve", routes}, {"mirror", mirrors}});
        request.address = at("shop.test");
        QCOMPARE(fixture.run(request).kind, CrawlEnd::Kind::Finished);
        QCOMPARE(
            cells(rowsOf(fixture, "mirror"), "url state"),
            (QStringList{at("closed.test") + " unknown", at("copy.test") + " problem", at("interim.test") + " advice",
                         at("old.test") + " good", at("parked.test") + " neutral", at("www.shop.test") + " problem"}));
        QVERIFY(std::ranges::none_of(site.hitsOn("/"),
                                     [](const Hit& hit) { return hit.headers.find("Host")->starts_with("closed"); }));
    }

    void onlyLikelyTwinsAreAskedFor()
    {
        const auto twins = [](const char* address, const QStringList& routes = {}) {
            const Url home = *Url::parse(address);
            QStringList found;
            for (const Url& url :
                 otherAddressesOf({.startUrl = home, .homeUrl = home, .settings = {.resolve = routes}}))
                found << url.toString();
            return found.join(' ');
        };
        QCOMPARE(twins("https://example.com/"), "http://example.com/ https://www.example.com/ http://www.example.com/");
        QCOMPARE(twins("https://www.example.com:8443/"), "https://example.com:8443/");
        QCOMPARE(twins("https://shop.example.com/"), "http://shop.example.com/");
        QCOMPARE(twins("http://192.0.2.1:8080/"), "");
        QCOMPARE(twins("https://example.com/", {"example.com=192.0.2.1"}), "http://example.com/");
    }

    void theChecksObeyRobots()
    {
        const Site site({{"/robots.txt", plain("User-agent: *\nAllow: /$\nDisallow: /")}, {"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}});
        QCOMPARE(site.targets(), (QStringList{"/robots.txt", "/", "/"}));
        QCOMPARE(statesOf(fixture, "missing-page"), QStringList{"unknown"});
    }

    void theRootIsCheckedWhereverTheCrawlStarts()
    {
        const Site site({{"/", page("Home", {}, "<link rel=icon href=/i.png>")},
                         {"/i.png", pngOf(32, 32)},
                         {"/blog/post", page("Post", links({"/"}), "<meta name=robots content=noindex>")}});
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}}, "/blog/post");
        QCOMPARE(statesOf(fixture, "home"), QStringList{"good"});
        QCOMPARE(statesOf(fixture, "favicon"), QStringList{"good"});
    }

    void aRefusalOfABorrowedNameProvesNothing()
    {
        Site site({{"/", page("Home")}});
        site.setFallback([](const Hit&) { return plain("No", 403); });
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}, {"bot", "googlebot"}});
        for (const char* probe : {"robots", "favicon", "missing-page", "home"})
            QCOMPARE(statesOf(fixture, probe), QStringList{"unknown"});
    }
};

QTEST_GUILESS_MAIN(SiteChecksTest)
#include "site_checks_test.moc"
