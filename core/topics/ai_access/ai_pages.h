#pragma once

#include "model/crawl_record.h"
#include "project/page_reader.h"
#include "topics/ai_access/server_evidence.h"

#include <map>

namespace sitewalk {

// The robots.txt files of a crawl. Each is parsed when it is first asked for.
class StoredAiRobots {
public:
    StoredAiRobots(Database& database, const CrawlRecord& crawl);

    const AiRobots& of(std::string_view origin);

private:
    Database& m_database;
    CrawlId m_crawl;
    bool m_wereReplaced;
    std::map<std::string, AiRobots, std::less<>> m_files;
};

// Goes through the URLs that search engines have a verdict on, in the order of their ids. Nothing is stored for the
// assistants, so their verdicts cost a crawl no time and its project no space.
class AiPageReader {
public:
    AiPageReader(Database& database, CrawlId crawl);

    bool next();
    // False if it has no verdicts.
    bool moveTo(UrlId url);
    // To before the first.
    void rewind() { seek(UrlId::None); }

    const CrawlRecord& crawl() const { return m_crawl; }
    // The rules of that day are those that the pages were served under.
    QDate dayOfCrawl() const { return m_day; }
    bool hasLogs() const { return m_hasLogs; }

    // These hold until the next URL.
    UrlId id() const { return m_id; }
    const std::string& url() const { return m_url; }
    std::string_view origin() const { return std::string_view(m_url).substr(0, m_url.size() - m_page.path.size()); }
    const AiPageSignals& page() const { return m_page; }
    // It is no redirect and no error.
    bool mayHaveContent() const { return m_page.obstacle.value_or(AiReason::NotFetched) == AiReason::NotFetched; }
    const AiRobots& robots() const { return *m_robotsOfPage; }
    const std::vector<BotHits>& hits() const { return m_hits; }
    const AiVerdict& verdict(const AiAssistant& assistant, AiUse use) const;
    // It changes whenever a verdict may.
    std::size_t verdictsNumber() const { return m_verdictsNumber; }

private:
    void seek(UrlId url);
    std::optional<AiReason> readObstacle() const;
    EngineVerdict readEngineVerdict(int firstColumn) const;
    void readHits();

    CrawlRecord m_crawl;
    QDate m_day;
    bool m_hasLogs;
    StoredAiRobots m_robots;
    ServerEvidence m_server;
    DirectiveReader m_directives;
    Statement m_pages;
    Statement m_logged;
    bool m_hasLoggedRow = false;

    UrlId m_id = UrlId::None;
    std::string m_url;
    AiPageSignals m_page;
    const AiRobots* m_robotsOfPage = nullptr;
    std::vector<BotHits> m_hits;
    // Most pages are judged like the one before, and keep its verdicts.
    mutable std::map<std::pair<const AiAssistant*, AiUse>, AiVerdict> m_verdicts;
    std::size_t m_verdictsNumber = 0;
};

// An empty record if the project lacks that crawl.
CrawlRecord crawlOrNone(Database& database, CrawlId crawl);

} // namespace sitewalk
