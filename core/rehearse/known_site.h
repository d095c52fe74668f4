#pragma once

#include "analysis/depth.h"
#include "engines/ai_robots.h"
#include "engines/page_verdict.h"
#include "model/crawl_record.h"
#include "project/database.h"

#include <bitset>
#include <unordered_map>

namespace sitewalk {

// Where a URL's answer comes from, or else the URL itself.
enum class KnownFrom { ThisCrawl, EarlierCrawl, Link, Sitemap, SearchConsole, Logs, Disk };

template <>
const EnumLabels& enumLabels<KnownFrom>();

// A bit for each of allEngines, and then one for the bot that crawled.
using BotSet = std::bitset<allEngines.size() + 1>;
constexpr std::size_t ownBotBit = allEngines.size();

// One robots.txt as the search engines and the crawl's own bot read it.
class SiteRobots {
public:
    SiteRobots() = default;
    SiteRobots(std::optional<int> status, std::string_view bytes, const Bot& ownBot);

    const EngineRobots& ofEngines() const { return m_engines; }
    AiRobots forAssistants() const { return {m_status, m_bytes}; }
    BotSet botsKeptFrom(const Url& url) const;
    // For the first of those bots. 0 if no line decides.
    int decidingLine(const Url& url, BotSet bots) const;

private:
    const RobotsRules& rulesOf(std::size_t bot) const;

    EngineRobots m_engines;
    RobotsRules m_own;
    std::optional<int> m_status = 404;
    std::string m_bytes;
};

struct KnownUrl {
    Url url; // Empty for an id that has no bearing on the site.
    KnownFrom source = KnownFrom::Link;
    bool isInternal = false;
    bool isAnswered = false; // A crawl asked for it, and knows what came of that.
    bool isGenerated = false;
    bool saysIndex = false;
    bool isInSitemap = false;
    int status = 0; // Of the crawl, or else of the logs. 0 if there is none.
    std::optional<Reason> reason;
    UrlId redirect = UrlId::None;
    BotSet listedBy; // The search engines that can index it.
    int inlinks = 0;
    float linkScore = 0;
    std::optional<qint64> clicks;
};

// Every URL that a project knows, with what it returned and the links of one crawl. Once built it never changes, so any
// thread may use it.
class KnownSite {
public:
    enum class Sources { WholeProject, ThisCrawl };

    // The names of those that are refused, or let in, on some page.
    struct AiBotChanges {
        QStringList refused;
        QStringList admitted;
    };

    KnownSite(Database& database, const CrawlRecord& crawl, Sources sources = Sources::WholeProject);
    Q_DISABLE_COPY_MOVE(KnownSite)
    ~KnownSite() = default;

    const CrawlRecord& crawl() const { return m_crawl; }
    const Url& home() const { return m_crawl.homeUrl.isEmpty() ? m_crawl.startUrl : m_crawl.homeUrl; }
    const Bot& bot() const { return m_bot; }
    const LinkGraph& graph() const { return m_graph; }
    const ClickPaths& paths() const { return m_paths; }

    const KnownUrl& operator[](UrlId id) const { return m_urls[raw(id)]; }
    // Ascending.
    const std::vector<UrlId>& internalUrls() const { return m_internal; }
    // None if it is not known.
    UrlId idOf(const Url& url) const;
    const SiteRobots& robotsOf(const Url& url) const;
    // By two files for the home page's origin.
    AiBotChanges aiBotsTreatedOtherwise(const SiteRobots& before, const SiteRobots& after) const;

private:
    void loadAnswers(Database& database, Sources sources);
    void loadFactsOfCrawl(Database& database);
    void loadImports(Database& database);
    void loadTexts(Database& database);
    // Null for an id that the project had not given out when the graph was read.
    KnownUrl* find(UrlId id);

    CrawlRecord m_crawl;
    Bot m_bot;
    LinkGraph m_graph;
    ClickPaths m_paths;
    std::vector<KnownUrl> m_urls;
    std::vector<bool> m_isKnown;
    std::vector<UrlId> m_internal;
    std::unordered_multimap<std::size_t, UrlId> m_idsByHash;
    std::map<std::string, SiteRobots> m_robots; // By origin.
};

} // namespace sitewalk
