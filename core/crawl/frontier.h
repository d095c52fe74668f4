#pragma once

#include "crawl/job_queue.h"
#include "crawl/throttle.h"

#include <map>
#include <set>
#include <unordered_map>

namespace sitewalk {

// The jobs that wait, in a lane for the site and one for each external host, shallowest first.
// A job is open from add() until close(), wherever it is meanwhile.
class Frontier {
public:
    // By level, no job of the site starts until all shallower ones are closed. Its level is then its true depth.
    explicit Frontier(bool levelByLevel) : m_levelByLevel(levelByLevel) {}

    void setSiteLimits(const Throttle::Limits& limits) { m_site.throttle.setLimits(limits); }
    const Throttle& siteThrottle() const { return m_site.throttle; }

    void add(Job job);
    void putBack(Job job, TimePoint notBefore = {});
    void close(const Job& job);
    void holdPages(bool hold) { m_holdsPages = hold; }
    bool hasOpenJobs() const { return m_openJobs > 0; }

    // Whether nothing can go on while so many jobs of the site stay open.
    bool isHeldUpBy(std::size_t jobs) const
    {
        return m_openJobs <= jobs || (m_levelByLevel && !m_openSiteJobsByLevel.empty() &&
                                      std::cmp_less_equal(m_openSiteJobsByLevel.begin()->second, jobs));
    }

    // A job whose host is ready for it. Only started() counts against that host.
    std::optional<Job> take(TimePoint now);
    // When take() may next have something, unless a request has to end first.
    std::optional<TimePoint> nextChance() const;
    void started(const Job& job, TimePoint now);
    void finished(const Job& job, const Response& response);
    void holdHost(const Job& job, TimePoint until);

private:
    struct Lane {
        Throttle throttle;
        std::map<int, JobQueue> byLevel;
        std::optional<TimePoint> scheduledAt;
    };

    Lane& laneOf(const Job& job);
    void reschedule(Lane& lane);
    Job takeFrom(Lane& lane);
    std::optional<TimePoint> siteReadyAt() const;
    std::optional<TimePoint> externalReadyAt() const;

    bool m_levelByLevel;
    bool m_holdsPages = false;
    Lane m_site;
    std::unordered_map<std::string, Lane> m_external;
    std::set<std::pair<TimePoint, Lane*>> m_externalSchedule;
    std::multimap<TimePoint, Job> m_delayed;
    std::map<int, int> m_openSiteJobsByLevel;
    std::size_t m_openJobs = 0;
    int m_externalInFlight = 0;
};

} // namespace sitewalk
