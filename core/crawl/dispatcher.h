#pragma once

#include "crawl/frontier.h"
#include "net/fetcher.h"

#include <QTimer>

namespace sitewalk {

// Sends the frontier's jobs when they are due, tries them again where that may help, and runs errands.
class Dispatcher {
public:
    struct Hooks {
        // False if the job is not to be sent now. The hook then has to close it or put it back.
        std::function<bool(const Job&)> clearToSend;
        // The job stays open until it is closed.
        std::function<void(Job, Response)> responded;
        std::function<bool()> isCongested;
        std::function<void()> ranOut;
    };

    // Both are the running crawl's, and may change.
    Dispatcher(const Settings& settings, const Scope& scope, const Bot& bot, Hooks hooks);

    void add(Job job);
    void putBack(Job job);
    void close(const Job& job);
    void runErrand(const Url& url, Errand errand);

    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void setSiteLimits(const Throttle::Limits& limits);
    const Throttle& siteThrottle() const { return m_frontier.siteThrottle(); }

private:
    void wake();
    void pump();
    void send(const Job& job);
    void onResponse(Job job, Response response);
    void continueErrand(const Job& job, Response response);

    const Settings& m_settings;
    const Scope& m_scope;
    Headers m_headers;
    Hooks m_hooks;
    Frontier m_frontier;
    QTimer m_timer;
    bool m_paused = false;
    Fetcher m_fetcher;
};

} // namespace sitewalk
