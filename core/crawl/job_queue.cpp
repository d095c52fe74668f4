#include "crawl/job_queue.h"

#include <cstring>

namespace sitewalk {
namespace {

// Followed by the URL.
struct PackedJob {
    UrlId id;
    Discovery place;
    int urgency;
    std::uint32_t urlSize;
    bool internal;
};

bool isOnlyOfLink(const Job& job)
{
    return !job.isCleared && !job.isRespelled && job.failedTries == 0 && job.outages == 0 && job.cookies.isEmpty() &&
           !job.auxiliary && !job.known;
}

} // namespace

void JobQueue::addLast(Job job)
{
    constexpr std::size_t mostBytesOfPart = 16 << 10;
    if (!isOnlyOfLink(job)) {
        m_parts.emplace_back(std::move(job));
        return;
    }
    const std::string& url = job.url.text();
    const PackedJob packed{job.id, job.place, job.urgency, static_cast<std::uint32_t>(url.size()), job.internal};
    auto* last = m_parts.empty() ? nullptr : std::get_if<PackedJobs>(&m_parts.back());
    if (!last || last->bytes.size() + sizeof packed + url.size() > mostBytesOfPart) {
        if (last)
            last->bytes.shrink_to_fit();
        last = &std::get<PackedJobs>(m_parts.emplace_back(PackedJobs()));
    }
    last->bytes.append(reinterpret_cast<const char*>(&packed), sizeof packed).append(url);
}

Job JobQueue::takeFirst()
{
    auto* first = std::get_if<PackedJobs>(&m_parts.front());
    if (!first) {
        Job job = std::get<Job>(std::move(m_parts.front()));
        m_parts.pop_front();
        return job;
    }
    PackedJob packed{};
    std::memcpy(&packed, first->bytes.data() + first->taken, sizeof packed);
    const std::string_view url = std::string_view(first->bytes).substr(first->taken + sizeof packed, packed.urlSize);
    Job job{.url = Url::parse(url).value_or(Url()),
            .id = packed.id,
            .place = packed.place,
            .internal = packed.internal,
            .urgency = packed.urgency};
    first->taken += sizeof packed + packed.urlSize;
    if (first->taken == first->bytes.size())
        m_parts.pop_front();
    return job;
}

} // namespace sitewalk
