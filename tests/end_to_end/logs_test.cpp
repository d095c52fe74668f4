#include "sources/bot_verification.h"
#include "support/real_server.h"
#include "workflow/importing.h"
#include "workflow/project.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Site smallSite()
{
    return Site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}});
}

QByteArray visit(const QByteArray& target, int status = 200, const QByteArray& address = "66.249.66.1",
                 const QByteArray& agent = toBytes(builtInBot("googlebot").userAgent))
{
    return address + " - - [01/Dec/2026:12:00:00 +0000] \"GET " + target + " HTTP/1.1\" " + QByteArray::number(status) +
           " 5 \"-\" \"" + agent + "\"\n";
}

// What it says, whether it succeeds or not.
QString importLog(const Fixture& fixture, const QString& name, const QByteArray& content)
{
    const auto said = importInto({fixture.project(), ImportKind::Logs, {fixture.file(name, content)}}, {});
    return said ? *said : said.error().message;
}

QString verifyByRanges(const Fixture& fixture, const QByteArray& json)
{
    const auto said = verifyBots(fixture.project(), CrawlId{1}, {fixture.file("ranges.json", json)}, {});
    return said ? *said : said.error().message;
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void aLogCountsOnceHoweverItIsImported()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const QByteArray first = visit("/a") + visit("/a") + visit("/a", 304, "192.0.2.9", "Firefox/1");
        const QByteArray grown = first + "nonsense\n" + visit("/a", 304);
        VERIFY_CONTAINS(importLog(fixture, "log", first), "added: 2");
        VERIFY_CONTAINS(importLog(fixture, "log.1.gz", gzipped(grown)), "could not be read: 1, such as log.1.gz:4");
        VERIFY_CONTAINS(importLog(fixture, "logs.zip", zipped({{"a.gz", gzipped(grown)}, {"error.log", "oops"}})),
                        "added: 0");
        QCOMPARE(cells(fixture.report("bot-visits"), "url bot hits last_status in_crawl"),
                 QStringList{"/a googlebot 3 304 true"});
        QVERIFY(!contentOf(fixture.project()).contains("192.0.2.9"));
    }

    void manyEqualRequestsAreEachMatchedOnce()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const QByteArray line = visit("/a", 200, "192.0.2.1", "GPTBot");
        importLog(fixture, "log", line.repeated(300'000));
        VERIFY_CONTAINS(importLog(fixture, "log", line.repeated(300'007)), "added: 7.");
    }

    void aCutOrWrongFileIsNamed()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const auto refused = importInto({fixture.project(),
                                         ImportKind::Logs,
                                         {fixture.file("log", visit("/a")), fixture.file("notes.txt", "Buy milk")}},
                                        {});
        VERIFY_CONTAINS(refused.error().message, "notes.txt is not an access log");
        QCOMPARE(fixture.report("bot-visits").size(), 0);
        VERIFY_CONTAINS(importLog(fixture, "cut.gz", gzipped(visit("/a").repeated(50)).chopped(6)),
                        "cut.gz is cut short");
    }

    void anImportSaysHowItReadItsFiles()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        QVERIFY(QDir().mkpath(fixture.path("logs/iis")));
        for (int number = 100; number < 600; ++number) {
            fixture.file(QString("logs/access.%1.gz").arg(number),
                         gzipped(visit('/' + QByteArray::number(number)) + "\nnonsense\n"));
            fixture.file(QString("logs/error.%1").arg(number), "oops");
        }
        const QByteArray header = "#Fields: date time cs-host cs-uri-stem cs(User-Agent) sc-status\n";
        fixture.file("logs/iis/a.log",
                     header +
                         "2026-12-01 12:00:00 other.example / GPTBot/1 200\n2026-12-01 12:00:00 - / Firefox/1 200\n" +
                         "2026-12-01 12:00:00 - /" + QByteArray(10'000, 'a') + " GPTBot/1 200\n");
        fixture.file("logs/iis/idle.log", header);
        QVERIFY(QFile::link(fixture.project(), fixture.path("logs/a-link")));
        const auto said = importInto({fixture.project(), ImportKind::Logs, {fixture.path("logs")}}, {});
        for (const char* part :
             {"“combined”: access.100.gz, access.101.gz, access.102.gz and others (500 in all). Lines used: 500 of 1",
              "“W3C (IIS, Azure)”: iis/a.log. Lines used: 1 of 4.",
              "could not be read: 500, such as access.100.gz:3 “nonsense”;",
              "other hosts: 1, such as iis/a.log:2 “other.example”.", "too long: 1, such as iis/a.log:4.",
              "error.100 is not an access log", "More files like that: 498.", "Empty files: iis/idle.log."})
            VERIFY_CONTAINS(*said, part);
        QVERIFY(said->size() < 1200);
    }

    void aTimeWithoutAZoneIsPointedOut()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const QString log = fixture.file("log", "2026-12-01 12:00:00 /a 200 GPTBot/1\n");
        VERIFY_CONTAINS(
            *importInto({fixture.project(), ImportKind::Logs, {log}, "%{%F %T}t %U %>s %{User-Agent}i"}, {}),
            "taken as UTC");
    }

    void aCancelInsideAnArchiveChangesNothing()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const QString zip =
            fixture.file("logs.zip", zipped({{"a.gz", gzipped(visit("/a").repeated(10'000)).repeated(100)}}));
        QCOMPARE(kindOfImport(zip), ImportKind::Logs);
        const Cancel cancel;
        int steps = 0;
        const auto told = [&](const QString&, double) {
            if (++steps == 10)
                cancel.request();
        };
        QCOMPARE(importInto({fixture.project(), ImportKind::Logs, {zip}}, {cancel, told}).error().kind,
                 Error::Kind::Cancelled);
        QVERIFY(steps < 15);
        QCOMPARE(fixture.report("bot-visits").size(), 0);
    }

    void logsAreJoinedToTheCrawl()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/docs/b"}))},
                   {"/robots.txt", plain("User-agent: *\nDisallow: /secret")}});
        site.addPages({"/a", "/docs/b", "/lone"});
        fixture.crawl(site);
        importLog(fixture, "log",
                  visit("/") + visit("/a") + visit("/a?sort=1") + visit("/lone") + visit("/secret", 404));
        QCOMPARE(cells(fixture.report("unvisited"), "url reason"), QStringList{"/docs/b few-inlinks"});
        QCOMPARE(cells(fixture.report("wasted-visits"), "url kind"),
                 (QStringList{"/a?sort=1 parameters", "/secret error"}));
        QCOMPARE(cells(fixture.report("bot-folders"), "folder pages hits"), (QStringList{"/ 2 2", "/docs/ 1 0"}));
        QCOMPARE(cells(fixture.report("bot-depths"), "depth visited"), (QStringList{"0 1", "1 0.5"}));
        QCOMPARE(cells(fixture.report("bots"), "bot hits errors forbidden"), QStringList{"googlebot 5 1 1"});
        QCOMPARE(cells(fixture.report("bot-days"), "day status hits"),
                 (QStringList{"2026-12-01 200 4", "2026-12-01 404 1"}));

        QCOMPARE(fixture.cli({"crawl", "--project", fixture.project(), "--add-uncrawled"}).status, 0);
        QCOMPARE(cells(fixture.byUrl()["/lone"], "status bot_hits"), "200 1");
        QCOMPARE(fixture.report("uncrawled").size(), 0);
        QVERIFY(!site.targets().contains("/secret"));
    }

    void onlyTheBadVisitsOfAPageAreWasted()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        importLog(fixture, "log",
                  visit("/").repeated(5) + visit("/", 301) + visit("/a", 500).repeated(5) + visit("/a") +
                      "other.example " + visit("/wp", 404));
        QCOMPARE(cells(fixture.report("wasted-visits"), "url kind hits"), (QStringList{"/ redirect 1", "/a error 5"}));
    }

    void botsAreVerifiedOnceForEachAddress()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        QByteArray log;
        for (const char* address :
             {"66.249.66.1", "66.249.66.2", "66.249.66.3", "66.249.66.4", "66.249.66.0", "10.0.0.1"})
            log += visit("/", 200, address) + visit("/a", 200, address);
        importLog(fixture, "log", log);
        int lookups = 0;
        const Resolver resolver{
            [&](const QHostAddress& address, const auto& answer) {
                ++lookups;
                const auto last = address.toIPv4Address() & 255;
                answer(last == 4
                           ? std::nullopt
                           : std::optional(QStringList{last == 3 ? "googlebot.com.example" : "crawl.googlebot.com"}));
            },
            [](const QString&, bool, const auto& answer) { answer(QList{QHostAddress("66.249.66.1")}); }};
        const auto verify = [&] {
            const auto opened = openForReading(fixture.project());
            const std::vector<BotClaim> claims = checkBotsByDns(*opened->database, resolver, {});
            return opened->project->write([&](Database& database, const Progress&) {
                storeBotProofs(database, claims);
                return Status();
            });
        };
        QVERIFY(verify() && verify());
        QCOMPARE(lookups, 5); // Only the one without an answer is asked about again.
        QCOMPARE(cells(fixture.report("bot-addresses"), "address verdict").filter(QRegularExpression("genuine|fake")),
                 (QStringList{"66.249.66.1 genuine", "66.249.66.2 fake", "66.249.66.3 fake"}));

        importLog(fixture, "log",
                  visit("/", 200, "66.249.66.2", "bingbot/2.0") + visit("/", 200, "157.55.39.5", "bingbot/2.0"));
        QVERIFY(verifyBots(fixture.project(), CrawlId{1},
                           {fixture.file("ranges.json", R"({"prefixes": [{"ipv4Prefix": "66.249.66.0/30"}]})")}, {}));
        QCOMPARE(cells(fixture.report("bots"), "bot genuine fake"),
                 (QStringList{"bingbot null null", "googlebot 8 2"}));
    }

    void anIpv4AddressIsOneHoweverItIsWritten()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        QByteArray log;
        for (const char* address :
             {"66.249.66.1", "66.249.66.1:4711", "::ffff:66.249.66.1", "::FFFF:42f9:4201", "::ffff:66.249.66.1:4711",
              "[::ffff:66.249.66.1]:4711", "0:0:0:0:0:ffff:66.249.66.1", "[2001:4860:4801::1]:4711", "66.249.66.32"})
            log += visit("/", 200, address);
        importLog(fixture, "log", log);
        verifyByRanges(fixture, R"({"prefixes": [{"ipv4Prefix": "66.249.66.0/31"}, {"ipv4Prefix": "66.249.66.0/27"},
                                    {"ipv4Prefix": "66.249.66.0/32"}, {"ipv6Prefix": "2001:4860:4801::/64"}]})");
        QCOMPARE(cells(fixture.report("bot-addresses"), "address hits verdict"),
                 (QStringList{"2001:4860:4801::1 1 genuine", "66.249.66.1 7 genuine", "66.249.66.32 1 fake"}));
        VERIFY_CONTAINS(verifyByRanges(fixture, R"({"prefixes": [{"ipv4Prefix": "66.249.66.0/33"}]})"),
                        "“66.249.66.0/33”");
    }

    void aRangeFileThatWasPassedOverIsExplained()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        importLog(fixture, "log", visit("/", 200, "66.249.66.1") + visit("/", 200, "203.0.113.2").repeated(9));
        VERIFY_CONTAINS(verifyByRanges(fixture, R"({"prefixes": [{"ipv4Prefix": "66.249.66.0/27"}]})"),
                        "whose hits came mostly from within it");
    }

    void aHitFromBeforeTheRangeFileIsNotFake()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        const auto inMarch = [](QByteArray line) { return line.replace("/Dec/", "/Mar/"); };
        importLog(fixture, "new", visit("/", 200, "66.249.66.1").repeated(3) + visit("/", 200, "203.0.113.2"));
        importLog(fixture, "old", inMarch(visit("/", 200, "203.0.113.1").repeated(9) + visit("/", 200, "203.0.113.2")));
        const QByteArray ranges =
            R"({"creationTime": "2026-11-01T08:00:00.000000", "prefixes": [{"ipv4Prefix": "66.249.66.0/27"}]})";
        VERIFY_CONTAINS(verifyByRanges(fixture, ranges), "before the range file was made: 1");
        QCOMPARE(cells(fixture.report("bot-addresses"), "address verdict"),
                 (QStringList{"203.0.113.1 cannot-tell-older-than-ranges", "203.0.113.2 fake", "66.249.66.1 genuine"}));

        VERIFY_CONTAINS(verifyByRanges(fixture, QByteArray(ranges).replace("2026", "2027")), "Fake: 1");
        QStringList asked;
        const Resolver resolver{[&](const QHostAddress& address, const auto& answer) {
            asked << address.toString();
            answer(QStringList());
        }};
        checkBotsByDns(*openForReading(fixture.project())->database, resolver, {});
        QCOMPARE(asked, QStringList{"203.0.113.1"});
    }

    void aRealServersLogImportsExactly_data() { addRealServerRows(); }

    void aRealServersLogImportsExactly()
    {
        QFETCH(RealServer::Kind, kind);
        const Fixture fixture;
        RealServer server(kind, fixture);
        if (!server.isAvailable())
            QSKIP("This server is not installed");
        fixture.file("home.html", page("Home", links({"/a.html", "/ž \"x\".html", "/gone"})).body);
        fixture.file("a.html", page("A").body);
        QVERIFY(server.start({}));
        for (const QString bot : {"googlebot", "bingbot"})
            QCOMPARE(fixture
                         .cli({"crawl", server.origin() + "/home.html", "--project", fixture.project(), "--bot", bot,
                               "--rate", "0"})
                         .status,
                     0);
        server.ask("/"); // Once this is answered, all before it is logged.
        QCOMPARE(fixture.cli({"import", fixture.project(), "logs", fixture.path("access.log")}).status, 0);
        const QStringList lines = QString(contentOf(fixture.path("access.log"))).split('\n');
        QCOMPARE(cells(fixture.report("bots"), "bot hits"),
                 (QStringList{"bingbot " + QString::number(lines.filter("bingbot/").size()),
                              "googlebot " + QString::number(lines.filter("Googlebot/").size())}));
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "logs_test.moc"
