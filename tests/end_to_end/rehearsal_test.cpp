#include "support/real_server.h"

#include <QFile>
#include <QJsonArray>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// /shop/bowl hangs on /shop/ alone, and /shop/mug has a longer way round.
QMap<QString, Reply> shopPages()
{
    return {{"/", page("Home", links({"/shop/", "/blog/", "/about", "/old"}))},
            {"/shop/", page("Shop", links({"/shop/mug", "/shop/bowl", "/shop/mug?colour=red"}))},
            {"/blog/", page("Blog", links({"/blog/post", "/gone"}))},
            {"/blog/post", page("Post", links({"/shop/mug", "/blog/deep"}))},
            {"/blog/deep", page("Deep", links({"/blog/deeper"}))},
            {"/blog/deeper", page("Deeper")},
            {"/about", page("About")},
            {"/shop/mug", page("Mug")},
            {"/shop/mug?colour=red", page("Red mug")},
            {"/shop/bowl", page("Bowl")},
            {"/old", redirect("/about")}};
}

struct Shop {
    Shop() { fixture.crawl(site); }

    Fixture::Ended run(const QStringList& flags) const
    {
        return fixture.cli(QStringList{"rehearse", fixture.project(), "--format", "jsonl"} + flags);
    }
    QStringList rows(const QStringList& flags, const QString& columns = "url change") const
    {
        const Fixture::Ended ended = run(flags);
        return ended.output.isEmpty() && ended.status != 0 ? QStringList{ended.errors}
                                                           : cells(fixture.parseRows(ended.output), columns);
    }
    QStringList rules(const QByteArray& text) const { return {"--redirects", fixture.file("rules", text)}; }
    QStringList problems(const QByteArray& text) const { return rows(rules(text) << "--problems", "line problem"); }

    Site site{shopPages()};
    Fixture fixture;
};

} // namespace

class RehearsalTest : public QObject {
    Q_OBJECT

private slots:
    void aRemovalShowsWhatHangsOnItAndTouchesNothing()
    {
        const Shop shop;
        const QByteArray before = contentOf(shop.fixture.project());
        const std::size_t hits = shop.site.hits().size();
        QCOMPARE(shop.rows({"--remove", "/shop/"}, "url change depth rule"),
                 (QStringList{"/shop/ broken 1 Removed pages: /shop/", "/shop/bowl orphaned null Removed pages: /shop/",
                              "/shop/mug deeper 3 Removed pages: /shop/",
                              "/shop/mug?colour=red orphaned null Removed pages: /shop/"}));
        QCOMPARE(shop.site.hits().size(), hits);
        QCOMPARE(contentOf(shop.fixture.project()), before);
    }

    void pagesAreNamedByUrlPrefixOrCondition()
    {
        const Shop shop;
        const QStringList deep{"/blog/deep noindex", "/blog/deeper noindex"};
        QCOMPARE(shop.rows({"--noindex", "/blog/dee*"}), deep);
        QCOMPARE(shop.rows({"--noindex", "title = Deep", "--noindex", shop.site.url("/blog/deeper")}), deep);
        QCOMPARE(shop.rows({"--noindex", "depth >= 3 and url starts-with /blog/"}), deep);
        QCOMPARE(shop.rows({"--noindex", "/*/*er"}), QStringList{"/blog/deeper noindex"});
        VERIFY_CONTAINS(shop.run({"--noindex", "/nowhere"}).errors, "knows no URL");
        QCOMPARE(shop.run({"--remove", "colour = red"}).status, 2);
    }

    void aRedirectThatExistsFollowsItsTarget()
    {
        const Shop shop;
        QCOMPARE(shop.rows({"--remove", "/about"}, "url change redirect_to target"),
                 (QStringList{"/about broken null null", "/old broken /about client-error"}));
        QCOMPARE(shop.rows(shop.rules("/about,/blog/"), "url change hops final_url"),
                 (QStringList{"/about redirected 1 /blog/", "/old redirected 2 /blog/"}));
        QCOMPARE(shop.rows(shop.rules("/about,/old")), (QStringList{"/about loop", "/old loop"}));
        QCOMPARE(shop.rows(shop.rules("/old,/about")), QStringList());
    }

