#include "catalogue/catalogue.h"
#include "project/packed.h"
#include "support/clean_site.h"
#include "support/fixture.h"
#include "workflow/project.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QString tableOf(const Fixture& fixture, const QStringList& reportAndFlags, const QString& keys)
{
    const Fixture::Ended ended =
        fixture.cli(QStringList{"export", fixture.project(), "--format", "jsonl"} + reportAndFlags);
    return ended.errors + cells(fixture.parseRows(ended.output), keys).join("; ");
}

Reply padded(Reply image, int bytes)
{
    image.body += QByteArray(bytes, '\0');
    return image;
}

// As release 0.1 stored it: without the details of links, without lazy images, and without the headers of images.
Status makeLikeFirstRelease(Database& database, const Progress&)
{
    std::vector<std::pair<qint64, std::string>> blocks;
    for (Statement rows = database.run("SELECT id, links FROM link_blocks"); rows.next();) {
        const auto packed = rows.get<QByteArray>(1);
        std::string& plain = blocks.emplace_back(rows.get<qint64>(0), "").second;
        for (Unpacker in(view(packed)); !in.atEnd();) {
            PackedLink link = unpackLink(in);
            const auto use = std::exchange(link.image, std::nullopt);
            link.rel = {};
            if (!use || use->source != ImageSource::LazyAttribute)
                packLink(plain, link);
        }
    }
    for (const auto& [id, links] : blocks)
        database.run("UPDATE link_blocks SET links = ?, hash = id WHERE id = ?", toBytes(links), id);
    for (const char* statement :
         {"DELETE FROM visits WHERE url_id = (SELECT id FROM urls WHERE url LIKE '%lazy.png')",
          "UPDATE urls SET url = 'http://example.com/' WHERE url LIKE '%lazy.png'",
          "UPDATE visits SET image_format = NULL, image_width = NULL, image_height = NULL", "DELETE FROM page_facts",
          "UPDATE pages SET facts_version = 1", "UPDATE crawls SET facts_version = 1"})
        database.run(statement);
    return {};
}

} // namespace

class ElementTablesTest : public QObject {
    Q_OBJECT

private slots:
    void pagesComeWithLengthsDuplicatesAndDrafts()
    {
        const Site site({{"/", page("Home", links({"/a", "/b", "/closed"}))},
                         {"/a", page("Mug", "<h2>Care</h2>", "<meta name=description content='Žluťoučký'>")},
                         {"/b", page("Mug", "<h1>Second</h1>")},
                         {"/closed", page("Mug", "c", "<meta name=robots content=noindex>")}});
        Fixture fixture;
        fixture.crawl(site);
        QCOMPARE(tableOf(fixture, {"pages"}, "url title_length title_pixels title_duplicates description_length"),
                 "/ 4 53 0 0; /a 3 39 1 9; /b 3 39 1 0; /closed 3 39 2 0");
        QCOMPARE(tableOf(fixture, {"headings", "--filter", "h2"}, "url level text"), "/a 2 Care");

        QCOMPARE(fixture.cli({"draft", fixture.project(), "/a", "--title", " Blue  mug"}).status, 0);
        fixture.crawl(site);
        QCOMPARE(
            tableOf(fixture, {"pages", "--where", "draft_title filled"}, "url title draft_title draft_title_pixels"),
            "/a Mug Blue mug 84");
        QCOMPARE(tableOf(fixture, {"drafts"}, "url draft_title live"), "/a Blue mug false");
        QCOMPARE(fixture.cli({"draft", fixture.project(), "/a", "--title", ""}).status, 0);
        QCOMPARE(tableOf(fixture, {"drafts"}, "url"), "");
        QCOMPARE(fixture.cli({"draft", fixture.project(), "/never", "--title", "A"}).status, 2);
    }

