#pragma once

#include "crawl/job.h"

#include <list>
#include <variant>

namespace sitewalk {

// First in, first out. Most of a large site waits here at once, so a job that holds no more than what a link says is
// packed into a third of its size.
class JobQueue {
public:
    bool isEmpty() const { return m_parts.empty(); }
    void addFirst(Job job) { m_parts.emplace_front(std::move(job)); }
    void addLast(Job job);
    Job takeFirst();

private:
    struct PackedJobs {
        std::string bytes;
        std::size_t taken = 0;
    };

    std::list<std::variant<Job, PackedJobs>> m_parts; // None is empty.
};

} // namespace sitewalk