    void thePartsOfAChangeWorkTogether()
    {
        const Shop shop;
        const QString robots = shop.fixture.file(
            "robots.txt", "User-agent: *\nDisallow: /blog/deep\n\nUser-agent: Yandex\nDisallow: /about");
        QCOMPARE(shop.rows(shop.rules("/gone,/shop/bowl\n/old,/blog/deep")
                               << "--noindex" << "/shop/bowl" << "--robots-file" << robots,
                           "url change target leaves_index_of"),
                 (QStringList{"/about blocked null Yandex", "/blog/deep blocked null Google, Bing, Seznam",
                              "/blog/deeper blocked null Google, Bing, Seznam", "/gone redirected noindex null",
                              "/old redirected blocked null", "/shop/bowl noindex null Google, Bing, Yandex, Seznam"}));
    }

    void depthFollowsARedirectOnlyToAKnownPage()
    {
        const Shop shop;
        QCOMPARE(shop.rows(shop.rules("/shop/,/store/"), "url change target"),
                 QStringList{"/shop/ redirected unknown"});
        QCOMPARE(shop.rows(shop.rules("/about,/blog/deep"), "url change depth"),
                 (QStringList{"/about redirected 1", "/blog/deep shallower 1", "/blog/deeper shallower 2",
                              "/old redirected 1"}));
    }

    void everySourceOfUrlsIsTriedAndClicksAreCounted()
    {
        Shop shop;
        shop.site.route("/blog/deeper", plain("", 410));
        shop.fixture.crawl(shop.site);
        shop.fixture.crawl(shop.site, {{"exclude", QJsonArray{"deeper"}}});
        const QString clicks =
            shop.fixture.file("pages.csv", "Top pages,Clicks\n" + shop.site.url("/blog/2019,70\n").toUtf8() +
                                               shop.site.url("/blog/deep,5").toUtf8());
        QCOMPARE(shop.fixture.cli({"import", shop.fixture.project(), "search-console", clicks}).status, 0);
        const QString log = shop.fixture.file(
            "access.log",
            R"(192.0.2.1 - - [01/Jan/2027:10:00:00 +0000] "GET /blog/2018 HTTP/1.1" 200 5 "-" "Googlebot/2.1")"
            "\n");
        QCOMPARE(shop.fixture.cli({"import", shop.fixture.project(), "logs", log}).status, 0);
        const QStringList flags = shop.rules("RedirectMatch 404 ^/blog/(\\d+|deep.*)$");
        QCOMPARE(shop.rows(flags, "url change clicks known_from"),
                 (QStringList{"/blog/2018 broken null logs", "/blog/2019 broken 70 search-console",
                              "/blog/deep broken 5 crawl", "/blog/deeper other-status null earlier-crawl"}));
        VERIFY_CONTAINS(shop.run(flags).errors, "Clicks at stake: 75.");
        QCOMPARE(shop.rows({"--remove", "url contains /201"}), (QStringList{"/blog/2018 broken", "/blog/2019 broken"}));
    }

    void whatCannotBeKnownNamesItsLine()
    {
        const Shop shop;
        QCOMPARE(shop.rows(
                     shop.rules(
                         "RewriteEngine On\nRewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule ^about$ /blog/ [R=301,L]"),
                     "url change line"),
                 (QStringList{"/about unknown 2", "/old unknown 2"}));
        QCOMPARE(shop.rows(shop.rules("Old,New\n/blog/post,/about\n/shop/mu*,/about"), "url change line"),
                 (QStringList{"/blog/deep orphaned 2", "/blog/deeper orphaned 2", "/blog/post redirected 2",
                              "/shop/mug unknown 3", "/shop/mug?colour=red unknown 3"}));
        const Fixture::Ended invalid = shop.run(shop.rules("Redirect 301 /a /b\nRedirect 301 /a b c"));
        QCOMPARE(invalid.status, 2);
        VERIFY_CONTAINS(invalid.errors, "rules:2: ");
        QCOMPARE(shop.run(shop.rules("Dear all,\nthe redirects follow.")).status, 2);
    }

    void aMapKeepsItsStatuses()
    {
        const Shop shop;
        QCOMPARE(shop.rows(shop.rules("From;To;Redirect type\n/shop/bowl;/shop/;302\n/blog/deeper;;410"),
                           "url change status"),
                 (QStringList{"/blog/deeper broken 410", "/shop/bowl redirected 302"}));
        QCOMPARE(shop.rows(shop.rules("Origin,Target,Type,Format\nshop/bowl,shop/,302,plain\nblog/deeper,,410,plain"),
                           "url change status"),
                 (QStringList{"/blog/deeper broken 410", "/shop/bowl redirected 302"}));
        QCOMPARE(shop.rows(shop.rules("/blog/deep,/blog/deep/1,301,TRUE,FALSE,TRUE,TRUE"), "url change target"),
                 QStringList{"/blog/deep redirected unknown"});
        QCOMPARE(shop.run(shop.rules("")).status, 2);
    }

