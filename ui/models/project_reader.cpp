#include "models/project_reader.h"

#include <condition_variable>
#include <mutex>

namespace sitewalk {

class ProjectReader::Worker {
public:
    using Job = std::function<void(Database&)>;

    Worker(const QString& path, Job onFailure)
        : m_thread(QThread::create([this, path, report = std::move(onFailure)] { serve(path, report); }))
    {
        m_thread->setObjectName("reader");
        m_thread->start();
    }

    ~Worker()
    {
        add({});
        m_thread->wait();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    // An empty job ends the thread.
    void add(Job job)
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.push_back(std::move(job));
        m_wake.notify_one();
    }

private:
    Job take()
    {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return !m_jobs.empty(); });
        Job job = std::move(m_jobs.back());
        m_jobs.pop_back();
        return job;
    }

    void serve(const QString& path, const Job& onFailure)
    {
        Database database(path, Database::Access::Read);
        database.run("PRAGMA mmap_size = 2147418112"); // Spares a sort the copying of every page that it reads.
        while (const Job job = take()) {
            {
                const Transaction snapshot(database);
                job(database);
            }
            if (database.failed())
                onFailure(database);
            database.forgetFailure();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Job> m_jobs;
    std::unique_ptr<QThread> m_thread;
};

ProjectReader::ProjectReader(const QString& path, QObject* context, const std::function<void(const Error&)>& onFailure)
    : m_path(path)
{
    for (auto& worker : m_workers)
        worker = std::make_unique<Worker>(
            path, deliveredTo(context, [](Database& database) { return database.status().error(); }, onFailure));
}

ProjectReader::~ProjectReader() = default;

void ProjectReader::enqueue(Lane lane, std::function<void(Database&)> job)
{
    m_workers[raw(lane)]->add(std::move(job));
}

} // namespace sitewalk
