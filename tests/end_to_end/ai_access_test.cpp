#include "support/fixture.h"
#include "support/log_lines.h"

#include <QDateTime>
#include <QLocale>
#include <QTest>

#include <atomic>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QJsonObject accessOf(const Fixture& fixture, const QString& url, const QString& assistant)
{
    const Rows rows = fixture.report("ai-access");
    const auto row = std::ranges::find(rows, url + ' ' + assistant,
                                       [](const QJsonObject& one) { return cells(one, "url assistant"); });
    return row == rows.end() ? QJsonObject() : *row;
}

Rows rowsOfCli(const Fixture& fixture, const QStringList& arguments)
{
    return fixture.parseRows(fixture.cli(arguments + QStringList{"--format", "jsonl"}).output);
}

bool callsItself(const Hit& hit, std::string_view name)
{
    return hit.headers.find("User-Agent").value_or("").find(name) != std::string_view::npos;
}

QByteArray hitOf(const QByteArray& bot, const QByteArray& path, int status, const QByteArray& address = "192.0.2.1")
{
    return logLine(QLocale::c().toString(QDateTime::currentDateTimeUtc(), "dd/MMM/yyyy:00:00:00").toLatin1(), path,
                   status, "Mozilla/5.0 (compatible; " + bot + "/1.0)", address);
}

int importLog(const Fixture& fixture, const QByteArray& lines)
{
    return fixture.cli({"import", fixture.project(), "logs", fixture.file("access.log", lines)}).status;
}

int verifyBots(const Fixture& fixture)
{
    const QString ranges = fixture.file("ranges.json", R"({"prefixes": [{"ipv4Prefix": "192.0.2.0/24"}]})");
    return fixture.cli({"verify", fixture.project(), "--ranges", ranges}).status;
}

} // namespace

class AiAccessTest : public QObject {
    Q_OBJECT

private slots:
    void eachPageHasVerdictsFromAllThatTheCrawlSaw()
    {
        const Site site(
            {{"/robots.txt", plain("User-agent: GPTBot\nDisallow: /\n\nUser-agent: Sitewalk\nDisallow: /unseen")},
             {"/", page("Home", links({"/part", "/copy", "/closed", "/app", "/old", "/gone", "/unseen", "/bing"}))},
             {"/part", page("Part", "<div data-nosnippet>Prices</div>")},
             {"/copy", page("Copy", "<p data-nosnippet>Prices</p>", "<link rel=canonical href=/part>")},
             {"/closed", page("Closed", {}, "<meta name=googlebot content=noindex>")},
             {"/app", {"<title>App</title><div id=app></div><script></script>"}},
             {"/bing", page("Bing", {}, "<meta name=Bingbot content=ai-grounding:disallow>")},
             {"/old", redirect("/")}});
        Fixture fixture;
        fixture.crawl(site);
        const auto verdicts = [&](const char* url, const char* assistant) {
            return cells(accessOf(fixture, url, assistant), "answers training");
        };
        QCOMPARE(fixture.report("ai-access").size(), 45);
        QCOMPARE(cells(accessOf(fixture, "/", "chatgpt"), "answers training basis answers_line training_line bot_hits"),
                 "allowed refused reported null 2 null");
        QCOMPARE(verdicts("/part", "google"), "limited allowed");
        QCOMPARE(verdicts("/copy", "google"), "refused allowed");
        QCOMPARE(verdicts("/copy", "claude"), "allowed allowed");
        QCOMPARE(verdicts("/closed", "google"), "refused allowed");
        QCOMPARE(verdicts("/closed", "copilot"), "allowed allowed");
        QCOMPARE(cells(accessOf(fixture, "/app", "claude"), "answers needs_scripts"), "limited true");
        QCOMPARE(verdicts("/app", "google"), "allowed allowed");
        QCOMPARE(verdicts("/unseen", "chatgpt"), "unknown refused");
        QCOMPARE(cells(accessOf(fixture, "/old", "claude"), "answers page"), "refused false");
        VERIFY_CONTAINS(accessOf(fixture, "/gone", "claude")["why"].toString(), "returns 404");
        VERIFY_CONTAINS(accessOf(fixture, "/bing", "copilot")["why"].toString(), "ai-grounding:disallow");
        QVERIFY(
            cells(fixture.report("ai-summary"), "assistant use verdict pages").contains("chatgpt training refused 7"));
        QCOMPARE(cells(fixture.report("findings"), "check").filter(QRegularExpression("^ai-|directive")),
                 QStringList());
        QCOMPARE(cells(rowsOfCli(fixture, {"export", fixture.project(), "ai-access", "--where", "answers = limited",
                                           "--where", "assistant = google"}),
                       "url"),
                 QStringList{"/part"});
    }

