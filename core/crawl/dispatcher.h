#pragma once

#include "crawl/block_detector.h"
#include "crawl/frontier.h"
#include "crawl/session_keeper.h"
#include "net/fetcher.h"

#include <QTimer>

namespace sitewalk {

// Why a crawl cannot go on for now. Nothing is lost: its jobs are queued again.
struct Halt {
    QString answer; // What the server answers, or why it does not.
    bool isShutOut = false;
};

// Sends the frontier's jobs when they are due, tries them again where that may help, and runs auxiliary requests.
class Dispatcher {
public:
    struct Hooks {
        // False if the job is not to be sent now. The hook then has to close it or put it back.
        std::function<bool(Job&)> clearToSend;
        // The job stays open until it is closed.
        std::function<void(Job, Response)> responded;
        std::function<bool()> isCongested;
        // Only auxiliary requests go on meanwhile, for the pages in the browser wait for them.
        std::function<bool()> holdsPages;
        std::function<void()> ranOut;
        // The dispatcher has paused itself. The jobs are those that met with the trouble.
        std::function<void(const Halt&, const std::vector<Job>&)> halted;
        // Nothing more is sent.
        std::function<void(const Error&)> signInFailed;
        std::function<void(const QString&)> remarked = [](const QString&) {};
    };

    // The settings and the scope are the running crawl's, and may change.
    Dispatcher(const Settings& settings, const Scope& scope, const Bot& bot, const Access& access, Hooks hooks);

    void add(Job job);
    void putBack(Job job);
    void close(const Job& job);
    void sendAuxiliary(const Url& url, const AuxiliaryRequest& auxiliary);

    // Has it look again at what there is to do.
    void wake();
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void setSiteLimits(const Throttle::Limits& limits);
    const Throttle& siteThrottle() const { return m_frontier.siteThrottle(); }
    BlockDetector& blockDetector() { return m_blockDetector; }

private:
    bool isOfSite(const Url& url, const AuxiliaryRequest& auxiliary) const;
    SessionKeeper::Hooks sessionHooks();
    bool mayGoOn() const { return !m_paused && !(m_session && m_session->holdsRequests()); }
    void pump();
    void onResponse(const Job& job, Response response, TimePoint sentAt);
    void sleepUntil(std::optional<TimePoint> time);
    bool checkIfDue();
    void send(const Job& job, std::function<void(Response, TimePoint sentAt)> then);
    void logChangeOfPace();
    void obeyRetryAfter(const Job& job, const Response& response);
    void carryOut(BlockDetector::Verdict verdict);
    void retryOrDeliver(Job job, Response response);
    void finishAuxiliary(const Job& job, Response response);

    const Settings& m_settings;
    const Scope& m_scope;
    Headers m_headers;
    Hooks m_hooks;
    Frontier m_frontier;
    BlockDetector m_blockDetector;
    std::map<std::string, Note, std::less<>> m_closedHosts; // External ones that asked for too long a wait.
    QTimer m_timer;
    bool m_paused = false;
    bool m_isChecking = false;
    bool m_wasSlowed = false;
    Fetcher m_fetcher;
    std::optional<SessionKeeper> m_session; // With a form login.
};

} // namespace sitewalk
