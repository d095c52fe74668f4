#pragma once

#include "settings/settings.h"
#include "url/url.h"

#include <deque>

namespace sitewalk {

struct StartFailure {
    // What the user could do about it, if the site is theirs.
    enum class Remedy {
        None,
        CrawlOtherSite,
        SignIn,
        SignInAgain,  // The login form could not be used.
        CorrectLogin, // The site has refused the password.
        SignInInBrowser,
        AcceptCertificate,
        IgnoreRobots,
        TrustProject,
    };

    QString message;
    Remedy remedy = Remedy::None;
    Url otherSite = {};
};

struct CrawlProgress {
    qint64 fetched = 0; // With those that failed.
    qint64 queued = 0;
    double rate = 0; // URLs a second, of late.
    bool paused = false;
    bool slowed = false;  // Because the server is slow or failing.
    bool waiting = false; // For the site to answer again.
    Seconds held{0};      // What is left of a wait that the server asked for.

    // For the URLs known so far.
    std::optional<Seconds> timeLeft() const;
    QString describe() const;
};

// How fast a count has grown of late.
class RateMeter {
public:
    double measure(std::chrono::steady_clock::time_point now, qint64 count, Seconds window);
    void reset() { m_samples.clear(); }

private:
    std::deque<std::pair<std::chrono::steady_clock::time_point, qint64>> m_samples;
};

// "40 s", "12 min", "3 h 20 min", "4 days"
QString describeDuration(Seconds duration);
QString describeCrawlDelay(Seconds delay);

} // namespace sitewalk
