#pragma once

#include "base/progress.h"
#include "project/database.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

class QThread;

namespace sitewalk {

// It runs on the writer's thread, and is committed if it succeeds.
using ProjectChange = std::function<Status(Database&, const Progress&)>;

struct WriteJob {
    enum class Priority {
        Urgent,     // Someone waits for it.
        Routine,    // It waits for whatever is before it.
        Background, // It is rolled back for an urgent job, and begins again after that.
    };

    ProjectChange change;
    Progress progress = {};
    Priority priority = Priority::Urgent;
    // It may wait until then, so that more can be committed with it, unless a later job is due.
    std::chrono::steady_clock::time_point due = {};
    bool isTransaction = true;
    std::function<void(const Status&)> done = {}; // Called on the writer's thread.
};

// Runs jobs in the order given, on one thread and one connection. A job that fails is rolled back, and the next one
// runs. Its methods may be called from any thread.
class WriteQueue {
public:
    using Connect = std::function<Result<std::unique_ptr<Database>>()>;

    explicit WriteQueue(Connect connect);
    // Waits for the jobs that are left.
    ~WriteQueue();
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    void add(WriteJob job);
    // Its outcome comes by the future, in place of done.
    std::future<Status> submit(WriteJob job);
    // Otherwise the write-ahead log is moved into the file before the last job is reported done, or as soon after as
    // the readers let it.
    void keepConnection(bool keeps);
    // No job is left, and the file itself holds what they wrote.
    bool isSaved() const;

private:
    void serve();
    std::optional<WriteJob> takeNext();
    void closeWhenIdle(std::unique_ptr<Database>& database, bool waits);
    Status run(std::unique_ptr<Database>& database, const WriteJob& job, const Progress& progress);

    Connect m_connect;
    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<WriteJob> m_jobs;
    std::optional<Cancel> m_backgroundAttempt; // While one runs.
    bool m_keepsConnection = false;
    bool m_isConnected = false;
    bool m_isEnding = false;
    std::unique_ptr<QThread> m_thread; // Started for the first job.
};

} // namespace sitewalk
