#include "export/redirect_rules.h"
#include "support/fixture.h"
#include "tabular/map_reader.h"

#include <QRandomGenerator>
#include <QTest>

#include <array>

using namespace sitewalk;

namespace {

const Url base = *Url::parse("https://example.com/");

// Those that can be tested, or the error.
QStringList redirectsIn(const QByteArray& file, const ColumnChoice& choice = {})
{
    const auto map = readRedirectMap(*readSheets(file, "map"), base, "map", choice);
    if (!map)
        return {map.error().message};
    QStringList redirects;
    for (const MapLine& line : map->lines) {
        if (!line.skipped)
            redirects << QString::fromStdString(line.source + ' ' + line.expected).remove("https://example.com");
    }
    return redirects;
}

} // namespace

class MapReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("bare") << QByteArray("/old\t/new");
        QTest::newRow("Redirection") << QByteArray(
            "source,target,regex,code,type,hits,title,status\n/old,/new,0,301,url,3,,active\n/x(a|b),/y,1,301,url,0,,active");
        QTest::newRow("switched off") << QByteArray("source,target,status\n/old,/new,active\n/x,/y,disabled");
        QTest::newRow("reversed") << QByteArray("Neue URL;Alte URL\n/new;/old\nTBD;/x\n410;/y");
        QTest::newRow("three columns") << QByteArray("Old URL,Currently goes to,New URL\n/old,/now,/new");
        QTest::newRow("Cloudflare") << QByteArray("example.com/old,https://example.com/new,301,TRUE");
        QTest::newRow("Shopify") << QByteArray("Redirect from,Redirect to\r\n/old,/new\r\n");
        QTest::newRow("Netlify") << QByteArray(
            "# Moved\n/old   /new   301\n/blog/* /news/:splat\n/app /index.html 200\n/ /de 302 Country=de");
        QTest::newRow("Apache") << QByteArray(
            "RewriteEngine On\nRedirect 301 /old /new\nRedirectMatch 301 ^/a(.*) /b$1\nRedirect gone /x");
        QTest::newRow("no header") << QByteArray("/old;/new;301");
        QTest::newRow("spaces under a header") << QByteArray("Moved in May\nNew URL    Old URL\n/new   /old");
        QTest::newRow("single spaces") << QByteArray("New URL Old URL\n/new /old");
        QTest::newRow("arrow to the left") << QByteArray("/new <- /old");
        QTest::newRow("YAML") << QByteArray("/old: /new");
        QTest::newRow("Markdown") << QByteArray(
            "# Map of https://example.com\n\n| New | Old |\n|---|:-:|\n| [Mugs](/new) | `/old` |\n");
        QTest::newRow("to redirect") << QByteArray("URL to redirect to,URL to redirect\n/new,/old");
        QTest::newRow("Portuguese") << QByteArray("Para,De\n/new,/old");
        QTest::newRow("Yoast") << QByteArray(
            "Origin,Target,Type,Format\nold,new,301,plain\nx,,410,plain\na|b,c,301,regex");
        QTest::newRow("Rank Math") << QByteArray(
            "source,matching,destination,status\nold,exact,/new,active\nx,contains,/y,active\nz,exact,/y,inactive");
        QTest::newRow("Magento") << QByteArray("request_path,target_path,redirect_type\nold,new,301\nmug,catalog/7,0");
        QTest::newRow("rewrites in JSON") << QByteArray(
            R"({"redirects": [{"source": "/old", "destination": "/new"}], "rewrites": [["/a", "/b"], ["/c", "/d"]]})");
        QTest::newRow("rewrites in code")
            << QByteArray("async redirects() {\n  return [{source: '/old', destination: '/new'}]\n},\n"
                          "async rewrites() {\n  return [{source: '/api', destination: '/backend'}]\n}");
        QTest::newRow("arrow") << QByteArray("Moved in May\n/old -> /new");
        QTest::newRow("old status") << QByteArray("URL,Status Code,Redirect to\n/old,404,/new\n/x,410,");
        QTest::newRow("titles first") << QByteArray("New title,Old title,newUrl,oldUrl\nMugs,Cups,/new,/old");
        QTest::newRow("Finnish") << QByteArray("Uusi osoite\tVanha osoite\n/new\t/old");
        QTest::newRow("Japanese") << QByteArray("転送先,転送元\n/new,/old");
        QTest::newRow("a URL in a note") << QByteArray("Note,Target,Page\n/see-this,/new,/old");
        QTest::newRow("JSON object") << QByteArray(R"({"/old": "/new"})");
        QTest::newRow("Vercel") << QByteArray(
            R"({"redirects": [{"source": "/old", "destination": "/new"}, {"source": "/b/:p", "destination": "/c"}]})");
        QTest::newRow("Redirection as JSON") << QByteArray(
            R"({"redirects": [{"url": "/old", "match_url": "/old", "action_data": {"url": "/new"}, "regex": false, "enabled": true},
                              {"url": "/x", "match_url": "/x", "action_data": {"url": "/y"}, "regex": false, "enabled": false}]})");
        QTest::newRow("PHP") << QByteArray("$moved = [\n  '/old' => '/new',\n];");
        QTest::newRow("JavaScript") << QByteArray(
            "return [{\n  destination: '/new',\n  source: '/old',\n  permanent: true,\n}]");
        QTest::newRow("netlify.toml") << QByteArray(
            "[[redirects]]\n  from = \"/old\"\n  to = \"/new\"\n  status = 301\n[[redirects]]\n  from = \"/a\"\n  to = \"/b\"\n  status = 200");
        QTest::newRow("RewriteRule") << QByteArray(
            "<IfModule mod_rewrite.c>\nRewriteBase /\nRewriteRule \"^old/?$\" \\\n new [L,R=301]\nRewriteRule ^a$ /b [L]\n"
            "RewriteCond %{HTTP_USER_AGENT} iPhone\nRewriteRule ^m$ /n [R]\nRewriteRule ^c/(.*)$ /d/$1 [R=301]\n"
            "RewriteCond %{REQUEST_FILENAME} !-f\nRewriteRule . /index.php [L]\n</IfModule>");
        QTest::newRow("RedirectMatch") << QByteArray("RedirectMatch permanent ^/old$ https://example.com/new");
        QTest::newRow("nginx map") << QByteArray(
            "map $uri $to {\n  default '';\n  ~^/old/?$ /new; # May\n  ~^/a/(.*) /b/$1;\n}\nmap $http_user_agent $bot { /x /y; }");
        QTest::newRow("nginx server") << QByteArray(
            "server {\n  root /srv/www;\n  location = /old {\n    return 301 $scheme://$host/new$is_args$args;\n  }\n"
            "  rewrite ^/a$ /b last;\n  if ($http_cookie ~ de) { rewrite ^/c$ /d permanent; }\n  location / { return 301 /e; }\n}");
        QTest::newRow("nginx of release 0.1") << QByteArray(
            "set $old_address $host$uri?$args;\nif ($old_address ~ \"^[^/]*/ol\\x64\\?\") { return 301 \"https://example.com/new$is_args$args\"; }");
    }

    void everyFormReadsAlike()
    {
        QFETCH(QByteArray, file);
        const auto map = readRedirectMap(*readSheets(file, "map"), base, "map");
        QVERIFY2(map, map ? "" : qPrintable(map.error().message));
        QCOMPARE(map->lines.front().source + ' ' + map->lines.front().expected,
                 "https://example.com/old https://example.com/new");
        QCOMPARE(std::ranges::count_if(map->lines, [](const MapLine& line) { return !line.skipped; }), 1);
        QCOMPARE(map->readings.front().doubt, "");
    }

    void theFenceOfMarkdownIsNoLineOfTheMap()
    {
        const auto map = readRedirectMap(*readSheets("```csv\nOld,New\n/old,/new\n```", "map"), base, "map");
        QCOMPARE(map->lines.size(), 1U);
    }

    void titlesAreNoPathsWithoutSlashes()
    {
        QCOMPARE(redirectsIn("Old site,,New site\nTitle,URL,Title,URL\nMugs,/old,Mugs,/new"), QStringList{"/old /new"});
    }

    void aTitleIsNoHeader()
    {
        for (const QByteArray title : {"Redirects for the new site", "New redirects from May", "New redirects",
                                       "Redirect sources", "Redirects  2026", "New and old URLs"}) {
            for (const char* line : {"\n/old /new", "\n/old,/new", "\n/old\t/new"})
                QCOMPARE(redirectsIn(title + line), QStringList{"/old /new"});
        }
        const auto map = readRedirectMap(*readSheets("Redirects, May\n/old,/new", "map"), base, "map");
        VERIFY_CONTAINS(map->readings.front().doubt, "the headings do not tell");
    }

    void everyPairIsReadOrNamed()
    {
        const QStringList both{"/a /b", "/c /d"};
        QCOMPARE(redirectsIn("{\"blog\": [[\"/a\", \"/b\"]], \"shop\": {\"/c\": \"/d\"}}"), both);
        QCOMPARE(redirectsIn("$moved = ['/a' => '/b', '/c' =>\n  '/d'];"), both);
        QCOMPARE(redirectsIn("Old|New\n-|-\n/a|/b\n\nNew|Old\n-|-\n/d|/c"), both);
        const auto remarks = [](const QByteArray& file) {
            return remarksOf(readRedirectMap(*readSheets(file, "map"), base, "map")->readings).join(' ');
        };
        VERIFY_CONTAINS(remarks("old.html,new.html\nx.html,y.html\n/a,/b"), "lines 1, 2: Skipped");
        VERIFY_CONTAINS(remarks("Old,New\n/a,/b/c,/d"), "line 2: A URL was left out");
        VERIFY_CONTAINS(remarks("Old EN,New EN,Old DE,New DE\n/a,/b,/c,/d"), "several columns could hold");
    }

    void aChoiceHoldsOnlyForTheTableInQuestion()
    {
        const QByteArray file = test::zipped({{"a.csv", "Old,New\n/a,/b"}, {"b.csv", "2026,2019\n/d,/c"}});
        const QStringList both{"/a /b", "/c /d"};
        QCOMPARE(redirectsIn(file, {{ColumnRole::OldUrl, "2"}}), both);
        QCOMPARE(redirectsIn(file, {{ColumnRole::OldUrl, "New"}}), (QStringList{"/b /a", "/d /c"}));
        QCOMPARE(redirectsIn("/b /a\n/d /c", {{ColumnRole::OldUrl, "2"}}), both);
    }

    void aCancelIsNoEmptyMap()
    {
        const Cancel cancel;
        cancel.request();
        for (const QByteArray file : {"/a,/b", "/a /b", "Redirect 301 /a /b", "rewrite ^/a$ /b permanent;"})
            QCOMPARE(readRedirectMap(*readSheets(file, "map"), base, "map", {}, cancel).error().kind,
                     Error::Kind::Cancelled);
    }

    void anImpossibleChoiceIsRefused()
    {
        const auto error = [](const ColumnChoice& choice) {
            return readRedirectMap(*readSheets("/a,/b", "map"), base, "map", choice).error().message;
        };
        VERIFY_CONTAINS(error({{ColumnRole::OldUrl, "9"}}), "no column 9");
        VERIFY_CONTAINS(error({{ColumnRole::OldUrl, "2"}, {ColumnRole::NewUrl, "2"}}), "chosen for two things");
    }

    void aQuoteThatAUrlOpensIsPartOfIt() { QCOMPARE(redirectsIn("/t?q=\"x\"\t/b"), QStringList{"/t?q=%22x%22 /b"}); }

    void aRuleKeepsItsHostAndQuery()
    {
        QCOMPARE(redirectsIn("RewriteCond %{HTTP_HOST} ^(www\\.)?old\\.com$ [NC]\nRewriteCond %{QUERY_STRING} ^id=7$\n"
                             "RewriteRule ^p\\.php$ https://example.com/mug? [R=301]\n"
                             "RewriteCond %{QUERY_STRING} ^id=8$\nRewriteRule ^a\\ b$ /pot [R=301]"),
                 (QStringList{"https://old.com/p.php?id=7 /mug", "/a%20b?id=8 /pot?id=8"}));
        QCOMPARE(redirectsIn("old.com/a /b;\n\"/p?id=7\" \"/c\";"),
                 (QStringList{"https://old.com/a /b", "/p?id=7 /c"}));
    }

    void generatedRulesReadBackAsTheirMap()
    {
        const QStringList pieces =
            QString("a B ž $1 %20 %25 %3F %23 \" ' ; { } ( ) [ ] | ^ * + . & = , ~ ! @ :").split(' ');
        QRandomGenerator random(15);
        const auto url = [&](QString text) {
            for (int left = random.bounded(4); left > 0; --left)
                text += pieces[random.bounded(pieces.size())];
            if (random.bounded(3) == 0)
                text += "?q" + pieces[random.bounded(pieces.size())] + 'z';
            return *base.resolve(text.toStdString());
        };
        std::vector<RedirectRule> rules;
        for (int number = 0; number < 500; ++number) {
            const QString host = random.bounded(5) == 0 ? "https://old.example" : "";
            rules.push_back({url(host + "/old" + QString::number(number) + '-'), url("/new"),
                             random.bounded(5) == 0 ? "#part" : ""});
        }
        for (const WebServer server : {WebServer::Nginx, WebServer::Apache}) {
            const QStringList read = redirectsIn(redirectsFor(server, rules, base).text.toUtf8());
            for (const RedirectRule& rule : rules) {
                QString target = rule.to.toString() + QString::fromStdString(rule.fragment);
                if (server == WebServer::Nginx)
                    target.replace('$', "%24");
                const QString expected = QString(rule.from.toString() + ' ' + target).remove("https://example.com");
                QVERIFY2(read.contains(expected), qPrintable(expected));
            }
            QCOMPARE(read.size(), std::ssize(rules));
        }
    }

    void severalUrlsInACellAreNeverGlued()
    {
        QCOMPARE(redirectsIn("Old,New\n\"/a\n/b, /c\",/x\n/d,\"/y\n/z\""), (QStringList{"/a /x", "/b /x", "/c /x"}));
    }

    void unknownHeadingsLeaveADoubtUntilTheUserChooses()
    {
        const QByteArray file = "Kuhu,Kust\n/new,/old";
        const auto map = readRedirectMap(*readSheets(file, "map"), base, "map");
        QVERIFY(map->readings.front().doubt.contains("column 1 (“Kuhu”) was taken to redirect to column 2 (“Kust”)"));
        QCOMPARE(redirectsIn(file, {{ColumnRole::OldUrl, "kust"}}), QStringList{"/old /new"});
    }

    void anyLayoutOfATableGivesItsRedirects()
    {
        const QList<QStringList> headings{{"Old URL", "New URL"},         {"from", "to"},
                                          {"Quell-URL", "Ziel-URL"},      {"Stará adresa", "Nová adresa"},
                                          {"Current URL", "Destination"}, {"Откуда", "Куда"}};
        const QStringList ends{"", "/", ".html", "?id=2", ",b", ";c", "-ž"};
        QRandomGenerator random(15);
        for (int round = 0; round < 500; ++round) {
            QList<QStringList> rows{headings[random.bounded(headings.size())] +
                                    QStringList{"Status code", "Old title"}};
            QStringList expected;
            for (int number = random.bounded(1, 6); number > 0; --number) {
                const auto path = [&](const char* start) {
                    return start + QString::number(number) + ends[random.bounded(ends.size())];
                };
                rows << QStringList{path("/a"), path("/b"), random.bounded(2) == 0 ? "404" : "200", "Mugs, pots"};
                expected << rows.last().mid(0, 2).join(' ').replace("ž", "%C5%BE");
            }
            std::array order{0, 1, 2, 3};
            std::ranges::shuffle(order, random);
            const QChar separator = QString(",;\t")[random.bounded(3)];
            QString file = random.bounded(2) == 0 ? "Redirects for the relaunch\n\n" : "";
            for (const QStringList& row : rows) {
                for (const int column : order)
                    file += (row[column].contains(separator) ? '"' + row[column] + '"' : row[column]) + separator;
                file.back() = '\n';
            }
            QVERIFY2(redirectsIn(file.toUtf8()) == expected, qPrintable(file));
        }
    }
};

QTEST_GUILESS_MAIN(MapReaderTest)
#include "map_reader_test.moc"
