#pragma once

#include "crawl/job.h"
#include "robots/robots_rules.h"

#include <unordered_map>

namespace sitewalk {

class Dispatcher;

// What a reply to a request for robots.txt means (RFC 9309, 2.3.1).
struct RobotsReply {
    std::optional<int> status;
    QByteArray content;             // Empty where the file counts as absent.
    std::optional<Note> unreadable; // A server error or a failure: crawlers must keep out.

    static RobotsReply from(const Response& response);
};

Url robotsUrlOf(const Url& url);
// How much of the file to download. More than is obeyed, so that the tester can show what lies past the limit.
constexpr qsizetype robotsDownloadLimit = 4 << 20;

// The robots.txt of each origin, fetched once in a run.
class RobotsCache {
public:
    struct Entry {
        RobotsRules rules;
        std::optional<Note> unreadable;
    };
    using Loaded = std::function<void(const Url& file, const RobotsReply&, const Entry&)>;

    RobotsCache(Dispatcher& dispatcher, Bot bot, Loaded onLoaded);

    // Null until it has been fetched.
    const Entry* find(const Url& url) const;
    // Fetches it if need be.
    void whenKnown(const Url& url, std::function<void()> then);

private:
    Dispatcher& m_dispatcher;
    Bot m_bot;
    Loaded m_onLoaded;
    std::unordered_map<std::string, Entry> m_known;
    std::unordered_map<std::string, std::vector<std::function<void()>>> m_waiting;
};

} // namespace sitewalk
