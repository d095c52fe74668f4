#pragma once

#include "logs/bot_recogniser.h"
#include "logs/log_format.h"
#include "model/crawl_record.h"
#include "project/url_registry.h"

#include <map>
#include <set>
#include <unordered_map>

namespace sitewalk {

// Adds bots' requests to the project, each once however often its log is imported.
class LogTally {
public:
    struct Counts {
        qint64 added = 0;
        qint64 known = 0;
        qint64 ofVisitors = 0;
        qint64 ofOtherHosts = 0;
        qint64 ofFakes = 0;
    };

    LogTally(Database& database, const CrawlRecord& site);

    // False if its target is no address.
    bool add(const LogEntry& entry);
    // Within one file, equal lines are different requests.
    void endFile();
    const Counts& counts() const { return m_counts; }

private:
    // The hashes of one minute's requests.
    struct Minute {
        std::vector<std::uint32_t> stored; // Sorted.
        std::vector<bool> isMatched;
        std::vector<std::uint32_t> added;
    };

    struct Visits {
        std::int64_t lastSeen = 0;
        std::uint32_t hits = 0;
        std::uint32_t notModified = 0;
        std::uint32_t redirects = 0;
        std::uint32_t errors = 0;
        int lastStatus = 0;
    };

    struct AddressSums {
        qint64 hits = 0;
        std::int64_t lastSeen = 0;
    };

    bool isOfSite(std::string_view host) const;
    bool isNew(std::int64_t time, std::uint32_t hash);
    UrlId urlOf(std::string_view target);
    void storeMinutes();
    void storeSums();

    Database& m_database;
    const CrawlRecord& m_site;
    std::set<std::string, std::less<>> m_hosts;
    UrlRegistry m_urls;
    BotRecogniser m_bots;
    Statement m_loadMinute;
    QHash<quint64, UrlId> m_urlOfTarget;
    std::set<std::pair<QString, std::string>> m_fakes;
    std::map<std::int64_t, Minute> m_minutes;
    std::size_t m_hashesHeld = 0;
    std::unordered_map<std::uint64_t, Visits> m_visits; // By URL and bot.
    std::map<std::tuple<std::int64_t, int, int>, std::pair<qint64, qint64>> m_days;
    std::map<std::pair<int, std::string>, AddressSums> m_addresses;
    Counts m_counts;
};

} // namespace sitewalk
