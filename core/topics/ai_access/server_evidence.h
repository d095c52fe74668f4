#pragma once

#include "engines/ai_verdict.h"
#include "engines/bot_refusal.h"
#include "project/schema.h"

#include <map>

namespace sitewalk {

// Both take SQL for a crawl's id. The time before which a hit or a test is too old to count for it.
QString oldestEvidenceSql(const QString& crawl);
// The crawl whose server test counts for it: itself, or the last before it that has a recent one.
QString testedCrawlSql(const QString& crawl);

Schema botTestTables();
// They take the place of all that the crawl has.
void saveBotTests(Database& database, CrawlId crawl, const std::vector<BotTest>& tests);
std::vector<BotTest> loadBotTests(Database& database, CrawlId crawl);
// The example of the largest template, or of the next if that is the page. None if there is no other.
UrlId typicalPageBesides(Database& database, CrawlId crawl, UrlId page);
// Whether the crawl got a page or a document from it.
bool wasServedInCrawl(Database& database, CrawlId crawl, UrlId url);

// Those of all bots that fetch for an assistant, as a list in SQL.
QString aiCrawlerIdsSql();
QString isRefusalSql(const QString& status);

// A row of log_visits.
struct BotHits {
    const Bot* bot = nullptr;
    qint64 hits = 0;
    qint64 errors = 0;
    int lastStatus = 0;
    qint64 lastSeen = 0;
};

// A bot's hits in the logs, by what came of verifying their IP addresses.
struct BotVerification {
    qint64 hits = 0;
    qint64 genuine = 0;
    qint64 fake = 0;

    // The logs are summed by URL and by address apart, so only then is any one hit known to be the real bot's.
    bool isAllGenuine() const { return hits > 0 && genuine == hits; }
};

BotVerification loadBotVerification(Database& database, const Bot& bot);

// What the server test and the logs say of how the server treats the bots of assistants.
class ServerEvidence {
public:
    ServerEvidence(Database& database, CrawlId crawl);

    // For a URL that the crawl was served, with the hits on it.
    std::vector<AiPageSignals::Refusal> refusalsOn(UrlId url, std::string_view origin,
                                                   const std::vector<BotHits>& logged) const;
    // The test turned its name away, but recent logs prove that the real bot gets pages.
    bool isGuardAgainstImpostors(const Bot& bot) const { return isAmong(m_guarded, &bot); }

private:
    struct TestedRefusal {
        const Bot* bot;
        UrlId url;
        std::string origin;
        QString reply;
        bool holdsForOrigin = false; // No page that was tested there was served to that name.
    };

    void loadTestedRefusals(Database& database, CrawlId crawl);
    void loadRefusalOfAll(Database& database, CrawlId crawl, const Bot& bot);

    qint64 m_oldest;
    std::vector<AiPageSignals::Refusal> m_refusedEverywhere;
    std::map<const Bot*, BotVerification> m_verification;
    std::vector<TestedRefusal> m_tested;
    std::vector<const Bot*> m_guarded;
};

} // namespace sitewalk