    void noBreakSpacesAloneAreNoText()
    {
        const Site site({{"/", {"<title>&nbsp;</title><h1> &nbsp; </h1><a href=/a>A</a><img src=/i.png>"}},
                         {"/a", page("V&nbsp;Praze")},
                         {"/i.png", pngOf(1, 1)}});
        Fixture fixture;
        fixture.crawl(site);
        QCOMPARE(tableOf(fixture, {"pages", "--filter", "title-missing"}, "url title_length h1_count"), "/ 0 0");
        fixture.cli({"draft", fixture.project(), "/a", "--title", "V\u00a0Praze"});
        QCOMPARE(fixture.cli({"draft", fixture.project(), "/i.png", "--title", "A"}).status, 2);
        QCOMPARE(tableOf(fixture, {"drafts"}, "url live"), "/a true");
    }

    void aFilterWithTheNameOfACheckHasItsCount()
    {
        Fixture fixture;
        CleanSite().title("A").description("").jsonLd("{'@type': 'Prodcut'}").linked("/x").title("A").crawl(fixture);
        QCOMPARE(
            fixture.cli({"ignore", fixture.project(), "title-too-short", "--url", "/x", "--reason", "Meant"}).status,
            0);
        const QMap<QString, QJsonObject> checks = [&] {
            QMap<QString, QJsonObject> byId;
            for (const QJsonObject& row : fixture.report("checks"))
                byId[row["check"].toString()] = row;
            return byId;
        }();
        const auto opened = openForReading(fixture.project());
        qint64 found = 0;
        for (const Report* report : allReports().ofCrawl) {
            Query query{.crawl = CrawlId{1}};
            const FacetCounts counts = report->open(*opened->database, *report, query)->countFacets({});
            QCOMPARE(counts.all, report->open(*opened->database, *report, query)->count({}));
            for (query.facet = 0; *query.facet < report->facets.size(); ++*query.facet) {
                const Facet& facet = report->facets[*query.facet];
                const qint64 count = counts.ofFacets[*query.facet].value_or(0);
                QCOMPARE(std::ssize(report->open(*opened->database, *report, query)->orderedKeys({})), count);
                if (const auto check =
                        std::ranges::find(allChecks(), facet.label, [](const Check& one) { return one.texts.title; });
                    check != allChecks().end() && facet.loadUrlTest) {
                    QVERIFY2(count == checks[check->id]["count"].toInteger(), facet.key);
                    found += count;
                }
            }
        }
        QVERIFY(found > 4);
        QCOMPARE(tableOf(fixture, {"pages", "--filter", "title-too-short"}, "url"), "/p");
        VERIFY_CONTAINS(tableOf(fixture, {"pages", "--filter", "short"}, "url"),
                        "Its filters are: indexable, title-missing");
    }

    void imagesAreMeasuredFromTheirFirstBytes()
    {
        const Site cdn({{"/far.png", pngOf(5, 6)}}, "127.0.0.2");
        const Site site(
            {{"/",
              page(
                  "Home",
                  "<picture><source srcset='/wide.webp 2x'><img src=/big.png srcset='/big.png 1x' alt=Kiln width=20px height=50% loading=LAZY></picture>"
                  "<img data-src=/lazy.png src='data:,'><img src=/moved.png alt><img src=" +
                      cdn.url("/far.png") + " alt=Far>",
                  "<link rel=stylesheet href=/site.css>")},
             {"/site.css", {"p { background: url(back.jpg) }", 200, "text/css"}},
             {"/big.png", padded(pngOf(800, 400), 3'000'000)},
             {"/wide.webp", {imageOf(30, 20, "webp"), 200, "application/octet-stream"}},
             {"/back.jpg", {imageOf(7, 8, "png"), 200, "image/jpeg"}},
             {"/moved.png", redirect("/lazy.png")},
             {"/lazy.png", pngOf(3, 2)}});
        Fixture fixture;
        fixture.crawl(site, {{"external", true}});
        QCOMPARE(
            tableOf(fixture, {"images"}, "url format width height pages without_alt").replace(cdn.origin(), "cdn"),
            "/back.jpg png 7 8 1 0; /big.png png 800 400 1 0; /lazy.png png 3 2 1 1; /moved.png null null null 1 0; /wide.webp webp 30 20 1 0; cdn/far.png png 5 6 1 0");
        QCOMPARE(tableOf(fixture, {"images", "--filter", "image-too-large"}, "size"),
                 QString::number(pngOf(800, 400).body.size() + 3'000'000));
        QCOMPARE(
            tableOf(fixture, {"image-uses", "--where", "url starts-with /", "--where", "alt != Far"},
                    "source url alt declared_width declared_height loading named_in width"),
            "/ /big.png Kiln 20 null lazy src 800; / /lazy.png null null null null lazy-attribute 3; / /moved.png  null null null src 3; "
            "/ /wide.webp Kiln 20 null lazy picture 30; /site.css /back.jpg null null null null css 7");
    }

