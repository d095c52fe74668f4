// How the site treats each bot of the assistants.
#include "base/tr.h"
#include "tables/computed_rows.h"
#include "tables/sql_rows.h"
#include "tables/visit_columns.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_pages.h"

namespace sitewalk {
namespace {

enum class AiBotRole { Answers, UserRequests, Training, Both };

const EnumLabels& aiBotRoles()
{
    static const EnumLabels labels{{AiBotRole::Answers, "answers", enumEntry(AiUse::Answers).label},
                                   {AiBotRole::UserRequests, "user-requests", Tr::tr("Users’ requests")},
                                   {AiBotRole::Training, "training", enumEntry(AiUse::Training).label},
                                   {AiBotRole::Both, "both", Tr::tr("Both uses")}};
    return labels;
}

AiBotRole roleOfBot(const Bot* bot, const AiAssistant& assistant)
{
    const bool answers = bot == assistant.crawlerOf(AiUse::Answers);
    if (bot == assistant.crawlerOf(AiUse::Training))
        return answers ? AiBotRole::Both : AiBotRole::Training;
    return answers ? AiBotRole::Answers : AiBotRole::UserRequests;
}

struct LoggedAiBot {
    qint64 urls = 0;
    qint64 refusedPages = 0; // That the crawl was served and robots.txt allows.
    qint64 forbiddenHits = 0;
    std::optional<qint64> lastSeen;
};

std::map<QString, LoggedAiBot> loadLoggedAiBots(Database& database, CrawlId crawl)
{
    const QString isForbidden = "EXISTS (SELECT 1 FROM forbidden_visits WHERE crawl_id = $crawl AND visit_id = g.id)";
    const QString isPage = "EXISTS (SELECT 1 FROM visits v WHERE v.crawl_id = $crawl AND v.url_id = g.url_id AND " +
                           visits::isLivePage() + ')';
    std::map<QString, LoggedAiBot> bots;
    for (
        Statement rows = database.run(
            QString(
                "SELECT bot, count(*), sum(iif(%1, %2 AND NOT %3, 0)), sum(hits * %3), max(last_seen) FROM log_visits g WHERE bot IN %4 GROUP BY bot")
                .arg(isRefusalSql("last_status") + " AND last_seen >= " + oldestEvidenceSql("$crawl"), isPage,
                     isForbidden, aiCrawlerIdsSql())
                .replace("$crawl", QString::number(raw(crawl))));
        rows.next();)
        bots[rows.get<QString>(0)] = {rows.get<qint64>(1), rows.get<qint64>(2), rows.get<qint64>(3),
                                      rows.get<qint64>(4)};
    return bots;
}

// The result that says most: a refusal on any page, else a page that was served.
std::optional<BotTestResult> overallTestResult(const std::vector<BotTest>& tests, const Bot& bot)
{
    using enum BotTestResult;
    for (const BotTestResult result : {Refused, Served, Inconclusive, Disallowed}) {
        if (std::ranges::any_of(tests,
                                [&](const BotTest& test) { return test.bot == bot.id && test.result == result; }))
            return result;
    }
    return std::nullopt;
}

QString remarkOnAiBot(const Bot& bot, const LoggedAiBot& logged, const BotVerification& verification,
                      std::optional<BotTestResult> tested, const ServerEvidence& server)
{
    if (logged.refusedPages > 0 && verification.isAllGenuine())
        return Tr::tr("The real bot is refused");
    if (server.isGuardAgainstImpostors(bot))
        return Tr::tr("Only impostors are refused");
    if (logged.refusedPages > 0 || tested == BotTestResult::Refused)
        return Tr::tr("Perhaps only impostors are refused");
    if (logged.forbiddenHits > 0)
        return bot.mayIgnoreRobots ? Tr::tr("May ignore robots.txt, and did")
                                   : Tr::tr("Fetched URLs that are now disallowed");
    return {};
}

std::vector<Row> listAiBots(Database& database, const Query& query)
{
    const CrawlRecord crawl = crawlOrNone(database, query.crawl);
    StoredAiRobots files(database, crawl);
    const AiRobots& robots = files.of(crawl.homeUrl.origin());
    const std::vector<BotTest> tests = loadBotTests(database, crawl.id);
    const ServerEvidence server(database, crawl.id);
    const bool hasLogs = database.run("SELECT 1 FROM log_visits").single<bool>();
    std::map<QString, LoggedAiBot> allLogged = loadLoggedAiBots(database, crawl.id);
    const auto ifLogs = [&](qint64 figure) { return hasLogs ? Cell(figure) : Cell(); };
    std::vector<Row> rows;
    for (qint64 index = 0; const AiAssistant& assistant : aiPolicy().assistants) {
        for (const Bot* bot : assistant.crawlers()) {
            const AiAccess home = robots.origin() == AiRobots::Origin::Unread                ? AiAccess::Unknown
                                  : robots.check(*bot, crawl.homeUrl.pathAndQuery()).allowed ? AiAccess::Allowed
                                                                                             : AiAccess::Refused;
            const LoggedAiBot& logged = allLogged[bot->id];
            const BotVerification verification = loadBotVerification(database, *bot);
            const auto ifVerified = [&](qint64 hits) {
                return verification.genuine + verification.fake > 0 ? Cell(hits) : Cell();
            };
            const auto tested = overallTestResult(tests, *bot);
            rows.push_back(
                {.cells = {bot->id, index, qint64{raw(roleOfBot(bot, assistant))}, qint64{raw(home)}, toCell(tested),
                           ifLogs(verification.hits), ifLogs(logged.urls), ifLogs(logged.refusedPages),
                           ifLogs(logged.forbiddenHits), ifVerified(verification.genuine),
                           ifVerified(verification.fake), toCell(logged.lastSeen),
                           textOrNothing(remarkOnAiBot(*bot, logged, verification, tested, server))}});
        }
        ++index;
    }
    return rows;
}

} // namespace

const Report& reports::aiBots()
{
    using enum ColumnType;
    static const Report report{
        .id = "ai-bots",
        .title = Tr::tr("Bots and logs"),
        .columns = {{.key = "bot", .heading = Tr::tr("Bot"), .width = 16},
                    assistantColumn(),
                    {"purpose", Tr::tr("Fetches for"), Enum, {}, true, &aiBotRoles()},
                    enumColumn<AiAccess>("robots", Tr::tr("Home page"), {}),
                    enumColumn<BotTestResult>("server_test", Tr::tr("Server test"), {}),
                    {"hits", Tr::tr("Bot hits"), Integer},
                    {"urls", Tr::tr("URLs"), Integer},
                    {"refused_pages", Tr::tr("Turned away"), Integer},
                    {"forbidden", Tr::tr("Forbidden"), Integer, {}, hiddenAtFirst},
                    {"genuine", Tr::tr("Genuine"), Integer, {}, hiddenAtFirst},
                    {"fake", Tr::tr("Fake"), Integer, {}, hiddenAtFirst},
                    {"last_hit", Tr::tr("Last hit"), Time, {}, hiddenAtFirst},
                    {.key = "remark", .heading = Tr::tr("Remark"), .width = 30}},
        .open = listedRows(listAiBots),
        .remark = Tr::tr(
            "“Home page” is what robots.txt says. The hits cover all dates of the imported logs, and “Turned away” counts the allowed pages whose last hit was refused.")};
    return report;
}

const Report& reports::aiServerTest()
{
    using enum ColumnType;
    static const Report report{
        .id = "ai-server-test",
        .title = Tr::tr("Server test"),
        .whenEmpty = Tr::tr("The server has not been tested. The test asks for two pages under the name of each AI bot "
                            "that robots.txt allows, and compares the replies with those to Sitewalk’s own name."),
        .columns = {visits::shown("url"),
                    {.key = "bot", .heading = Tr::tr("Bot"), .sql = "t.bot", .width = 16},
                    enumColumn<BotTestResult>("result", Tr::tr("Result"), "t.result"),
                    {"status", Tr::tr("Status"), Code, "t.status"},
                    {"tested_at", Tr::tr("Tested"), Time, "t.tested_at"},
                    {"note", Tr::tr("Note"), Text, noteSentenceSql("t.note", "t.note_detail")}},
        .facets = {{"refused", enumEntry(BotTestResult::Refused).label,
                    visits::is("t.result", BotTestResult::Refused)}},
        .open = sqlRows({.from = "bot_tests t JOIN urls u ON u.id = t.url_id",
                         .where = "t.crawl_id = " + testedCrawlSql("$crawl"),
                         .key = "t.id",
                         .url = "t.url_id"}),
        .remark = Tr::tr("The requests come from this computer, so a firewall that verifies bots is right to refuse "
                         "them. Only verified server logs show what the real bot gets.")};
    return report;
}

} // namespace sitewalk