    void faultyRulesArePointedOut()
    {
        const Shop shop;
        QCOMPARE(
            shop.problems(
                "Redirect 301 /shop /store\nRedirect 301 /shop/mug /mug\nRedirect 301 /shop/pot /pot\nRedirect 301 /typo /about"),
            (QStringList{"2 shadowed", "3 shadowed", "4 matches-nothing"}));
        QCOMPARE(shop.problems("location /shop/ { return 301 /store$uri; }\nlocation = /about { return 301 /blog/; }"),
                 (QStringList{"1 drops-query", "2 drops-query"}));
        QCOMPARE(shop.problems("location /shop/ { return 301 /store$request_uri; }"), QStringList());
        QCOMPARE(shop.problems("RewriteEngine On\nRewriteRule ^shop/ /shop.php [L]"), QStringList{"2 assumption"});
        QCOMPARE(shop.problems("RedirectMatch 301 ^/blog/.+ /"), QStringList{"1 to-home"});
        QCOMPARE(shop.problems("/about,/\n/index.html,/"), QStringList{"2 matches-nothing"});
        QCOMPARE(shop.problems("/a,/b\n/b,/a\n/c,/gone"), (QStringList{"1 loop", "2 loop", "3 broken-target"}));
        VERIFY_CONTAINS(shop.run(shop.rules("RewriteEngine On\nRewriteRule ^/about$ /x [R,L]")).errors,
                        "has no slash at its start");
        VERIFY_CONTAINS(shop.run(shop.rules("Redirect 301 /shop/mug?colour=red /x")).errors, "sees only the path");
        VERIFY_CONTAINS(shop.run(shop.rules("/about /x 301")).errors, "Netlify passes this rule over");
    }

    void aUrlIsTracedHopByHop()
    {
        const Shop shop;
        QCOMPARE(shop.rows(shop.rules("RedirectMatch 302 ^/x/(.*) /$1") << "--trace" << "/x/old",
                           "hop url status result line"),
                 (QStringList{"1 /x/old 302 redirect 1", "2 /old 301 redirect null", "3 /about 200 indexable null"}));
    }

    void rulesSeeTheLiveSiteThatAPreviewStandsFor()
    {
        Shop shop;
        shop.fixture.crawl(shop.site, {{"stands-for", "https://example.com"}});
        QCOMPARE(
            shop.rows(
                shop.rules(
                    "RewriteEngine On\nRewriteCond %{HTTPS} off\nRewriteRule ^ https://example.com/ [R,L]\nRedirect 301 /shop/bowl https://example.com/about"),
                "url redirect_to target"),
            QStringList{"/shop/bowl /about indexable"});
    }

    void theLiveCheckTellsHowTheReleaseWent()
    {
        Shop shop;
        const QStringList flags =
            shop.rules("/shop/bowl,/bowl\n/blog/deeper,/blog/\n/gone,/about\n/shop/mug?colour=red,/shop/mug")
            << "--check-live";
        shop.site.route("/shop/bowl", redirect("/bowl"));
        shop.site.route("/blog/deeper", redirect("/blog/"));
        shop.site.route("/gone", redirect("/about", 302));
        shop.site.route("/blog/post", plain("", 404));
        QCOMPARE(shop.rows(flags, "url verdict"),
                 (QStringList{"/blog/deeper as-rehearsed", "/blog/post differs", "/gone differs",
                              "/shop/bowl broken-target", "/shop/mug?colour=red not-released"}));
        // The first check's crawl must not become what the second expects.
        QVERIFY(shop.rows(flags, "url verdict").contains("/shop/bowl broken-target"));
        QCOMPARE(shop.run(flags).status, 1);
    }

