#include "base/ascii.h"
#include "robots/clean_param.h"
#include "robots/robots_file.h"
#include "robots/robots_rules.h"

#include <QTest>

using namespace sitewalk;

class RobotsRulesTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsNameTheirLine_data()
    {
        QTest::addColumn<QString>("bot");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const char* bot, const QByteArray& file, const char* path,
                            const char* verdict) {
            QTest::newRow(name) << QString(bot) << file << QString(path) << QString(verdict);
        };
        const QByteArray all = "User-agent: *\n";
        row("no rules", "sitewalk", "", "/", "allowed");
        row("prefix", "sitewalk", all + "Disallow: /a", "/about", "blocked 2");
        row("paths keep their case", "sitewalk", all + "disallow: /a", "/A", "allowed");
        row("longest wins", "sitewalk", all + "Allow: /a/b\nDisallow: /a", "/a/b/c", "allowed 2");
        row("allow wins a tie", "sitewalk", all + "Disallow: /a\nAllow: /a", "/a", "allowed 3");
        row("empty rule", "sitewalk", all + "Disallow:", "/", "allowed");
        row("wildcards", "sitewalk", all + "Disallow: /*b*b.pdf$", "/abxbb.pdf", "blocked 2");
        row("anchor", "sitewalk", all + "Disallow: /*.pdf$", "/a.pdf?x", "allowed");
        row("pieces do not overlap", "sitewalk", all + "Disallow: /ab*b$", "/ab", "allowed");
        row("query", "sitewalk", all + "Disallow: /*?sort= # why", "/a?sort=1", "blocked 2");
        row("BOM, CR and CRLF", "sitewalk", "\xef\xbb\xbfUser-agent: *\r\r\nDisallow: /", "/", "blocked 3");
        row("rule before any group", "sitewalk", "Disallow: /\n" + all, "/", "allowed");
        row("own group hides *", "sitewalk", all + "Disallow: /\nUser-agent: SITEWALK/2\nDisallow:", "/", "allowed");
        row("groups of one name merge", "sitewalk",
            all + "Allow: /x\nUser-agent: b\nDisallow: /\n" + all + "Disallow: /y", "/y", "blocked 6");
        row("only rules end a group", "googlebot", all + "Crawl-delay: 5\n\nUser-agent: Bad\nDisallow: /", "/",
            "blocked 5");
        row("a name is whole", "googlebot", "User-agent: Googlebot-Image\nDisallow: /", "/", "allowed");
        row("fallback name", "googlebot-image", all + "Allow: /\nUser-agent: Googlebot\nDisallow: /", "/", "blocked 4");
        row("AdsBot ignores *", "adsbot-google", all + "Disallow: /", "/", "allowed");
        row("non-ASCII", "googlebot", all + "Disallow: /žena", "/%c5%beena", "blocked 2");
        row("the RFC decodes", "sitewalk", all + "Disallow: /%7Ejoe", "/~joe", "blocked 2");
        row("Google does not", "googlebot", all + "Disallow: /%7Ejoe", "/~joe", "allowed");
        row("escaped star", "sitewalk", all + "Disallow: /a%2A", "/a*", "blocked 2");
        row("inner dollar", "sitewalk", all + "Disallow: /a$b", "/a$b", "blocked 2");
        row("the RFC exempts itself", "sitewalk", all + "Disallow: /", "/robots.txt", "allowed");
        row("Google forgives typos", "googlebot", "useragent: *\ndissalow /a", "/a", "blocked 2");
        row("the RFC does not", "sitewalk", all + "dissalow: /a", "/a", "allowed");
        row("Google's index.html", "googlebot", all + "Disallow: /d\nAllow: /d/index.html", "/d/", "allowed 3");
        row("past the size limit", "googlebot", all + QByteArray(robotsSizeLimit, '\n') + "Disallow: /", "/",
            "allowed");
    }

    void verdictsNameTheirLine()
    {
        QFETCH(QString, bot);
        QFETCH(QByteArray, file);
        QFETCH(QString, path);
        QFETCH(QString, verdict);
        const RobotsVerdict result =
            RobotsRules(view(file), *findBot(bot)).check(*Url::parse("http://h" + path.toStdString()));
        QCOMPARE((result.allowed ? "allowed" : "blocked") +
                     (result.decidedBy ? ' ' + QString::number(result.decidedBy->line) : ""),
                 verdict);
    }

    void aCrawlDelayIsForTheAgentsAboveIt()
    {
        const std::string file =
            "User-agent: bingbot\nCrawl-delay: 30\n\nUser-agent: *\nDisallow: /x\nCrawl-delay: 0,5\nSitemap: http://h/s.xml";
        QCOMPARE(RobotsRules(file, *findBot("bingbot")).crawlDelay()->count(), 30);
        QCOMPARE(RobotsRules(file, *findBot("sitewalk")).crawlDelay()->count(), 0.5);
        QVERIFY(RobotsRules(file, *findBot("sitewalk")).sitemaps() == std::vector<std::string>{"http://h/s.xml"});
        QVERIFY(!RobotsRules("User-agent: *\nCrawl-delay: soon", *findBot("sitewalk")).crawlDelay());
    }

    void cleanParamDropsParametersUnderItsPath()
    {
        const CleanParams rules("Clean-param: sid&ref /forum/*.php\nClean-param: utm");
        QCOMPARE(rules.cleaned(*Url::parse("http://h/forum/t.php?sid=1&t=2&ref=3")).toString(),
                 "http://h/forum/t.php?t=2");
        QCOMPARE(rules.cleaned(*Url::parse("http://h/shop?sid=1&utm=2")).toString(), "http://h/shop?sid=1");
        QCOMPARE(rules.cleaned(*Url::parse("http://h/?utm=2")).toString(), "http://h/");
    }
};

QTEST_GUILESS_MAIN(RobotsRulesTest)
#include "rules_test.moc"
