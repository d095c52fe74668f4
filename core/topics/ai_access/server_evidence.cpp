#include "topics/ai_access/server_evidence.h"

#include "bots/bot_proof.h"
#include "project/url_table.h"

namespace sitewalk {
namespace {

// Older hits say nothing of the firewall that the test met.
constexpr int mostDaysFromHitToTest = 30;

// More pages were served under its name than all doubtful addresses asked for, so the real bot got some.
bool realBotGetsPages(Database& database, CrawlId crawl, const Bot& bot, const BotVerification& verification)
{
    return verification.genuine > 0 &&
           database.run(
                       "SELECT sum(hits - errors - redirects) FROM log_visits g CROSS JOIN visits v ON v.crawl_id = ? AND v.url_id = g.url_id "
                       "WHERE bot = ? AND page_id AND last_status < 400 AND last_seen >= (SELECT max(tested_at) FROM bot_tests WHERE crawl_id = ?) - ?",
                       crawl, bot.id, crawl, mostDaysFromHitToTest * 86'400)
                   .single<qint64>() > verification.hits - verification.genuine;
}

} // namespace

Schema botTestTables()
{
    return tablesAddedIn(2, {{.name = "bot_tests",
                              .kind = TableKind::Fact,
                              .statements = {R"(CREATE TABLE bot_tests (
             id INTEGER PRIMARY KEY,
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             bot TEXT NOT NULL,
             result INTEGER NOT NULL,
             status INTEGER,
             note INTEGER,
             note_detail TEXT,
             tested_at INTEGER NOT NULL
         ))"},
                              .isPerCrawl = true}});
}

void saveBotTests(Database& database, CrawlId crawl, const std::vector<BotTest>& tests)
{
    database.run("DELETE FROM bot_tests WHERE crawl_id = ?", crawl);
    Statement add(database,
                  "INSERT " + sql::intoValues("bot_tests",
                                              "crawl_id, url_id, bot, result, status, note, note_detail, tested_at"));
    for (const BotTest& test : tests)
        add.run(crawl, test.url, test.bot, test.result, test.status,
                test.note ? std::optional(test.note->code) : std::nullopt, test.note.value_or(Note()).detail,
                QDateTime::currentSecsSinceEpoch());
}

std::vector<BotTest> loadBotTests(Database& database, CrawlId crawl)
{
    std::vector<BotTest> tests;
    for (Statement rows = database.run(
             "SELECT url_id, bot, result, status, note, note_detail FROM bot_tests WHERE crawl_id = ? ORDER BY id",
             crawl);
         rows.next();) {
        const auto note = rows.get<std::optional<NoteCode>>(4);
        tests.push_back({rows.get<UrlId>(0), rows.get<QString>(1), rows.get<BotTestResult>(2),
                         rows.get<std::optional<int>>(3),
                         note ? std::optional(Note{*note, rows.get<QString>(5)}) : std::nullopt});
    }
    return tests;
}

UrlId typicalPageBesides(Database& database, CrawlId crawl, UrlId page)
{
    return database
        .run("SELECT example_id FROM templates WHERE crawl_id = ? AND example_id <> ? ORDER BY number", crawl,
             raw(page))
        .single<UrlId>();
}

bool wasServedInCrawl(Database& database, CrawlId crawl, UrlId url)
{
    return database
        .run(
            "SELECT 1 FROM visits WHERE crawl_id = ? AND url_id = ? AND internal AND status BETWEEN 200 AND 299 AND coalesce(page_id, document_id)",
            crawl, url)
        .single<bool>();
}

QString aiCrawlerIdsSql()
{
    QStringList ids;
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        for (const Bot* bot : assistant.crawlers())
            ids << sql::quoted(bot->id);
    }
    return '(' + ids.join(", ") + ')';
}

QString isRefusalSql(const QString& status)
{
    QStringList statuses;
    for (const int refusal : refusalStatuses)
        statuses << QString::number(refusal);
    return status + " IN (" + statuses.join(", ") + ')';
}

BotVerification loadBotVerification(Database& database, const Bot& bot)
{
    Statement sums = database.run(
        "SELECT sum(hits), sum(hits * (verdict = ?)), sum(hits * (verdict = ?)) FROM log_addresses WHERE bot = ?",
        BotProof::Genuine, BotProof::Fake, bot.id);
    return sums.next() ? BotVerification{sums.get<qint64>(0), sums.get<qint64>(1), sums.get<qint64>(2)}
                       : BotVerification();
}

ServerEvidence::ServerEvidence(Database& database, CrawlId crawl)
{
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        for (const Bot* bot : assistant.crawlers())
            m_verification[bot] = loadBotVerification(database, *bot);
    }
    loadTestedRefusals(database, crawl);
    for (const auto& [bot, verification] : m_verification) {
        if (std::ranges::count(m_tested, bot, &TestedRefusal::bot) > 0 &&
            realBotGetsPages(database, crawl, *bot, verification))
            m_guarded.push_back(bot);
    }
}

void ServerEvidence::loadTestedRefusals(Database& database, CrawlId crawl)
{
    const std::vector<BotTest> tests = loadBotTests(database, crawl);
    std::map<UrlId, std::string> origins;
    for (const BotTest& test : tests) {
        if (!origins.contains(test.url))
            origins[test.url] = Url::parse(urlText(database, test.url).toStdString()).value_or(Url()).origin();
    }
    for (const BotTest& test : tests) {
        const Bot* bot = findBuiltInBot(test.bot);
        const auto wasServedNearby = [&](const BotTest& other) {
            return other.bot == test.bot && other.result == BotTestResult::Served &&
                   origins[other.url] == origins[test.url];
        };
        if (bot && test.result == BotTestResult::Refused)
            m_tested.push_back(
                {bot, test.url, origins[test.url], test.describeReply(), std::ranges::none_of(tests, wasServedNearby)});
    }
}

std::vector<AiPageSignals::Refusal> ServerEvidence::refusalsOn(UrlId url, std::string_view origin,
                                                               const std::vector<BotHits>& logged) const
{
    std::vector<AiPageSignals::Refusal> refusals;
    for (const BotHits& visit : logged) {
        const bool isProven = m_verification.at(visit.bot).isAllGenuine();
        // Where some hits were served, the refused one is likely to have been an impostor's.
        if (isAmong(refusalStatuses, visit.lastStatus) && (isProven || visit.errors == visit.hits))
            refusals.push_back({visit.bot, isProven ? AiReason::VerifiedBotRefused : AiReason::RefusedInLogs,
                                QString::number(visit.lastStatus)});
    }
    for (const TestedRefusal& test : m_tested) {
        if ((test.url == url || (test.holdsForOrigin && test.origin == origin)) && !isGuardAgainstImpostors(*test.bot))
            refusals.push_back({test.bot, AiReason::RefusedInTest, test.reply});
    }
    return refusals;
}

} // namespace sitewalk
