#include "support/clean_site.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

constexpr auto noindex = "<meta name=robots content=noindex>";

QStringList urlsWith(const Fixture& fixture, const QString& check)
{
    return cells(fixture.report("findings"), "check url").filter(check + ' ').replaceInStrings(check + ' ', "");
}

} // namespace

class RelaunchTest : public QObject {
    Q_OBJECT

private slots:
    void whatAReleaseLostLeadsWithItsSymptoms()
    {
        Site site({{"/", goodPage("Home", links({"/a", "/b", "/c", "/d", "/typo"}))}});
        for (const QString path : {"/a", "/b", "/c", "/d"})
            site.route(path, goodPage(path));
        Fixture fixture;
        fixture.crawl(site);
        site.route("/a", plain("", 404));
        site.route("/b", plain("", 500));
        site.route("/c", goodPage("/c", {}, noindex));
        site.route("/d", goodPage("/d", {}, "<link rel=canonical href=/>"));
        fixture.crawl(site);
        const Rows causes = fixture.report("causes");
        QCOMPARE(cells(causes.mid(0, 2), "check pages"), (QStringList{"page-deindexed 2", "page-lost 2"}));
        QCOMPARE(cells(causes.at(2), "check target"), "broken-link /typo");
        QCOMPARE(cells(causes.at(3), "severity"), "notice");
    }

