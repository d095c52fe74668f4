#include "crawl/frontier.h"

namespace sitewalk {
namespace {

constexpr Throttle::Limits externalHostLimits{.connections = 2, .rate = 2};
constexpr int mostExternalInFlight = 12;
constexpr int auxiliaryLevel = INT_MIN;

int queueLevelOf(const Job& job)
{
    return job.auxiliary ? auxiliaryLevel : job.urgency > 0 ? -job.urgency : job.place.level;
}

} // namespace

void Frontier::add(Job job)
{
    ++m_openJobs;
    if (job.internal)
        ++m_openSiteJobsByLevel[queueLevelOf(job)];
    Lane& lane = laneOf(job);
    lane.byLevel[queueLevelOf(job)].addLast(std::move(job));
    reschedule(lane);
}

void Frontier::putBack(Job job, TimePoint notBefore)
{
    m_delayed.emplace(notBefore, std::move(job));
}

void Frontier::close(const Job& job)
{
    --m_openJobs;
    if (job.internal && --m_openSiteJobsByLevel[queueLevelOf(job)] == 0)
        m_openSiteJobsByLevel.erase(queueLevelOf(job));
}

std::optional<Job> Frontier::take(TimePoint now)
{
    // From the last that is due to the first, so that they keep their order at the front of their lanes.
    for (auto due = m_delayed.upper_bound(now); due != m_delayed.begin();) {
        Job job = std::move(m_delayed.extract(std::prev(due)).mapped());
        Lane& lane = laneOf(job);
        lane.byLevel[queueLevelOf(job)].addFirst(std::move(job));
        reschedule(lane);
    }
    if (const auto ready = siteReadyAt(); ready && *ready <= now)
        return takeFrom(m_site);
    if (const auto ready = externalReadyAt(); ready && *ready <= now)
        return takeFrom(*m_externalSchedule.begin()->second);
    return std::nullopt;
}

std::optional<TimePoint> Frontier::nextChance() const
{
    std::optional<TimePoint> next = m_delayed.empty() ? std::nullopt : std::optional(m_delayed.begin()->first);
    for (const auto ready : {siteReadyAt(), externalReadyAt()}) {
        if (ready && (!next || *ready < *next))
            next = ready;
    }
    return next;
}

void Frontier::started(const Job& job, TimePoint now)
{
    m_externalInFlight += job.internal ? 0 : 1;
    Lane& lane = laneOf(job);
    lane.throttle.started(now);
    reschedule(lane);
}

void Frontier::finished(const Job& job, const Response& response)
{
    m_externalInFlight -= job.internal ? 0 : 1;
    Lane& lane = laneOf(job);
    lane.throttle.finished(response);
    reschedule(lane);
}

void Frontier::holdHost(const Job& job, TimePoint until)
{
    Lane& lane = laneOf(job);
    lane.throttle.holdUntil(until);
    reschedule(lane);
}

Frontier::Lane& Frontier::laneOf(const Job& job)
{
    if (job.internal)
        return m_site;
    const auto [lane, isNew] = m_external.try_emplace(std::string(job.url.host()));
    if (isNew)
        lane->second.throttle.setLimits(externalHostLimits);
    return lane->second;
}

void Frontier::reschedule(Lane& lane)
{
    if (&lane == &m_site)
        return;
    if (lane.scheduledAt)
        m_externalSchedule.erase({*lane.scheduledAt, &lane});
    lane.scheduledAt = lane.byLevel.empty() ? std::nullopt : lane.throttle.readyAt();
    if (lane.scheduledAt)
        m_externalSchedule.emplace(*lane.scheduledAt, &lane);
}

Job Frontier::takeFrom(Lane& lane)
{
    JobQueue& jobs = lane.byLevel.begin()->second;
    Job job = jobs.takeFirst();
    if (jobs.isEmpty())
        lane.byLevel.erase(lane.byLevel.begin());
    reschedule(lane);
    return job;
}

std::optional<TimePoint> Frontier::siteReadyAt() const
{
    if (m_site.byLevel.empty() || (m_holdsPages && m_site.byLevel.begin()->first != auxiliaryLevel) ||
        (m_levelByLevel && m_site.byLevel.begin()->first > m_openSiteJobsByLevel.begin()->first))
        return std::nullopt;
    return m_site.throttle.readyAt();
}

std::optional<TimePoint> Frontier::externalReadyAt() const
{
    if (m_externalSchedule.empty() || m_externalInFlight >= mostExternalInFlight)
        return std::nullopt;
    return m_externalSchedule.begin()->first;
}

} // namespace sitewalk
