#include "measure/page_scripts.h"
#include "project/measurements.h"
#include "project/url_table.h"
#include "support/clean_site.h"
#include "support/fixture.h"
#include "support/members_site.h"
#include "support/watched_browser.h"
#include "topics/accessibility/axe_rules.h"
#include "workflow/measuring.h"
#include "workflow/project.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

const QString paleFooter = "<footer><p class=legal style='color:#ccc'>Small print</p></footer>";

// Browsers leave plain pictures out of Largest Contentful Paint.
Reply noisyPicture(int side = 100)
{
    QImage image(side, side, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int pixel = 0; pixel < side * side; ++pixel)
        image.setPixel(pixel % side, pixel / side, random.generate());
    QBuffer file;
    image.save(&file, "PNG");
    return {file.data(), 200, "image/png"};
}

// A home page, and twenty products of one template.
struct Shop : Site {
    Fixture fixture;

    explicit Shop(const QString& productMarkup)
    {
        route("/", goodPage("Home", "<p>Our mugs: " + links(numbered("/mug/", 20)) + "</p>"));
        route("/i.png", pngOf(9, 9));
        for (const QString& path : numbered("/mug/", 20))
            route(path,
                  goodPage(
                      path,
                      "<section class=product><div class=price><b>9</b></div><ul class=facts><li>Clay</ul></section>" +
                          productMarkup));
        fixture.crawl(*this);
    }
};