    void aWishIsRehearsedWithoutARequestOrAChange()
    {
        const Site site(
            {{"/robots.txt", plain("User-agent: *\nDisallow: /cart\n\nUser-agent: OAI-SearchBot\nDisallow: /\n")},
             {"/", page("Home", links({"/cart"}))}});
        Fixture fixture;
        fixture.crawl(site);
        const QByteArray project = contentOf(fixture.project());
        const std::size_t requests = site.hits().size();
        const auto changes = [&](const QStringList& flags) {
            return cells(rowsOfCli(fixture, QStringList{"robots", "--what-if", fixture.project()} + flags),
                         "url assistant answers_before answers training_before training");
        };
        QStringList expected{"/ chatgpt refused allowed allowed refused", "/ claude allowed allowed allowed refused",
                             "/ google allowed allowed allowed refused"};
        QCOMPARE(changes({"--wish", "cite-only", "--on", "2027-01-31"}), expected);
        const QString file = fixture.path("robots.txt");
        const auto written =
            fixture.cli({"robots", "--wish", "cite-only", "--project", fixture.project(), "--output", file});
        VERIFY_CONTAINS(written.errors, "lets in OAI-SearchBot");
        expected.insert(2, "/ copilot allowed allowed allowed refused");
        QCOMPARE(changes({"--file", file, "--assistants", "--on", "2027-02-01"}), expected);
        QCOMPARE(contentOf(fixture.project()), project);
        QCOMPARE(site.hits().size(), requests);
        QCOMPARE(fixture.cli({"robots", "--wish", "fame", "--file", file}).status, 2);
        QCOMPARE(fixture.cli({"robots", "--wish", "cite-only"}).status, 2);
    }

    void noFileIsWrittenFromRulesThatTheCrawlDidNotRead()
    {
        const Site site({{"/robots.txt", plain("", 403)}, {"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        const auto ended = fixture.cli({"robots", "--wish", "cite-only", "--project", fixture.project()});
        QCOMPARE(ended.status, 2);
        VERIFY_CONTAINS(ended.errors, "could lose rules");
    }

    void aBorrowedNameThatIsTurnedAwayLeavesTheMatterOpen()
    {
        Site site({{"/robots.txt", plain("User-agent: GPTBot\nDisallow: /")}, {"/a", page("A")}});
        site.route("/", [](const Hit& hit) {
            return callsItself(hit, "OAI-SearchBot") ? plain("No", 403) : page("Home", links({"/a"}));
        });
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}});
        const auto borrows = [](const Hit& hit) { return callsItself(hit, " like "); };
        QVERIFY(std::ranges::none_of(site.hits(), borrows));

        const QStringList results =
            cells(rowsOfCli(fixture, {"bots", "--test", fixture.project(), "/"}), "bot result status");
        QCOMPARE(results.filter("served 200").size(), 6);
        QVERIFY(results.contains("oai-searchbot refused 403") && results.contains("gptbot disallowed null"));
        QVERIFY(std::ranges::none_of(
            site.hits(), [](const Hit& hit) { return callsItself(hit, "GPTBot") || callsItself(hit, "Googlebot"); }));
        QCOMPARE(cells(accessOf(fixture, "/a", "chatgpt"), "answers basis turned_away"), "unknown assumed true");
        QCOMPARE(cells(accessOf(fixture, "/a", "claude"), "answers turned_away"), "allowed null");

        fixture.crawl(site);
        QCOMPARE(accessOf(fixture, "/a", "chatgpt")["answers"], "unknown");

        // Another page is served to that name, so the refusal is only the home page's.
        QCOMPARE(fixture.cli({"bots", "--test", fixture.project(), "/a"}).status, 0);
        QCOMPARE(accessOf(fixture, "/a", "chatgpt")["answers"], "allowed");
        QCOMPARE(accessOf(fixture, "/", "chatgpt")["answers"], "unknown");

        // The test's own requests are not the bot's.
        const std::vector<Hit> hits = site.hits();
        const QByteArray agent = toBytes(*std::ranges::find_if(hits, borrows)->headers.find("User-Agent"));
        QCOMPARE(
            importLog(fixture, hitOf("OAI-SearchBot", "/", 200) + logLine("01/Dec/2026:12:00:00", "/", 403, agent)), 0);
        QCOMPARE(cells(fixture.report("bots"), "bot hits"), (QStringList{"oai-searchbot 1", "sitewalk 1"}));
        QCOMPARE(verifyBots(fixture), 0);
        QCOMPARE(accessOf(fixture, "/", "chatgpt")["answers"], "allowed");
        VERIFY_CONTAINS(cells(fixture.report("ai-bots"), "remark").join(' '), "Only impostors are refused");
        QCOMPARE(fixture.cli({"bots", "--test", fixture.project(), "/never"}).status, 2);
    }