    void aRedirectOutOfSearchFailsTheLiveCheck_data()
    {
        QTest::addColumn<Reply>("target");
        QTest::addColumn<QString>("robots");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const Reply& target, const QString& robots = {},
                            const QString& verdict = "target-not-indexable") {
            QTest::newRow(name) << target << robots << verdict;
        };
        row("indexable", page("Bowl"), {}, "as-rehearsed");
        row("meta tag", page("Bowl", {}, "<meta name=robots content=noindex>"));
        row("header", withHeaders(page("Bowl"), {{"X-Robots-Tag", "none"}}));
        row("for one search engine", page("Bowl", {}, "<meta name=googlebot content=noindex>"));
        row("canonical", page("Bowl", {}, "<link rel=canonical href=/about>"));
        row("robots.txt", page("Bowl"), "User-agent: *\nDisallow: /bowl", "differs");
    }

    void aRedirectOutOfSearchFailsTheLiveCheck()
    {
        QFETCH(Reply, target);
        QFETCH(QString, robots);
        QFETCH(QString, verdict);
        Shop shop;
        const QStringList flags = shop.rules("/shop/bowl,/bowl") << "--check-live";
        shop.site.route("/shop/bowl", redirect("/bowl"));
        shop.site.route("/bowl", target);
        shop.site.route("/robots.txt", plain(robots.toUtf8()));
        QCOMPARE(shop.rows(flags, "url verdict"), QStringList{"/shop/bowl " + verdict});
        QCOMPARE(shop.run(flags).status, verdict == "as-rehearsed" ? 0 : 1);
    }

    void theLiveCheckDoesNotFetchEveryOrphan()
    {
        Shop shop;
        QStringList posts;
        for (int number = 0; number < 150; ++number) {
            posts << QString("/blog/%1").arg(number);
            shop.site.route(posts.last().toUtf8(), page(posts.last()));
        }
        shop.site.route("/blog/", page("Blog", links(posts)));
        shop.fixture.crawl(shop.site);
        shop.site.route("/blog/", plain("", 404));
        const std::size_t hits = shop.site.hits().size();
        const QStringList rows = shop.rows({"--remove", "/blog/", "--check-live"}, "url verdict");
        QVERIFY(rows.contains("/blog/ as-rehearsed"));
        QVERIFY(rows.filter("not-checked").size() >= posts.size());
        QVERIFY(shop.site.hits().size() - hits < 120);
    }

    void theWwwTwinOfTheLiveSiteIsAnotherUrl()
    {
        Shop shop;
        shop.fixture.crawl(shop.site, {{"stands-for", "https://example.com"}});
        const QStringList toWww = shop.rules(
            "RewriteEngine On\nRewriteCond %{HTTP_HOST} !^www\\.\nRewriteRule ^(about|shop/)$ https://www.example.com/$1 [R=301,L]");
        QCOMPARE(shop.rows(toWww, "url change hops target"),
                 (QStringList{"/about redirected 1 indexable", "/old redirected 2 indexable",
                              "/shop/ redirected 1 indexable"}));
        QCOMPARE(
            shop.problems(
                "RewriteEngine On\nRewriteCond %{HTTPS} off\nRewriteRule ^ https://example.com%{REQUEST_URI} [R=301,L]"),
            QStringList());
    }

    void aFileThatIsTestedForMayBringAMissingPageBack()
    {
        const Shop shop;
        QCOMPARE(shop.rows(shop.rules("location / { try_files $uri $uri/ $uri.html =404; }")),
                 QStringList{"/gone unknown"});
        QCOMPARE(shop.rows(shop.rules("location / { try_files $uri $uri/ /index.php; }")), QStringList());
    }

    void robotsRulesForOtherBotsOrphanNothing()
    {
        const Shop shop;
        const auto robots = [&](const QByteArray& bot) {
            return QStringList{"--robots-file",
                               shop.fixture.file("robots.txt", "User-agent: " + bot + "\nDisallow: /shop/$")};
        };
        QCOMPARE(shop.rows(robots("bingbot")), QStringList{"/shop/ blocked"});
        QVERIFY(shop.rows(robots("Googlebot")).contains("/shop/bowl orphaned"));
        VERIFY_CONTAINS(shop.run(robots("OAI-SearchBot")).errors, "would newly refuse OAI-SearchBot.");
        QCOMPARE(shop.run(robots("OAI-SearchBot") << "--check-live").status, 1);
    }

    void aRehearsalEqualsARecrawlOfARealServer_data() { addRealServerRows(); }

    void aRehearsalEqualsARecrawlOfARealServer()
    {
        QFETCH(RealServer::Kind, kind);
        const Fixture files;
        RealServer server(kind, files);
        if (!server.isAvailable())
            QSKIP("The server is not installed.");
        const auto publish = [&](int number, const QString& head = {}) {
            QStringList targets{QString("/p%1.html").arg(number * 7 % 40),
                                QString("/p%1.html?from=%2").arg(number / 2).arg(number % 2)};
            for (int child = number * 2 + 1; child <= number * 2 + 2 && child < 40; ++child)
                targets << QString("/p%1.html").arg(child);
            const QByteArray body = page("Page " + QString::number(number), links(targets), head).body;
            files.file(QString("p%1.html").arg(number), body);
            return body;
        };
        for (int number = 39; number >= 0; --number)
            files.file("index.html", publish(number));
        QVERIFY(server.start({}, RealServer::Routing::None));
        const Fixture project;
        const QStringList crawl{"crawl", server.origin(), "--project", project.project(),  "--rate",
                                "0",     "--connections", "1",         "--no-site-checks", "--full"};
        QCOMPARE(project.cli(crawl).status, 0);

        const bool isNginx = kind == RealServer::Kind::Nginx;
        const QString rules =
            isNginx
                ? "rewrite ^/p2\\.html$ /p17.html permanent;\nrewrite ^/p17\\.html$ /p18.html? redirect;\nrewrite ^/p3([89])\\.html$ /p3$1.html permanent;\n"
                  "location = /p9.html { return 410; }\nlocation = /p12.html { return 301 /p4.html; }\nlocation ~ ^/p20 { add_header X-Robots-Tag noindex; }\n"
                : "RewriteEngine On\nRewriteRule ^p2\\.html$ /p17.html [R=301,L]\nRewriteRule ^p17\\.html$ /p18.html [R,L,QSD]\nRedirectMatch 301 ^/p3([89])\\.html$ /p3$1.html\n"
                  "Redirect gone /p9.html\nRedirect 301 /p12.html /p4.html\n<Files p20.html>\nHeader set X-Robots-Tag noindex\n</Files>\n";
        const QString robots = files.file("robots.txt", "User-agent: *\nDisallow: /p7.html\n");
        const QStringList rehearse{"rehearse",      project.project(),
                                   "--crawl",       "1",
                                   "--format",      "jsonl",
                                   "--redirects",   project.file("rules", rules.toUtf8()),
                                   "--remove",      "/p4.html*",
                                   "--noindex",     "/p1.html*",
                                   "--robots-file", robots};
        const Rows predicted = project.parseRows(project.cli(rehearse).output);
        QStringList changes = cells(predicted, "change");
        changes.removeDuplicates();
        QCOMPARE(changes, (QStringList{"blocked", "broken", "deeper", "loop", "noindex", "orphaned", "redirected",
                                       "shallower"}));

        QVERIFY(QFile::remove(files.path("p4.html")));
        publish(1, "<meta name=robots content=noindex>");
        QVERIFY(server.start(rules, RealServer::Routing::None));
        QCOMPARE(project.cli(crawl).status, 0);
        const Fixture::Ended checked = project.cli(rehearse + QStringList{"--against", "2"});
        const QStringList verdicts = cells(project.parseRows(checked.output), "verdict");
        const QStringList ends = cells(predicted, "change target");
        QCOMPARE(verdicts.count("broken-target"), ends.count("loop redirect") + ends.count("redirected client-error"));
        QCOMPARE(verdicts.count("broken-target") + verdicts.count("as-rehearsed"), predicted.size());
        QCOMPARE(verdicts.size(), predicted.size());

        // The same without the check's help: the first crawl with the rehearsal's rows is the second.
        const auto urlsOf = [&](const char* number) {
            QMap<QString, QJsonObject> urls;
            for (const QJsonObject& row : project.parseRows(
                     project.cli({"export", project.project(), "urls", "--crawl", number, "--format", "jsonl"}).output))
                urls[row["url"].toString()] = row;
            return urls;
        };
        auto expected = urlsOf("1");
        const auto found = urlsOf("2");
        for (const QJsonObject& row : predicted) {
            QJsonObject& url = expected[row["url"].toString()];
            url["status"] = row["change"] == "blocked" ? QJsonValue() : row["status"];
            url["redirect_to"] = row["redirect_to"];
            url["depth"] = row["depth"];
            url["indexable"] = url["indexable"].toBool() &&
                               QStringList{"orphaned", "deeper", "shallower"}.contains(row["change"].toString());
        }
        const QString columns = "url status redirect_to depth indexable";
        for (const QJsonObject& row : std::as_const(expected))
            QCOMPARE(cells(found[row["url"].toString()], columns), cells(row, columns));
    }
};

QTEST_GUILESS_MAIN(RehearsalTest)
#include "rehearsal_test.moc"