    void aPageThatIsSentHomeForNowGetsAWarningButACartDoesNot()
    {
        Site site({{"/", goodPage("Home", links({"/a", "/b", "/cart"}))},
                   {"/a", goodPage("A")},
                   {"/b", goodPage("B")},
                   {"/cart", redirect("/", 302)}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/a", redirect("/", 302));
        site.route("/b", redirect("/cart", 307));
        for (int crawl = 2; crawl <= 3; ++crawl) {
            fixture.crawl(site);
            QCOMPARE(urlsWith(fixture, "redirect-to-home"), (QStringList{"/a", "/b"}));
        }
    }

    void aLossStaysOpenUntilItIsDealtWith_data()
    {
        QTest::addColumn<Reply>("answer");
        QTest::addColumn<QStringList>("lost");
        QTest::newRow("left") << plain("", 404) << QStringList{"/a"};
        QTest::newRow("restored") << goodPage("A") << QStringList();
        QTest::newRow("redirected") << redirect("/b") << QStringList();
        QTest::newRow("gone") << plain("", 410) << QStringList();
    }

    void aLossStaysOpenUntilItIsDealtWith()
    {
        QFETCH(Reply, answer);
        QFETCH(QStringList, lost);
        Site site({{"/", goodPage("Home", links({"/a", "/b"}))}, {"/a", page("A")}, {"/b", goodPage("B")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", goodPage("Home", links({"/b"})));
        site.route("/a", plain("", 404));
        for (int crawl = 0; crawl < 5; ++crawl) {
            fixture.crawl(site);
            QCOMPARE(urlsWith(fixture, "page-lost"), QStringList{"/a"});
            QVERIFY(!cells(fixture.report("finding-changes"), "url change").contains("/a fixed"));
        }
        site.route("/a", answer);
        fixture.crawl(site);
        QCOMPARE(urlsWith(fixture, "page-lost"), lost);
    }

    void aMovedPageIsTheSamePage_data()
    {
        QTest::addColumn<Reply>("old");
        QTest::addColumn<QString>("event");
        QTest::newRow("by its redirect") << redirect("/shop/jug") << "moved";
        QTest::newRow("by its content") << plain("", 404) << "moved-without-redirect";
        QTest::newRow("despite a redirect to the home page") << redirect("/") << "moved-without-redirect";
    }

    void aMovedPageIsTheSamePage()
    {
        QFETCH(Reply, old);
        Site site({{"/", goodPage("Home", links({"/jug.html"}))}, {"/jug.html", page("Jug", "<main>" + prose("jug"))}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", goodPage("Home", links({"/shop/jug"})));
        site.route("/jug.html", old);
        site.route("/shop/jug", page("Milk jug", "<main>" + prose("jug")));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("finding-changes"), "check").filter("viewport"), QStringList());
        QVERIFY(cells(fixture.report("changes"), "field before after").contains("title Jug Milk jug"));
        QTEST(cells(fixture.report("changes"), "field event").filter("url ").value(0).mid(4), "event");
    }

    void aStagingCrawlCannotTellWhetherAMovedPageRedirects()
    {
        const auto crawl = [](Fixture& fixture, const QString& path, const QString& head) {
            fixture.crawl(Site({{"/", goodPage("Home", links({path}), head)},
                                {path, page("Jug", "<main>" + prose("jug") + links({"/"}), head)}}),
                          {{"follow-nofollow", true}});
        };
        Fixture live;
        Fixture staged;
        crawl(live, "/jug.html", {});
        crawl(staged, "/shop/jug", "<meta name=robots content='noindex, nofollow'>");
        const auto compare = [&](const QStringList& flags) {
            const QStringList command{"compare",          staged.project(), "--with-project", live.project(),
                                      "--ignore-noindex", "--format",       "jsonl"};
            return staged.parseRows(staged.cli(command + flags).output);
        };
        QVERIFY(cells(compare({}), "field event").contains("url moved-not-checked"));
        QCOMPARE(cells(compare({"--findings"}), "check").filter("nofollow"), QStringList());
    }

    void aNewFooterIsNoNewTextAndALossNamesItsReason()
    {
        const auto pageOf = [](const QString& name, const QString& addition, const QString& footer,
                               const QString& head = {}) {
            return page(name, "<main>" + prose(name) + addition + "</main><footer>" + links({"/a", "/b"}) + footer,
                        head);
        };
        Site site({{"/", pageOf("Home", {}, {})}, {"/a", pageOf("A", {}, {})}, {"/b", pageOf("B", {}, {})}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", pageOf("Home", {}, "Terms"));
        site.route("/a", pageOf("A", " Sale", "Terms"));
        site.route("/b", pageOf("B", {}, "Terms", "<meta name=robots content=noindex>"));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("changes"), "url field event").filter(QRegularExpression("(?<!null)$")),
                 (QStringList{"/a content content", "/b reason no-longer-indexable"}));
    }

    void ticketsOnLostPagesShowTheNoindexAndNameTheNewUrl()
    {
        const QString canonical = "<link rel=canonical href=/a>";
        Site site({{"/", page("Home", links({"/a", "/jug", "/mug"}))},
                   {"/a", page("A", {}, canonical)},
                   {"/jug", page("Jug", "<main>" + prose("jug"))},
                   {"/mug", page("Mug")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/", page("Home", links({"/a", "/shop/jug"})));
        site.route("/a", page("A", {}, canonical + "<meta name=robots content=noindex>"));
        site.route("/shop/jug", page("Jug", "<main>" + prose("jug")));
        site.route("/jug", plain("", 404));
        site.route("/mug", plain("", 404));
        fixture.crawl(site);
        fixture.cli({"tickets", fixture.project(), "--output", "tickets.md"});
        VERIFY_CONTAINS(contentOf(fixture.path("tickets.md")), "should redirect to `" + site.url("/shop/jug"));
        fixture.cli({"report", fixture.project(), "--output", "audit.html"});
        const QString report = contentOf(fixture.path("audit.html"));
        QCOMPARE(report.section("id=\"check-page-deindexed", 1).section("<mark>", 1).left(20), "&lt;meta name=robots");

        fixture.cli(
            {"crawl", "--list", fixture.file("list.txt", site.url("/mug").toUtf8()), "--project", fixture.project()});
        QCOMPARE(urlsWith(fixture, "page-lost"), QStringList{"/mug"});
    }

    void aMoveOntoANoindexIsALoss()
    {
        Site site({{"/", goodPage("Home", links({"/a"}))}, {"/a", goodPage("A")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/a", redirect("/b"));
        site.route("/b", goodPage("A", {}, noindex));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("findings"), "check url detail").filter("page-deindexed"),
                 QStringList{"page-deindexed /a Cause: noindex, for " + site.url("/b")});
        QCOMPARE(cells(fixture.report("findings"), "check cause").filter("page-noindex"),
                 QStringList{"page-noindex 1"});
    }

    void aMoveBehindRobotsTxtFixesNothing()
    {
        Site site({{"/", goodPage("Home", links({"/a"}))}, {"/a", page("A")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/a", redirect("/b"));
        site.route("/robots.txt", plain("User-agent: *\nDisallow: /b"));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("findings"), "check url detail").filter("page-deindexed"),
                 QStringList{"page-deindexed /a Cause: robots.txt, for " + site.url("/b")});
        QVERIFY(!cells(fixture.report("finding-changes"), "url change").contains("/a fixed"));
    }

    void aRedirectToTheHomePageIsRankedByItsClicks()
    {
        Fixture fixture;
        const Site site({{"/", goodPage("Home", links({"/jacket", "/typo"}))}, {"/jacket", redirect("/")}});
        fixture.crawl(site);
        const QString clicks =
            fixture.file("Pages.csv", ("Top pages,Clicks,Impressions\n" + site.url("/jacket") + ",500,900\n").toUtf8());
        QCOMPARE(fixture.cli({"import", fixture.project(), "search-console", clicks}).status, 0);
        VERIFY_CONTAINS(cells(fixture.report("causes").first(), "found"),
                        "See /jacket. Search Console counts 500 click");
    }

    void aPageWithoutASuccessorIsOfferedOnlyItsCategory()
    {
        const QString boilerplate = prose("delivery and returns", 150);
        Site site({{"/", goodPage("Home", links({"/camping/"}))},
                   {"/camping/", goodPage("Camping", links({"ridge-tent", "down-bag"}))},
                   {"/camping/ridge-tent", goodPage("Alpin ridge tent", boilerplate)},
                   {"/camping/down-bag", goodPage("Alpin down sleeping bag", boilerplate)}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/camping/ridge-tent", plain("", 404));
        fixture.crawl(site);
        QCOMPARE(cells(fixture.report("errors"), "suggested suggestion_reason confidence"),
                 QStringList{"/camping/ category low"});
    }

    void aSuggestionLeavesTheUsersMapAlone()
    {
        Site site({{"/", goodPage("Home", links({"/jug", "/jug-large"}))},
                   {"/jug", goodPage("Jug")},
                   {"/jug-large", goodPage("Jug", "Large")}});
        Fixture fixture;
        fixture.crawl(site);
        site.route("/jug", redirect("/shop/jug"));
        site.route("/shop/jug", goodPage("Jug", {}, noindex));
        QCOMPARE(fixture
                     .cli({"migration", fixture.file("_redirects", "/jug /shop/jug 301\n"), "--base", site.url("/"),
                           "--project", fixture.project()})
                     .status,
                 0);
        QCOMPARE(fixture.cli({"redirects", fixture.project(), "--output", "map.csv"}).status, 0);
        VERIFY_CONTAINS(QString(contentOf(fixture.path("map.csv"))).remove(site.origin()), "/jug,/shop/jug\r\n");
    }
};

QTEST_GUILESS_MAIN(RelaunchTest)

#include "relaunch_test.moc"
