#include "support/fixture.h"
#include "support/watched_browser.h"
#include "workflow/page_source.h"
#include "workflow/project.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTest>

#include <csignal>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Reply script(const QByteArray& code)
{
    return {code, 200, "text/javascript"};
}

Reply pageThatFetches(const QString& path)
{
    return page("Raw", "<script>fetch('" + path + "').then(() => document.title = 'Rendered')</script>");
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    void anApplicationIsCrawledThroughItsDom()
    {
        Fixture fixture;
        Site site(
            {{"/app.js",
              script(
                  "fetch('/api' + location.pathname).then(r => r.text()).then(t => { document.title = t; app.attachShadow({mode: 'open'}).innerHTML = '<a href=/a>A</a><a href=/b>B</a>'; })")}});
        site.setFallback([](const Hit& hit) {
            return hit.target.startsWith("/api") ? plain("Žluť " + hit.target.mid(4).toUtf8())
                   : hit.target.contains('.')    ? plain("", 404)
                                                 : Reply{"<div id=app></div><script src=/app.js></script>", 200,
                                                         "text/html; charset=windows-1250"};
        });
        const auto urls = fixture.crawl(site, {{"render", true}, {"screenshots", true}, {"max-depth", 3}});
        QCOMPARE(cells(urls["/b"], "title depth encoding"), "Žluť /b 1 windows-1250");
        QCOMPARE(cells(fixture.report("links"), "source target rendered_only").mid(0, 3),
                 (QStringList{"/ /a true", "/ /app.js false", "/ /b true"}));
        QCOMPARE(site.hitsOn("/app.js").size(), 2); // For all the pages, and as a URL of the crawl.
        QCOMPARE(site.hitsOn("/b").size(), 1);
        const auto project = openForReading(fixture.project());
        VERIFY_CONTAINS(loadSource(*project->database, CrawlId{1}, UrlId{1}, nullptr, {})->text,
                        "<title>Žluť /</title>");
        QVERIFY(loadScreenshot(*project->database, CrawlId{1}, UrlId{1}).startsWith("\xff\xd8"));
    }

    void requestsObeyTheCrawlsRules()
    {
        Fixture fixture;
        const Site other({{"/data", plain("1")}}, "127.0.0.2");
        const Site site(
            {{"/robots.txt", plain("User-agent: *\nDisallow: /secret")},
             {"/hop", redirect("/secret")},
             {"/",
              page(
                  "Home",
                  "<script>for (const url of ['/hop', '/own', '/matomo.php', '" + other.url("/data") +
                      "']) fetch(url); fetch('/post', {method: 'POST'}); open('/popup'); new WebSocket('ws://' + location.host + '/socket')</script>")}});
        CrawlRequest request = fixture.request(site, {{"render", true}, {"sitemaps", false}});
        request.credentials.user = "a:b";
        fixture.run(request);
        QStringList asked = site.targets();
        asked.sort();
        QCOMPARE(asked, (QStringList{"/", "/hop", "/own", "/robots.txt"}));
        QVERIFY(site.hitsOn("/own").at(0).headers.find("Authorization"));
        QVERIFY(!other.hitsOn("/data").at(0).headers.find("Authorization"));
    }

    void whatScriptsDoIsReadTruly()
    {
        Fixture fixture;
        const auto running = [](const QString& code) {
            return Reply{("<script>" + code + "</script><title>Raw</title><noscript>No</noscript>").toUtf8()};
        };
        Site site(
            {{"/", page("Home", links({"/reload", "/moved", "/json", "/strict", "/worker", "/retry"}))},
             {"/w.js", script("postMessage('Worked')")},
             {"/reload", running("if (!document.cookie) { document.cookie = 'a=1'; location.reload() }")},
             {"/moved", running("history.replaceState(0, '', '/v2/'); document.write('<a href=intro>I</a>')")},
             {"/json",
              running(
                  "const s = document.createElement('script'); s.type = 'application/ld+json'; s.text = '\"</' + 'script><h1>X\"'; document.head.append(s)")},
             {"/strict", withHeaders(running(""), {{"Content-Security-Policy", "require-trusted-types-for 'script'"}})},
             {"/worker", running("new Worker('/w.js').onmessage = m => document.title = m.data")},
             {"/retry", running("fetch('/api').then(r => document.title = r.status)")}});
        site.route("/api", [isFirst = std::make_shared<bool>(true)](const Hit&) {
            return plain("", std::exchange(*isFirst, false) ? 503 : 200);
        });
        const auto urls = fixture.crawl(site, {{"render", true}});
        for (const char* path : {"/reload", "/json", "/strict"})
            QCOMPARE(cells(urls[path], "title h1 note"), "Raw null null");
        QVERIFY(urls.contains("/v2/intro") && !urls.contains("/intro"));
        QCOMPARE(cells(urls["/worker"], "title"), "Worked");
        QCOMPARE(cells(urls["/retry"], "title"), "200");
    }

    void aPageThatRewritesItsAddressIsNoRepresentative()
    {
        Fixture fixture;
        const Reply same = page("Same", "<script>history.replaceState(0, '', '/present')</script>");
        fixture.crawl(Site({{"/", page("Home", links({"/old", "/present"}))}, {"/old", same}, {"/present", same}}),
                      {{"render", true}});
        QCOMPARE(cells(fixture.report("duplicates"), "url representative"),
                 (QStringList{"/old /present", "/present /present"}));
    }

    void pagesShareNoState()
    {
        Fixture fixture;
        const QString counter =
            "<script>document.title = localStorage.length + document.cookie; localStorage.a = document.cookie = 'a=1'</script>";
        const auto urls = fixture.crawl(
            Site({{"/", page("Home", counter + links({"/a"}))}, {"/a", page("A", counter)}}), {{"render", true}});
        QCOMPARE(cells(urls["/a"], "title"), "0");
    }

    void aPageSeesTheBotAndPrefetchesNothing()
    {
        Fixture fixture;
        const Site site(
            {{"/",
              page(
                  "Home",
                  "<link rel=prefetch href=/soon><script>var URL = 1; document.title = navigator.language + ' ' + new Date().getTimezoneOffset();"
                  "fetch('/route', {headers: {'Next-Router-Prefetch': '1'}})</script>")}});
        qputenv("TZ", "Asia/Tokyo");
        const auto urls = fixture.crawl(site, {{"render", true}});
        qunsetenv("TZ");
        QCOMPARE(cells(urls["/"], "title"), "en-US 0");
        QVERIFY(!site.targets().contains("/soon") && !site.targets().contains("/route"));
    }

    void aPageThatNeverRestsIsStillRendered()
    {
        Fixture fixture;
        const Site site(
            {{"/", page("Home", "<script>document.title = 'Busy'; setInterval(() => fetch('/poll'), 300)</script>")},
             {"/poll", delayed(plain(""), 700ms)}});
        const auto urls = fixture.crawl(site, {{"render", true}, {"timeout", 5}});
        QVERIFY(site.hitsOn("/poll").size() < 30);
        QCOMPARE(cells(urls["/"], "title note"), "Busy null");
    }

    void aDeadOrFrozenBrowserIsRestartedAndNoneIsLeft_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("dead") << SIGKILL;
        QTest::newRow("frozen") << SIGSTOP;
    }

    void aDeadOrFrozenBrowserIsRestartedAndNoneIsLeft()
    {
        QFETCH(int, signal);
        Fixture fixture;
        const WatchedBrowser browser(fixture);
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", pageThatFetches("/once")}});
        site.route("/once", [&, isFirst = std::make_shared<bool>(true)](const Hit&) {
            if (std::exchange(*isFirst, false))
                browser.send(signal);
            return plain("");
        });
        // The page's time is up before the browser is given up.
        const auto urls = fixture.crawl(site, {{"render", true}, {"browser", browser.program()}, {"timeout", 5}});
        QCOMPARE(cells(urls["/a"], "title note"), "Rendered null");
        QCOMPARE(site.hitsOn("/once").size(), 2);
        QVERIFY(!QFile::exists("/proc/" + QString::number(browser.lastId())));
        QVERIFY(!contentOf(fixture.project()).contains(browser.program().toUtf8()));
    }

    void aBrowserThatKeepsFreezingEndsTheCrawlAndBlamesNoPage()
    {
        Fixture fixture;
        const WatchedBrowser browser(fixture);
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", pageThatFetches("/freeze")}});
        site.route("/freeze", [&](const Hit&) {
            browser.send(SIGSTOP);
            return plain("");
        });
        const QJsonObject settings{{"render", true}, {"browser", browser.program()}, {"timeout", 5}};
        VERIFY_CONTAINS(fixture.run(fixture.request(site, settings)).message,
                        browser.program() + " keeps failing: it gave no answer for 10 s");
        QCOMPARE(cells(fixture.report("urls"), "url note"), QStringList{"/ null"});

        site.route("/freeze", plain(""));
        QCOMPARE(cells(fixture.crawl(site, settings)["/a"], "title note"), "Rendered null");
        QCOMPARE(site.hitsOn("/").size(), 1);
    }

    void aPageThatHangsASoundBrowserGetsTheNote()
    {
        Fixture fixture;
        const Site site({{"/", page("Home", "<script>for (;;) {}</script>")}});
        VERIFY_CONTAINS(cells(fixture.crawl(site, {{"render", true}, {"timeout", 2}})["/"], "title note"),
                        "Home Its scripts did not finish within 2 s");
    }

    void theFolderOfAKilledRenderIsClearedByTheNextCrawl()
    {
        Fixture killed;
        Fixture next;
        const QTemporaryDir temporary;
        const QByteArray usual = qgetenv("TMPDIR");
        qputenv("TMPDIR", temporary.path().toUtf8());
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        const QDir folder(temporary.path());
        const auto folders = [&] { return folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot); };
        folder.mkdir("sitewalk-backup");

        const Site site({{"/", pageThatFetches("/wait")}, {"/wait", silence()}});
        const Site other({{"/", page("Home")}});
        QProcess render;
        killed.startCli(render,
                        {"crawl", site.url("/"), "--project", killed.project(), "--render", "--timeout", "100"});
        QTRY_VERIFY_WITH_TIMEOUT(!site.hitsOn("/wait").empty(), 100'000);
        next.crawl(other);
        QCOMPARE(folders().size(), 2);

        render.kill();
        render.waitForFinished();
        QCOMPARE(folders().size(), 2);
        // The browser's helpers take a moment to end.
        QTRY_VERIFY_WITH_TIMEOUT((next.crawl(other), folders() == QStringList{"sitewalk-backup"}), 20'000);
    }

    void aMissingOrBrokenBrowserIsNamed()
    {
        Fixture fixture;
        const Site site({{"/", page("Home")}});
        VERIFY_CONTAINS(fixture.run(fixture.request(site, {{"render", true}, {"browser", "no-such-browser"}})).message,
                        "no-such-browser is not a program");
        QVERIFY(!QFile::exists(fixture.project()));
        VERIFY_CONTAINS(fixture.run(fixture.request(site, {{"render", true}, {"browser", "false"}})).message,
                        "does not start");
    }
};

QTEST_GUILESS_MAIN(RenderingTest)

#include "rendering_test.moc"
