#include "topics/ai_access/server_evidence.h"

#include "base/utc.h"
#include "bots/bot_proof.h"
#include "project/url_table.h"

namespace sitewalk {
namespace {

// Older hits say nothing of the firewall that the test met.
constexpr int mostDaysFromHitToTest = 30;

// Firewalls change, so older evidence says nothing of the site that the crawl saw.
constexpr int mostDaysOfEvidence = 90;

// A verified bot that got none of so many pages is not going to get the others.
constexpr qint64 pagesThatShowARefusalOfAll = 3;

QString withDay(const QString& reply, qint64 time)
{
    return reply + ", " + QDateTime::fromSecsSinceEpoch(time, inUtc).date().toString(Qt::ISODate);
}

// More pages were served under its name than all doubtful addresses asked for, so the real bot got some.
bool realBotGetsPages(Database& database, CrawlId crawl, const Bot& bot, const BotVerification& verification)
{
    return verification.genuine > 0 &&
           database.run(
                       "SELECT sum(hits - errors - redirects) FROM log_visits g CROSS JOIN visits v ON v.crawl_id = ? AND v.url_id = g.url_id "
                       "WHERE bot = ? AND page_id AND last_status < 400 AND last_seen >= (SELECT max(tested_at) FROM bot_tests WHERE crawl_id = " +
                           testedCrawlSql(QString::number(raw(crawl))) + ") - ?",
                       crawl, bot.id, mostDaysFromHitToTest * 86'400)
                   .single<qint64>() > verification.hits - verification.genuine;
}

} // namespace

QString oldestEvidenceSql(const QString& crawl)
{
    return QString("(SELECT started_at - %1 FROM crawls WHERE id = %2)").arg(mostDaysOfEvidence * 86'400).arg(crawl);
}

QString testedCrawlSql(const QString& crawl)
{
    return QString("(SELECT max(crawl_id) FROM bot_tests WHERE crawl_id <= %1 AND tested_at >= %2)")
        .arg(crawl, oldestEvidenceSql(crawl));
}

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
    for (Statement rows =
             database.run("SELECT url_id, bot, result, status, note, note_detail FROM bot_tests WHERE crawl_id = " +
                          testedCrawlSql(QString::number(raw(crawl))) + " ORDER BY id");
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
    : m_oldest(database.run("SELECT " + oldestEvidenceSql("?"), crawl).single<qint64>())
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
        if (verification.isAllGenuine())
            loadRefusalOfAll(database, crawl, *bot);
    }
}

void ServerEvidence::loadRefusalOfAll(Database& database, CrawlId crawl, const Bot& bot)
{
    Statement pages = database.run(
        "SELECT count(*), sum(" + isRefusalSql("last_status") +
            "), max(last_seen), last_status FROM log_visits g CROSS JOIN visits v "
            "ON v.crawl_id = ? AND v.url_id = g.url_id WHERE bot = ? AND page_id AND v.status = 200 AND last_seen >= ?",
        crawl, bot.id, m_oldest);
    if (pages.next() && pages.get<qint64>(0) >= pagesThatShowARefusalOfAll &&
        pages.get<qint64>(0) == pages.get<qint64>(1))
        m_refusedEverywhere.push_back(
            {&bot, AiReason::VerifiedBotRefusedElsewhere, withDay(pages.get<QString>(3), pages.get<qint64>(2))});
}

void ServerEvidence::loadTestedRefusals(Database& database, CrawlId crawl)
{
    const std::vector<BotTest> tests = loadBotTests(database, crawl);
    const auto testedAt =
        database
            .run("SELECT max(tested_at) FROM bot_tests WHERE crawl_id = " + testedCrawlSql(QString::number(raw(crawl))))
            .single<qint64>();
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
            m_tested.push_back({bot, test.url, origins[test.url], withDay(test.describeReply(), testedAt),
                                std::ranges::none_of(tests, wasServedNearby)});
    }
}

std::vector<AiPageSignals::Refusal> ServerEvidence::refusalsOn(UrlId url, std::string_view origin,
                                                               const std::vector<BotHits>& logged) const
{
    std::vector<AiPageSignals::Refusal> refusals;
    for (const BotHits& visit : logged) {
        const bool isProven = m_verification.at(visit.bot).isAllGenuine();
        // Where some hits were served, the refused one is likely to have been an impostor's.
        if (visit.lastSeen >= m_oldest && isAmong(refusalStatuses, visit.lastStatus) &&
            (isProven || visit.errors == visit.hits))
            refusals.push_back({visit.bot, isProven ? AiReason::VerifiedBotRefused : AiReason::RefusedInLogs,
                                withDay(QString::number(visit.lastStatus), visit.lastSeen)});
    }
    refusals.insert(refusals.end(), m_refusedEverywhere.begin(), m_refusedEverywhere.end());
    for (const TestedRefusal& test : m_tested) {
        if ((test.url == url || (test.holdsForOrigin && test.origin == origin)) && !isGuardAgainstImpostors(*test.bot))
            refusals.push_back({test.bot, AiReason::RefusedInTest, test.reply});
    }
    return refusals;
}

} // namespace sitewalk
