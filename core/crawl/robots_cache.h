#pragma once

#include "crawl/job.h"
#include "crawl/robots_store.h"
#include "robots/robots_rules.h"

#include <unordered_map>

namespace sitewalk {

class Dispatcher;

// What a reply to a request for robots.txt means (RFC 9309, 2.3.1).
struct RobotsReply {
    std::optional<int> status; // Nothing unless a whole reply came.

    QByteArray content;             // Empty where the file counts as absent.
    std::optional<Note> unreadable; // A server error or a failure: crawlers must keep out.
    bool failsWholeOrigin = false;  // The same would befall any request there.

    bool isChallenge = false;

    static RobotsReply from(const Response& response);
};

Url robotsUrlOf(const Url& url);
// How much of the file to download. More than is obeyed, so that the tester can show what lies past the limit.
constexpr qsizetype robotsDownloadLimit = 4 << 20;

// The robots.txt of each origin, fetched once in a run, and what it forbids.
class RobotsCache {
public:
    // Called for the site's own origins.
    using Loaded = std::function<void(const Probe&, const Batch::RobotsFile&, const RobotsRules&)>;

    RobotsCache(Dispatcher& dispatcher, const Settings& settings, const Scope& scope, Bot bot, Loaded onLoaded);

    bool knows(const Url& url) const { return m_known.contains(url.origin()); }
    // Fetches it if need be.
    void whenKnown(const Url& url, std::function<void()> then);
    // What becomes of a URL that may not be requested. Nothing if it may, or if its file is not known yet.
    std::optional<Visit> refusal(const Url& url) const;
    std::vector<std::string> sitemapsOf(const Url& url) const;
    // Of one of the site's own origins, once it is known.
    Batch::RobotsFile fileOf(const Url& url) const;

private:
    struct Entry {
        RobotsStore::Id content{};
        std::optional<Note> unreadable;
        bool failsWholeOrigin = false;
        std::optional<int> status;
        bool isRefused = false;
    };

    void learn(const Url& file, const RobotsReply& reply, const Note& result);

    Dispatcher& m_dispatcher;
    const Settings& m_settings;
    const Scope& m_scope;
    Bot m_bot;
    Loaded m_onLoaded;
    RobotsStore m_store;
    std::unordered_map<std::string, Entry> m_known;
    std::unordered_map<std::string, std::vector<std::function<void()>>> m_waiting;
};

} // namespace sitewalk
