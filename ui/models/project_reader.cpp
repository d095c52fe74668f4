#include "models/project_reader.h"

#include "project/memory_map.h"

namespace sitewalk {

// One thread that never expires, because a connection belongs to the thread that made it.
class ProjectReader::Worker {
public:
    Worker(const Project& project, QPromise<Error>& failures) : m_project(project), m_failures(failures)
    {
        m_thread.setObjectName("reader");
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1);
    }

    ~Worker()
    {
        m_thread.clear();
        m_thread.start([this] { m_database.reset(); });
        m_thread.waitForDone();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    void add(std::function<void(Database&)> job)
    {
        m_thread.start([this, run = std::move(job)] { serve(run); }, ++m_newestPriority);
    }

private:
    void serve(const std::function<void(Database&)>& job)
    {
        if (!m_database || m_database->isStale()) {
            m_database.reset();
            m_database = m_project.read();
            mapIntoMemory(*m_database);
        }
        {
            const Transaction snapshot(*m_database);
            job(*m_database);
        }
        if (m_database->failed()) {
            m_failures.addResult(Error(m_database->status().error()));
            m_database.reset();
        }
    }

    const Project& m_project;
    QPromise<Error>& m_failures;
    std::unique_ptr<Database> m_database;
    int m_newestPriority = 0;
    QThreadPool m_thread;
};

ProjectReader::ProjectReader(std::shared_ptr<Project> project, QObject* context,
                             const std::function<void(const Error&)>& onFailure)
    : m_project(std::move(project))
{
    auto* watcher = new QFutureWatcher<Error>(context);
    QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, context,
                     [watcher, onFailure](int index) { onFailure(watcher->resultAt(index)); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    m_failures.start();
    watcher->setFuture(m_failures.future());
    for (auto& worker : m_workers)
        worker = std::make_unique<Worker>(*m_project, m_failures);
}

ProjectReader::~ProjectReader() = default;

void ProjectReader::enqueue(Lane lane, std::function<void(Database&)> job)
{
    m_workers[raw(lane)]->add(std::move(job));
}

} // namespace sitewalk
