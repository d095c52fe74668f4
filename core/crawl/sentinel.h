#pragma once

#include "crawl/job.h"
#include "crawl/throttle.h"

namespace sitewalk {

// Tells a URL's own fault from one of the whole connection: a firewall that has shut us out, a dead network, a site
// that is down. It holds back each doubtful reply until a later request succeeds, or else until a page that is known
// to be good, the witness, has been asked for again. It is told the time, and sends nothing itself.
class Sentinel {
public:
    struct Case {
        Job job;
        Response response;
        TimePoint endedAt;
    };

    struct Verdict {
        std::vector<Case> own;       // The fault is the URL's own.
        std::vector<Job> again;      // It was not; they are to be sent anew.
        std::optional<QString> halt; // Set if the crawl cannot go on: what the server answers.
        bool isShutOut = false;      // Rather than unreachable.
    };

    explicit Sentinel(Seconds longestWait) : m_longestWait(longestWait) {}

    // Until a page has been seen to answer well, a run of refusals is the only thing that can be told.
    void setWitness(const Url& page) { m_witness = page; }
    const Url& witness() const { return m_witness; }

    // Returns the cases that are now known to be their URLs' own, this one among them unless it is held.
    std::vector<Case> observe(Case ended, TimePoint sentAt);
    std::optional<TimePoint> checkDueAt() const;
    // Whether other requests should wait for the check.
    bool isAlarmed() const;
    // Takes the witness's reply, or nothing if there is no witness.
    Verdict judge(const std::optional<Response>& witnessReply, TimePoint now);
    // The site is unreachable, and the crawl is waiting for it.
    bool isWaiting() const { return m_troubleSince.has_value(); }

private:
    Verdict releaseAll(bool wereOwn);

    Seconds m_longestWait;
    Url m_witness;
    std::vector<Case> m_held;
    std::optional<TimePoint> m_troubleSince;
    int m_failedChecks = 0;
    TimePoint m_nextCheck;
};

// 403, 429 or a challenge page.
bool isRefusal(const Response& response);

} // namespace sitewalk