Fixture::Ended measure(const Fixture& fixture, const QStringList& arguments)
{
    return fixture.cli(QStringList{"measure", fixture.project()} + arguments);
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:
    void aLatePictureAndAJumpAreNamedWithTheirCauses()
    {
        Fixture fixture;
        const Site site(
            {{"/", goodPage("Home", links({"/late", "/jump"}))},
             {"/late",
              Reply{
                  "<!doctype html><meta name=viewport content=width=device-width><h1>Late</h1><img id=hero alt=Kiln src=/late.png width=100 height=100>"}},
             {"/jump",
              Reply{
                  "<!doctype html><meta name=viewport content=width=device-width><title>Jump</title><img alt=Kiln src=/jump.png style=width:400px><p id=text>" +
                  prose("jump").toUtf8()}},
             {"/late.png", delayed(noisyPicture(), 6s)},
             {"/jump.png", delayed(noisyPicture(), 3s)}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--speed", "/late", "/jump"}).status, 0);
        const auto speed = fixture.byUrl("speed");
        QCOMPARE(speed.keys(), (QStringList{"/jump", "/late"}));
        QCOMPARE(cells(speed["/late"], "lcp_element cls sample device"), "img#hero 0 false phone");
        QVERIFY(speed["/late"]["lcp_ms"].toInt() > 6000);
        VERIFY_CONTAINS(speed["/late"]["lcp_cause"].toString(), "/late.png");
        QVERIFY(speed["/jump"]["cls"].toDouble() > 0.25);
        QCOMPARE(cells(speed["/jump"], "cls_element"), "p#text");
        VERIFY_CONTAINS(speed["/jump"]["cls_cause"].toString(), "/jump.png");
        QVERIFY(
            cells(fixture.report("speed-requests"), "source url type status").contains("/late /late.png image 200"));
        QCOMPARE(cells(fixture.report("findings"), "check url").filter("layout-shift"),
                 QStringList{"layout-shift /jump"});
        QCOMPARE(cells(fixture.byUrl()["/"], "speed_test accessibility_test"), "not-run not-run");

        const auto project = openForReading(fixture.project());
        const UrlId late = findUrl(*project->database, site.url("/late").toStdString());
        const SpeedFigures figures = *loadMeasurement(*project->database, CrawlId{1}, late).speed->result;
        QCOMPARE(QImage::fromData(figures.screenshot).width(), 412);
        QCOMPARE(qRound(figures.lcpElement.box.width() * 412), 100);
        QVERIFY(figures.ttfb >= 560ms); // The phone's latency.
    }

    void whatAScriptAddsOrRevealsIsNamed()
    {
        const auto pageThatRuns = [](const QByteArray& script) {
            return Reply{
                "<!doctype html><meta name=viewport content=width=device-width><header>Kiln</header><div id=notice hidden style=height:400px>Cookies</div><main><div id=ad></div><h1>Mugs</h1><p>" +
                prose("mugs").toUtf8() + "</main><script>new PerformanceObserver(() => setTimeout(() => " + script +
                ", 1000)).observe({type: 'paint'})</script>"};
        };
        Fixture fixture;
        const Site site({{"/", goodPage("Home", links({"/ad", "/notice"}))},
                         {"/ad", pageThatRuns("ad.innerHTML = '<div style=height:400px>Sale</div>'")},
                         {"/notice", pageThatRuns("notice.hidden = false")}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--speed", "/ad", "/notice"}).status, 0);
        const auto speed = fixture.byUrl("speed");
        QCOMPARE(speed["/ad"]["cls_cause"], "A script inserts div#ad > div above other content");
        QCOMPARE(speed["/notice"]["cls_cause"], "The element div#notice appears or grows after the page is shown");
    }

    void anImageWhoseDimensionsComeBeforeTheFirstPaintMovesNothing()
    {
        Fixture fixture;
        const Site site(
            {{"/",
              Reply{
                  "<!doctype html><meta name=viewport content=width=device-width><link rel=stylesheet href=/a.css><img alt=Kiln src=/a.png style=width:400px><p>" +
                  prose("text").toUtf8()}},
             {"/a.css", delayed({"p{}", 200, "text/css"}, 2500ms)},
             {"/a.png", noisyPicture(520)}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--speed"}).status, 0);
        const QJsonObject home = fixture.report("speed").at(0);
        QCOMPARE(cells(home, "cls"), "0");
        QVERIFY(home["lcp_ms"].toInt() > 5000); // Its 800 kB take that long.
    }

    void aFaultOfATemplateIsToldOnceWithThePagesThatItStandsFor()
    {
        const Shop shop(paleFooter);
        const Fixture& fixture = shop.fixture;
        QCOMPARE(measure(fixture, {"--accessibility"}).status, 0);
        QCOMPARE(fixture.report("accessibility-pages").size(), 4);
        QCOMPARE(cells(fixture.report("causes"), "check target pages stands_for").filter("contrast"),
                 QStringList{"a11y-color-contrast footer p.legal 3 20"});
        const QStringList states = cells(fixture.report("urls"), "accessibility_test");
        QCOMPARE((QList{states.count("measured"), states.count("sampled")}), (QList<qsizetype>{4, 17}));

        QCOMPARE(fixture.cli({"tickets", fixture.project(), "--output", fixture.path("t.md")}).status, 0);
        const QString tickets = contentOf(fixture.path("t.md"));
        for (const char* part : {"affects about 20 pages", "WCAG 1.4.3", "Small print", "axe DevTools"})
            VERIFY_CONTAINS(tickets, part);
        QCOMPARE(fixture.cli({"report", fixture.project(), "--output", fixture.path("r.html")}).status, 0);
        const QString report = contentOf(fixture.path("r.html"));
        VERIFY_CONTAINS(report, "insufficient color contrast of 1.6");
        for (const char* part :
             {"about 20 pages", "Automatic checks find only a part", "Speed, as measured in a browser"})
            VERIFY_CONTAINS(report, part);
    }

    void theItemsOfAMenuAreOneElement()
    {
        const Shop shop("<ul class=tools><li id=print class=print><button></button><li id=share><button></button></ul>"
                        "<nav><a class=nav-doc href=/?doc></a><a class=nav-news href=/?news></a></nav>");
        QCOMPARE(measure(shop.fixture, {"--accessibility", "/mug/1"}).status, 0);
        QCOMPARE(cells(shop.fixture.report("accessibility"), "rule element").filter("button-name"),
                 QStringList(2, "button-name main ul.tools button"));
        QCOMPARE(cells(shop.fixture.report("accessibility"), "rule element").filter("link-name"),
                 QStringList(2, "link-name nav a"));
    }

    void whatTheCrawlHasReportedIsNotToldTwice()
    {
        const Shop shop("<img src=/i.png width=50 height=50>");
        QCOMPARE(measure(shop.fixture, {"--accessibility", "--per-template", "1"}).status, 0);
        QVERIFY(cells(shop.fixture.report("accessibility"), "rule wcag impact").contains("image-alt 1.1.1 critical"));
        QCOMPARE(cells(shop.fixture.report("causes"), "check").filter("image-alt"), QStringList{"image-alt-missing"});
    }

    void norDoesItComeBackOnceARecheckFindsItFixed()
    {
        Fixture fixture;
        Site site(
            {{"/", goodPage("Home", "<img src=/i.png width=50 height=50>" + paleFooter)}, {"/i.png", pngOf(9, 9)}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--accessibility"}).status, 0);
        const QString cause =
            cells(fixture.report("causes"), "check number").filter("image-alt-missing").at(0).section(' ', 1);
        site.route("/", goodPage("Home", "<img alt=Kiln src=/i.png width=50 height=50>" + paleFooter));
        QCOMPARE(fixture.cli({"crawl", "--project", fixture.project(), "--recheck", cause}).status, 0);
        const QStringList checks = cells(fixture.report("causes"), "check");
        QCOMPARE(checks.filter("image-alt") + checks.filter("a11y-"), QStringList{"a11y-color-contrast"});
    }

    void norIsWhatItHasReportedOfAFrame()
    {
        Fixture fixture;
        const Site site({{"/", goodPage("Home", "<iframe title=Map src=/map></iframe>")},
                         {"/map", goodPage("Map", "<img src=/i.png width=50 height=50>")},
                         {"/i.png", pngOf(9, 9)}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--accessibility", "/"}).status, 0);
        QVERIFY(cells(fixture.report("accessibility"), "rule").contains("image-alt"));
        QCOMPARE(cells(fixture.report("causes"), "check").filter("image-alt"), QStringList{"image-alt-missing"});
    }

    void whatAxeCannotDecideIsNoFinding()
    {
        const Shop shop("<p style='background:linear-gradient(#fff,#000)'>On a gradient</p>");
        QCOMPARE(measure(shop.fixture, {"--accessibility", "/mug/1"}).status, 0);
        QCOMPARE(cells(shop.fixture.report("accessibility-review"), "url rule"), QStringList{"/mug/1 color-contrast"});
        QCOMPARE(cells(shop.fixture.report("findings"), "check").filter("contrast"), QStringList());
    }

    void theCrawlsGuardsHold()
    {
        Fixture fixture;
        const Site other({{"/data", plain("1")}}, "127.0.0.2");
        const Site site(
            {{"/",
              page(
                  "Home",
                  "<script>fetch('/own'); fetch('" + other.url("/data") +
                      "'); fetch('/post', {method: 'POST'}); navigator.sendBeacon('/beacon'); fetch('/matomo.php'); fetch('/logout'); fetch('/?add-to-cart=1'); open('/popup'); new WebSocket('ws://' + location.host + '/socket')</script>")}});
        CrawlRequest request = fixture.request(site);
        request.credentials.user = "ann:s3cr3t";
        fixture.run(request);
        QCOMPARE(measure(fixture, {"--accessibility"}).status, 2);
        QCOMPARE(measure(fixture, {"--accessibility", "--user", "ann:s3cr3t"}).status, 0);
        for (const char* target :
             {"/post", "/beacon", "/matomo.php", "/logout", "/?add-to-cart=1", "/popup", "/socket"})
            QVERIFY2(site.hitsOn(target).empty(), target);
        QVERIFY(site.hitsOn("/own").at(0).headers.find("Authorization"));
        QVERIFY(!other.hitsOn("/data").at(0).headers.find("Authorization"));
        QVERIFY(!contentOf(fixture.project()).contains("s3cr3t"));
    }

    void aPublicSiteReachesNoPrivateAddress()
    {
        Fixture fixture;
        const Site intranet({{"/router", plain("1")}}, "127.0.0.2");
        Site proxy;
        proxy.setFallback([&](const Hit& hit) {
            return hit.target == "http://shop.example/"
                       ? page("Home", "<script>fetch('" + intranet.url("/router") + "')</script>")
                       : plain("", 404);
        });
        fixture.run({.project = fixture.project(),
                     .address = "http://shop.example/",
                     .settingChanges = {{"proxy", proxy.origin()}, {"site-checks", false}},
                     .trustsProject = true});
        QCOMPARE(measure(fixture, {"--accessibility", "--trust-project"}).status, 0);
        QCOMPARE(intranet.targets() + proxy.targets().filter("/router"), QStringList());
        QCOMPARE(cells(fixture.report("accessibility-pages"), "withheld_requests"), QStringList{"1"});
    }

    void aPageBehindALoginFormIsMeasuredSignedIn()
    {
        Fixture fixture;
        const MembersSite site;
        const QStringList login{"--login-url", "/login",        "--login-field",
                                "user=ann",    "--login-field", QString("password=") + MembersSite::password};
        QCOMPARE(fixture.cli(QStringList{"crawl", site.url("/"), "--project", fixture.project(), "--rate", "0"} + login)
                     .status,
                 0);
        QCOMPARE(measure(fixture, QStringList{"--accessibility", "/members/1"} + login).status, 0);
        QCOMPARE(cells(fixture.report("accessibility-pages"), "note"), QStringList{"null"});
    }

    void aPageThatHangsOrABrowserThatDiesCostsOneRow()
    {
        Fixture fixture;
        const WatchedBrowser browser(fixture);
        Site site({{"/", page("Home", links({"/hang", "/fatal", "/moved", "/fine"}))},
                   {"/hang", page("Hang", "<script>for (;;);</script>")}});
        site.addPages({"/fatal", "/moved", "/fine"});
        fixture.crawl(site);
        site.route("/moved", redirect("/fine"));
        site.route("/fatal", [&](const Hit&) {
            browser.send(SIGKILL);
            return page("Fatal");
        });
        const auto ended = measure(fixture, {"--accessibility", "--timeout", "8", "--browser", browser.program(),
                                             "/hang", "/fatal", "/moved", "/fine"});
        QCOMPARE(ended.status, 0);
        VERIFY_CONTAINS(ended.errors, "Pages measured: 1 of 4.");
        const auto pages = fixture.byUrl("accessibility-pages");
        for (const char* path : {"/hang", "/fatal", "/moved"})
            QVERIFY2(pages[path]["violations"].isNull() && pages[path]["note"].isString(), path);
        QVERIFY(pages["/fine"]["violations"].isDouble());
    }

    void aPageThatAScriptLeavesIsNotMeasured()
    {
        Fixture fixture;
        const Site site({{"/", page("Home", {}, "<script>location = '/next'</script>")}});
        fixture.crawl(site);
        VERIFY_CONTAINS(measure(fixture, {"--accessibility"}).errors,
                        "It redirects the browser to " + site.url("/next"));
    }

    void aSandboxedPageIsChecked()
    {
        Fixture fixture;
        const Site site(
            {{"/", withHeaders(goodPage("Home", "<button></button>"), {{"Content-Security-Policy", "sandbox"}})}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--accessibility"}).status, 0);
        QVERIFY(cells(fixture.report("accessibility"), "rule").contains("button-name"));
    }

    void aStopKeepsAndAuditsWhatWasMeasured()
    {
        Shop shop(paleFooter);
        const Cancel stop;
        const Progress progress{{}, [&](const QString& step, double) {
                                    if (step.contains("page 3 of"))
                                        stop.request();
                                }};
        const auto outcome = measurePages({.access = {.project = shop.fixture.project()},
                                           .crawl = CrawlId{1},
                                           .options = {.speed = false},
                                           .stop = stop},
                                          progress);
        QVERIFY(outcome->wasCancelled);
        QCOMPARE(outcome->measured, 2);
        QCOMPARE(openForReading(shop.fixture.project())->crawls.back().analysis, AnalysisState::Current);
    }

    void whatCannotBeMeasuredIsRefusedWithItsCause()
    {
        Shop shop({});
        const auto refusal = [&](const QStringList& arguments) {
            const auto ended = measure(shop.fixture, arguments);
            return ended.status == 2 ? ended.errors : QString();
        };
        VERIFY_CONTAINS(refusal({"/new"}), "crawl again first");
        VERIFY_CONTAINS(refusal({"--device", "tablet"}), "phone or desktop");
        VERIFY_CONTAINS(refusal({"--per-template", "0"}), "from 1 to");
        VERIFY_CONTAINS(refusal({"--browser", "/no/such/browser"}), "not a program");
        shop.fixture.crawl(shop);
        VERIFY_CONTAINS(refusal({"--crawl", "1"}), "Only the latest audit");
    }

    // A page runs the bundled release and tells the server its rules.
    void theRulesAreThoseOfTheBundledRelease()
    {
        Fixture fixture;
        Site site({{"/axe.js", {pageScript("axe-core/axe.min.js").toUtf8(), 200, "text/javascript; charset=utf-8"}},
                   {"/", page("Rules", R"(<script src=/axe.js></script><script>
const rules = axe._audit.rules.filter(rule => rule.tags.some(tag => /^wcag2[12]?aa?$/.test(tag)) && !rule.tags.some(tag => /experimental|deprecated/.test(tag)));
const criteriaOf = rule => rule.tags.filter(tag => /^wcag\d{3,}$/.test(tag) && tag !== 'wcag213' /* It is of level AAA. */).map(tag => tag.replace(/wcag(.)(.)/, '$1.$2.')).join(', ');
for (const rule of rules)
    fetch('/rule?' + encodeURIComponent([rule.id, rule.impact, criteriaOf(rule), axe.getRules().find(other => other.ruleId === rule.id).helpUrl.split('?')[0]].join(' ')));
</script>)")}});
        fixture.crawl(site);
        QCOMPARE(measure(fixture, {"--accessibility"}).status, 0);
        QStringList bundled;
        for (const QString& target : site.targets().filter("/rule?"))
            bundled << QUrl::fromPercentEncoding(target.section('?', 1).toUtf8());
        QStringList known;
        for (const AxeRule& rule : axeRules())
            known << QStringList{rule.id, enumEntry(rule.impact).key, rule.criteria, toQString(helpUrlOf(rule))}.join(
                ' ');
        bundled.sort();
        known.sort();
        QCOMPARE(known, bundled);
    }
};

QTEST_GUILESS_MAIN(MeasuringTest)
#include "measuring_test.moc"
