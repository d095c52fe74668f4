#pragma once

#include "rehearse/prepared_change.h"
#include "rules/rule_tester.h"

namespace sitewalk {

// What one request would get.
struct Hop {
    enum class State { Known, Unseen, Uncertain };

    Url url;
    UrlId id = UrlId::None;
    State state = State::Unseen;
    int status = 0; // 0 without a response, and for an unseen URL that is not in the logs.
    std::optional<Reason> reason = {};
    Url redirect = {};
    std::optional<ChangeLine> changedBy = {}; // If it differs from what the project saw.
    const rules::Rule* rule = nullptr;        // That answers, even with what the project saw.
    bool addsNoindex = false;
    BotSet blockedFor = {};
    int robotsLine = 0; // Of a new robots.txt that changes that.
    BotSet leavesIndexOf = {};
    QString doubt = {}; // Why it is uncertain.

    bool isBroken() const
    {
        return reason == Reason::ClientError || reason == Reason::ServerError || reason == Reason::NoResponse ||
               (reason == Reason::Redirect && redirect.isEmpty());
    }
};

// A request and the redirects that follow it.
struct Journey {
    std::vector<Hop> hops;
    bool loops = false;

    const Hop& first() const { return hops.front(); }
    const Hop& last() const { return hops.back(); }
    bool redirects() const { return !first().redirect.isEmpty(); }
    // The first hop that the change has touched, or null.
    const Hop* firstChanged() const;
};

// A site as it would be after a change. For one thread; the site and the change must outlive it.
class Overlay {
public:
    // Told of each answer of the rules for a known URL, once.
    using Listener = std::function<void(UrlId, const rules::Answer&)>;

    Overlay(const KnownSite& site, const PreparedChange& change, Listener listener = {});

    const KnownSite& site() const { return m_site; }
    rules::RuleTester& tester() { return m_tester; }
    // For the rules, which are written for the live site even if a preview was crawled.
    rules::Request requestFor(const Url& url, UrlId id) const;
    // A URL of the live site becomes the preview's. One of its www twin or its other scheme stays.
    Url asCrawled(const Url& url) const;

    // Null if the change leaves its answer and its robots.txt verdicts as they are.
    const Hop* changeOf(UrlId id);
    Hop hopOf(const Url& url);
    Journey follow(const Url& url);

private:
    Hop storedHop(const Url& url, UrlId id) const;
    Hop changedHop(const Url& url, UrlId id);
    void applyAnswer(Hop& hop, const rules::Answer& answer) const;
    void applyNoindex(Hop& hop, std::vector<Directive>& directives, const rules::Answer& answer) const;
    void applyRobots(Hop& hop) const;
    const SiteRobots& robotsAfter(const Url& url) const;

    const KnownSite& m_site;
    const PreparedChange& m_change;
    Listener m_listener;
    StandIn m_standIn;
    std::string m_homeOrigin;
    rules::RuleTester m_tester;
    std::vector<bool> m_isDone;
    std::unordered_map<UrlId, Hop> m_changed;
};

} // namespace sitewalk
