#pragma once

#include "crawl/block_detector.h"
#include "login/session_check.h"
#include "login/sign_in.h"

#include <QTimer>

#include <set>

namespace sitewalk {

// Keeps a crawl signed in. It holds back each reply that may be a signed-out visitor's until it knows whether the
// session still lasted. If not, it signs in again, and those URLs are fetched anew.
class SessionKeeper {
public:
    struct Held {
        BlockDetector::Case reply;
        TimePoint sentAt;
    };

    struct Hooks {
        std::function<void(Held)> released; // The reply is the URL's own.
        std::function<void(Job)> fetchAgain;
        std::function<void(Job)> signsOut;
        std::function<void()> opened; // Requests may be sent again.
        std::function<void(const QString&)> remarked;
        std::function<void(const Error&)> failed; // It then holds all requests for good.
    };

    // It begins to sign in at once. The fetcher is the crawl's, with the access's session.
    SessionKeeper(const Access& access, const Settings& settings, const Headers& headers, Fetcher& fetcher,
                  Hooks hooks);

    bool holdsRequests() const { return m_state != State::Open || m_isAlarmed; }
    // For each reply of a URL of the site. The interval is that between the crawl's requests.
    void observe(Held held, Seconds interval);
    // Those that lead to the login page while nothing shows yet that the sign-in has worked. They wait for a page that
    // does. Once no other job can run, giveUpWaiting settles them.
    std::size_t waitingJobs() const { return m_waiting.size(); }
    void giveUpWaiting();

private:
    enum class State { SigningIn, Open, Failed };
    enum class Doubt { None, Slight, Strong };

    void begin();
    void signIn();
    void onSignedIn(const Result<SignedIn>& result);
    void testSuspects(bool isFreshSession);
    void noteCheckPage();
    void open();
    void fail(const Error& error);
    bool leadsToLogin(const PageState& state) const;
    Doubt doubtAbout(const PageState& state) const;
    void noteCandidate(const Url& url, const PageState& state);
    void checkSession();
    void onChecked(TimePoint askedAt, SessionCheck::Answer answer);
    void onEnded();
    void release(Held held);

    const Access m_access;
    const Settings& m_settings;
    const Headers m_headers;
    const Url m_loginPage;
    Hooks m_hooks;
    SessionCheck m_check;
    std::unique_ptr<SignIn> m_signIn;
    State m_state = State::SigningIn;
    TimePoint m_openSince;
    QTimer m_start;
    QTimer m_checkTimer;
    std::vector<Held> m_held;
    std::vector<Job> m_waiting;
    std::deque<Job> m_suspects; // One of them may be what ends each session.
    std::set<std::string> m_clearedSuspects;
    Url m_firstHeldAtLastEnd;
    // While the check has no page: the first pages, and then one of each top folder, not yet tried.
    std::deque<SessionCheck::Candidate> m_candidates;
    std::set<std::string> m_foldersSeen;
    std::size_t m_candidatesSeen = 0;
    int m_signInsWithoutProgress = 0;
    bool m_isChecking = false;
    bool m_isAlarmed = false;
    bool m_hasPublicTwins = false; // Signed out, a page is still served, but without its sign-out link.
    bool m_hasWarned = false;
    bool m_hasBeenOpen = false;
};

} // namespace sitewalk