    void imagesAreBlamedOnlyWhereTheMarkupIsClear()
    {
        const QString lazy = "<img src=/big.png width=900 height=450 loading=lazy alt=L>";
        const QString hero = "<img src=/hero.png width=900 height=450 alt=H>";
        const QMap<QString, QString> bodies{
            {"/lazy", "<header><img src=/hero.png width=250 height=75 alt=Logo></header><main>Mugs" + lazy},
            {"/script", "<img class=lazyload src=/hero.png data-src=/big.png width=900 height=450 alt=L>"},
            {"/zoom", "<img src=/hero.png data-src=/big.png width=200 height=150 alt=Z>"},
            {"/opted-out", "<img class=skip-lazy src=/hero.png data-src=/big.png width=200 height=150 alt=Z>"},
            {"/dialog", "<dialog>" + lazy + "</dialog>" + hero},
            {"/video", "<video width=1280 height=720></video>" + lazy},
            {"/avatar", "<img src=/big.png style='width:48px' loading=lazy alt=A>" + hero},
            {"/ratio", "<img src=/big.png width=16 height=9 alt=R>"},
            {"/logo", "<img src=/hero.png width=250 height=75 loading=lazy alt=Logo>" + hero},
            {"/hidden", "<div hidden><p>" + lazy + "</div>" + hero},
            {"/banner", "<header>" + hero + "</header><main>Mugs" + lazy},
            {"/inline", "<img src='data:,' width=900 height=450 alt=H>" + lazy},
            {"/fluid", "<img src=/big.png width=4 height=2 style='width: 100%' alt=F>"},
            {"/twice", "<img src=/big.png width=900 height=450 alt=T><img src=/big.png width=40 height=20>"}};
        Site site({{"/", page("Home", links(bodies.keys()))},
                   {"/hero.png", pngOf(9, 4)},
                   {"/big.png", {padded(pngOf(900, 450), 200'000).body, 200, "application/octet-stream"}}});
        for (const auto& [path, body] : bodies.asKeyValueRange())
            site.route(path, {("<title>Mugs</title>" + body).toUtf8()});
        Fixture fixture;
        fixture.crawl(site);
        const auto uses = [&](const char* check) {
            return tableOf(fixture, {"image-uses", "--filter", check}, "source declared_width alt_attribute");
        };
        QCOMPARE(uses("image-lazy-first"), "/lazy 900 given; /script 900 given");
        QCOMPARE(uses("image-larger-than-shown"), "/twice 40 missing");
        QCOMPARE(uses("image-alt-missing"), "/twice 40 missing");
        QCOMPARE(tableOf(fixture, {"images", "--filter", "image-too-large"}, "url"), "/big.png");
    }

    void aSegmentTakesInWhatItsPagesName()
    {
        const Site site({{"/", page("Home", links({"/shop", "http://one.test/"}) + "<img src=/a.png>")},
                         {"/shop", page("Shop", links({"http://two.test/"}) + "<img src=/b.png>",
                                        "<link rel=stylesheet href=/s.css>")},
                         {"/s.css", {"p { background: url(c.png) }", 200, "text/css"}}});
        Fixture fixture;
        fixture.crawl(site, {{"external", false}});
        QCOMPARE(fixture.cli({"segment", fixture.project(), "Shop", "--where", "url contains shop"}).status, 0);
        QCOMPARE(tableOf(fixture, {"images", "--segment", "Shop"}, "url"), "/b.png; /c.png");
        QCOMPARE(tableOf(fixture, {"external-urls", "--segment", "Shop"}, "url"), "http://two.test/");
    }

    void linksAreSummed()
    {
        const Site other({{"/x", page("X")}}, "127.0.0.2");
        const QString menu = "<nav><a href=/a>Mugs</a><a href=/old#mugs>Sale</a><a href=#top>Up</a></nav>";
        const Site site({{"/", page("Home", menu + "<a rel='Sponsored,noopener' href=" + other.url("/x") +
                                                ">P</a><script src=" + other.url("/gone") + "></script>")},
                         {"/a", page("A", menu + "<a href=/a>Mugs</a>")},
                         {"/old", redirect("/a", 302)}});
        Fixture fixture;
        fixture.crawl(site, {{"external", true}});
        QCOMPARE(tableOf(fixture, {"anchors"}, "anchor target links pages"), "Mugs /a 3 2; Sale /old 2 2");
        QCOMPARE(tableOf(fixture, {"rel-values"}, "rel links"), "noopener sponsored 1");
        QCOMPARE(tableOf(fixture, {"links-to-redirects"}, "source target status final"),
                 "/ /old 302 /a#mugs; /a /old 302 /a#mugs");
        QCOMPARE(tableOf(fixture, {"external-domains"}, "domain urls links pages broken followed resources"),
                 "127.0.0.2 2 2 1 1 0 1");
        fixture.crawl(site, {{"external", false}});
        QCOMPARE(tableOf(fixture, {"external-domains"}, "urls broken"), "2 null");
    }

    void opportunitiesAreRankedByTheTargetsNeed()
    {
        const auto article = [](const QString& language, const QString& body) {
            return Reply{("<html lang='" + language + "'>" + body).toUtf8()};
        };
        const Site site(
            {{"/", page("Home", links({"/grinder", "/kettle", "/a", "/b", "/cs"}))},
             {"/grinder", page("Burr grinder | Shop")},
             {"/kettle", page("4.2. Pouring kettle")},
             {"/a",
              article("",
                      "<nav><a href=/grinder>Tools</a></nav><p>First. Get a burr grinder and a pouring kettle. Last.")},
             {"/b", article("", "<p>Get a burr grinder, <a href=/old>this one</a>.<p>Pouring kettle")},
             {"/old", redirect("/grinder")},
             {"/cs", article("cs", "Kupte si burr grinder.")}});
        Fixture fixture;
        fixture.crawl(site);
        const Rows rows = fixture.report("link-opportunities");
        QCOMPARE(cells(rows, "source target phrase"),
                 (QStringList{"/a /grinder burr grinder", "/a /kettle pouring kettle"}));
        QCOMPARE(cells(rows.first(), "target snippet"), "/kettle Get a burr grinder and a pouring kettle.");
    }

    void hreflangIsReadFromEverySourceAndFromOtherSites()
    {
        Site site;
        Site other({}, "127.0.0.2");
        const auto alternate = [](const QString& code, const QString& url) {
            return "<link rel=alternate hreflang=" + code + " href=" + url + '>';
        };
        // A plain link leads to the German page before any hreflang does.
        site.route("/", page("Home", links({other.url("/de"), "/late"})));
        site.route(
            "/late",
            delayed(withHeaders(page("Late", {},
                                     alternate("en", site.url("/late")) + alternate("de", other.url("/de")) +
                                         alternate("fr", other.url("/fr")) + alternate("it", other.url("/it"))),
                                {{{"Link", "<" + site.url("/cs").toStdString() + ">; rel=alternate; hreflang=cs"}}}),
                    300ms));
        site.route("/cs", page("Česky"));
        site.route(
            "/sitemap.xml",
            plain(
                ("<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9' xmlns:x='http://www.w3.org/1999/xhtml'><url><loc>" +
                 site.url("/cs") + "</loc><x:link rel='alternate' hreflang='en' href='" + site.url("/late") +
                 "'/></url></urlset>")
                    .toUtf8()));
        other.route("/de", page("Deutsch", links({"/never"}), alternate("en", site.url("/late"))));
        other.route("/fr", page("Français"));
        other.route("/it", page("Italiano", {}, "<meta name=robots content=noindex>"));
        Fixture fixture;
        fixture.crawl(site, {{"external", true}, {"sitemaps", true}});
        QCOMPARE(
            tableOf(fixture, {"hreflang"}, "url language source returned"),
            "/cs en sitemap true; /late cs header true; /late de head true; /late en head true; /late fr head false; /late it head false");
        QCOMPARE(tableOf(fixture, {"hreflang", "--filter", "hreflang-to-unindexable"}, "language state"),
                 "it target-not-indexable");
        QCOMPARE(tableOf(fixture, {"hreflang", "--filter", "hreflang-no-return"}, "language state"),
                 "fr no-return-link");
        QCOMPARE(tableOf(fixture, {"hreflang-matrix", "--filter", "gaps"}, "url gaps en cs without_self"),
                 "/cs 4 ok missing true");
        QCOMPARE(tableOf(fixture, {"pages"}, "url"), "/; /cs; /late");
        QVERIFY(other.hitsOn("/never").empty());

        fixture.crawl(site, {{"external", false}});
        QCOMPARE(tableOf(fixture, {"hreflang", "--where", "language = de"}, "target_status returned state"),
                 "null null target-not-read");
    }

    void eachSitemapListsItsOwnEntries()
    {
        Site site({{"/", page("Home", links({"/unlisted"}))}, {"/unlisted", page("Unlisted")}});
        site.route("/robots.txt",
                   plain(("Sitemap: " + site.url("/a.txt") + "\nSitemap: " + site.url("/b.xml")).toUtf8()));
        site.route("/a.txt", plain((site.url("/") + '\n' + site.url("/gone") + "\nhttp://example.com/x").toUtf8()));
        site.route("/b.xml",
                   plain(("<urlset><url><loc>" + site.url("/") + "</loc><lastmod>2020-01-02</lastmod></url></urlset>")
                             .toUtf8()));
        Fixture fixture;
        fixture.crawl(site, {{"sitemaps", true}});
        QCOMPARE(
            tableOf(fixture, {"sitemap-urls"}, "sitemap url lastmod status indexable"),
            "/a.txt / null 200 true; /a.txt /gone null 404 false; /a.txt http://example.com/x null null null; /b.xml / 2020-01-02 200 true");
        QCOMPARE(tableOf(fixture, {"sitemaps"}, "url entries indexable lastmod"),
                 "/a.txt 3 1 null; /b.xml 1 1 2020-01-02");
        QCOMPARE(tableOf(fixture, {"not-in-sitemap"}, "url"), "/unlisted");
        fixture.crawl(site, {{"sitemaps", false}});
        QCOMPARE(tableOf(fixture, {"not-in-sitemap"}, "url"), "");
    }

    void oneFaultOfASitemapHidesNoOther()
    {
        Site site({{"/", page("Home")}});
        site.route(
            "/sitemap.xml",
            plain(
                ("<urlset><url><loc>http://example.com/x</loc></url><url><loc>/</loc><lastmod>1/2/2020</lastmod></url><url><loc>" +
                 site.url("/") + "</loc><lastmod>2020-01-02</lastmod></url></urlset>")
                    .toUtf8()));
        Fixture fixture;
        fixture.crawl(site, {{"sitemaps", true}});
        QCOMPARE(
            tableOf(fixture, {"findings", "--where", "check starts-with sitemap-"}, "check"),
            "sitemap-bad-date; sitemap-foreign-urls; sitemap-not-in-robots; sitemap-relative-urls; sitemap-wrong-namespace");
        QCOMPARE(tableOf(fixture, {"sitemap-urls", "--filter", "sitemap-bad-date"}, "lastmod"), "1/2/2020");
    }

    void aLongListOfMatchesShowsWhereItIsCut()
    {
        const Site site({{"/", page("Home", QString("<i>a</i>").repeated(501) + QString("<b>b</b>").repeated(30))}});
        Fixture fixture;
        fixture.crawl(site);
        const QJsonObject row =
            fixture
                .parseRows(
                    fixture.cli({"extract", fixture.project(), "--xpath", "i=//i", "--css", "b=b", "--format", "jsonl"})
                        .output)
                .value(0);
        QCOMPARE(row["i"].toString(), QString("a | ").repeated(500) + "…");
        QCOMPARE(row["b"].toString().count('b'), 30);
    }

    void aProblemOfOneTemplateIsOneCause()
    {
        CleanSite site;
        for (const QString& path : numbered("/mug", 8))
            site.on("/p").linked(path).jsonLd("{'@context': 'https://schema.org', '@type': 'Offer', 'price': '" +
                                              path.right(1) + ",50'}");
        Fixture fixture;
        site.crawl(fixture);
        QCOMPARE(tableOf(fixture, {"causes", "--where", "topic = structured-data"}, "check target pages"),
                 "structured-data-bad-value Offer: price 8");
        QCOMPARE(fixture.report("structured-data-problems").size(), 8);
    }

    void anOldCrawlGainsTheTablesWithoutTheNetwork()
    {
        Site site(
            {{"/",
              page(
                  "Home",
                  "<img src=/a.png width=10 loading=lazy><img data-src=/lazy.png alt=L><a href=/ rel=home>H</a><a href=/>H</a>",
                  "<script type=application/ld+json>{\"@type\": \"Person\"}</script>")},
             {"/a.png", pngOf(3, 2)}});
        Fixture fixture;
        fixture.crawl(site);
        fixture.crawl(site);
        QVERIFY((*openProject(fixture.project()))->write(makeLikeFirstRelease));
        site.setUp(false);
        QCOMPARE(fixture.cli({"audit", fixture.project()}).status, 0);
        for (const char* crawl : {"2", "1"}) {
            QCOMPARE(tableOf(fixture, {"image-uses", "--crawl", crawl}, "url alt declared_width loading"),
                     "/a.png null 10 lazy; /lazy.png L null null");
            QCOMPARE(tableOf(fixture, {"images", "--crawl", crawl}, "url status width pages"),
                     "/a.png 200 null 1; /lazy.png null null 1");
            QCOMPARE(tableOf(fixture, {"links", "--crawl", crawl, "--where", "kind = hyperlink"}, "rel"), "home; null");
            QCOMPARE(tableOf(fixture, {"structured-data", "--crawl", crawl}, "type"), "Person");
        }
        QCOMPARE(tableOf(fixture, {"checks", "--where", "check = image-larger-than-shown"}, "state"), "not-run");
    }

    void aPageThatAnOldCrawlHasInTwoSpellingsGoesOnAsOne()
    {
        Site site({{"/", page("Home", links({"/%c5%be", "/twin"}))}});
        site.addPages({"/%c5%be", "/%C5%BE", "/twin"});
        Fixture fixture;
        fixture.crawl(site);
        QVERIFY((*openProject(fixture.project()))->write([](Database& database, const Progress&) {
            database.run("UPDATE urls SET url = replace(url, 'twin', '%C5%BE')");
            return Status();
        }));
        site.route("/", page("Home", links({"/%C5%BE"})));
        fixture.crawl(site);
        QCOMPARE(tableOf(fixture, {"pages", "--crawl", "1"}, "url"), "/; /%C5%BE; /%c5%be");
        QCOMPARE(tableOf(fixture, {"pages"}, "url"), "/; /%c5%be");
    }
};

QTEST_GUILESS_MAIN(ElementTablesTest)
#include "element_tables_test.moc"