    void aRateLimitIsNoRefusalOfAName()
    {
        Site site({{"/", page("Home")}});
        Fixture fixture;
        fixture.crawl(site);
        std::atomic_int requests = 0;
        site.route("/", [&](const Hit&) { return ++requests > 2 ? plain("Slow down", 403) : page("Home"); });
        const QStringList results = cells(rowsOfCli(fixture, {"bots", "--test", fixture.project()}), "result");
        QCOMPARE(results.count("served"), 1);
        QCOMPARE(results.count("inconclusive"), 7);
        QCOMPARE(requests.load(), 4);
    }

    void anOldRefusalLapsesAndOneOfEveryPageHoldsForTheRest()
    {
        Site site({{"/", page("Home", links({"/a", "/b", "/c"}))}});
        site.addPages({"/a", "/b", "/c"});
        Fixture fixture;
        fixture.crawl(site);
        QCOMPARE(importLog(fixture, logLine("03/Mar/2025:12:00:00", "/a", 403, "OAI-SearchBot/1.0", "192.0.2.1") +
                                        hitOf("PerplexityBot", "/", 403) + hitOf("PerplexityBot", "/a", 403) +
                                        hitOf("PerplexityBot", "/b", 403)),
                 0);
        QCOMPARE(verifyBots(fixture), 0);
        QCOMPARE(accessOf(fixture, "/a", "chatgpt")["answers"], "allowed");
        QCOMPARE(cells(accessOf(fixture, "/c", "perplexity"), "answers basis"), "refused assumed");
        VERIFY_CONTAINS(accessOf(fixture, "/a", "perplexity")["why"].toString(), QRegularExpression("403, \\d{4}-"));
    }

    void onlyVerifiedLogsProveARefusal()
    {
        const Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}});
        Fixture fixture;
        fixture.crawl(site);
        QCOMPARE(importLog(fixture,
                           hitOf("OAI-SearchBot", "/a", 403) + hitOf("GPTBot", "/", 200) + hitOf("GPTBot", "/a", 200)),
                 0);
        const auto findings = [&] { return cells(fixture.report("findings"), "check url").filter("ai-bot"); };
        QCOMPARE(cells(accessOf(fixture, "/a", "chatgpt"), "answers turned_away bot_hits"), "unknown true 2");
        QCOMPARE(findings(), QStringList());
        QCOMPARE(verifyBots(fixture), 0);
        QCOMPARE(cells(accessOf(fixture, "/a", "chatgpt"), "answers training"), "refused allowed");
        QCOMPARE(findings(), QStringList{"ai-bot-refused-by-server /a"});
        const QStringList bots = cells(fixture.report("ai-bots"), "bot purpose hits urls refused_pages genuine");
        QVERIFY2(bots.contains("oai-searchbot answers 1 1 1 1") && bots.contains("gptbot training 2 2 0 2") &&
                     bots.contains("claudebot training 0 0 0 null"),
                 qPrintable(bots.join(", ")));
    }
};

QTEST_GUILESS_MAIN(AiAccessTest)
#include "ai_access_test.moc"
