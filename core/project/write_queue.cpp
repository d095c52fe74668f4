#include "project/write_queue.h"

#include "base/logging.h"
#include "base/tr.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

namespace sitewalk {
namespace {

// Another Sitewalk may be importing a large log, or analysing a large crawl.
constexpr std::chrono::minutes longestWaitForTurn{10};
constexpr std::chrono::milliseconds pauseBetweenCheckpoints{400};

bool isUrgent(const WriteJob& job)
{
    return job.priority == WriteJob::Priority::Urgent;
}

Status runInTransaction(Database& database, const ProjectChange& change, const Progress& progress)
{
    for (const QDeadlineTimer deadline(longestWaitForTurn);; database.forgetFailure()) {
        Transaction transaction(database);
        if (!database.failed()) {
            const Status changed = change(database, progress);
            return changed || database.failed() ? transaction.commit() : changed;
        }
        if (database.status().error().kind != Error::Kind::Busy || deadline.hasExpired())
            return database.status();
        if (!progress.step(Tr::tr("Waiting for another program that is writing to the project")))
            return Cancel::error();
    }
}

} // namespace

WriteQueue::WriteQueue(Connect connect) : m_connect(std::move(connect)) {}

WriteQueue::~WriteQueue()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
        m_wake.notify_one();
    }
    if (m_thread)
        m_thread->wait();
}

void WriteQueue::add(WriteJob job)
{
    const std::scoped_lock lock(m_mutex);
    if (isUrgent(job) && m_backgroundAttempt)
        m_backgroundAttempt->request();
    m_jobs.push_back(std::move(job));
    if (!m_thread) {
        m_thread.reset(QThread::create([this] { serve(); }));
        m_thread->setObjectName("writer");
        m_thread->start();
    }
    m_wake.notify_one();
}

std::future<Status> WriteQueue::submit(WriteJob job)
{
    const auto outcome = std::make_shared<std::promise<Status>>();
    std::future<Status> future = outcome->get_future();
    job.done = [outcome](const Status& status) { outcome->set_value(status); };
    add(std::move(job));
    return future;
}

void WriteQueue::keepConnection(bool keeps)
{
    const std::scoped_lock lock(m_mutex);
    m_keepsConnection = keeps;
}

bool WriteQueue::isSaved() const
{
    const std::scoped_lock lock(m_mutex);
    return m_jobs.empty() && !m_isConnected;
}

// A reader of an older state may hold up the checkpoint, so it is tried until it succeeds or there is other work.
void WriteQueue::closeWhenIdle(std::unique_ptr<Database>& database, bool waits)
{
    std::unique_lock lock(m_mutex);
    while (m_isConnected && m_jobs.empty() && !m_keepsConnection) {
        lock.unlock();
        if (!database || database->checkpoint())
            database.reset();
        lock.lock();
        m_isConnected = database != nullptr;
        if (!waits || m_isEnding)
            return;
        m_wake.wait_for(lock, pauseBetweenCheckpoints,
                        [this] { return !m_isConnected || m_isEnding || !m_jobs.empty(); });
    }
}

std::optional<WriteJob> WriteQueue::takeNext()
{
    std::unique_lock lock(m_mutex);
    while (!m_isEnding) {
        if (m_jobs.empty()) {
            m_wake.wait(lock);
            continue;
        }
        const auto due = std::ranges::min_element(m_jobs, {}, &WriteJob::due)->due;
        if (due <= std::chrono::steady_clock::now())
            break;
        m_wake.wait_until(lock, due);
    }
    if (m_jobs.empty())
        return std::nullopt;
    const auto isForeground = [](const WriteJob& job) { return job.priority != WriteJob::Priority::Background; };
    const auto next =
        std::ranges::any_of(m_jobs, isUrgent) ? std::ranges::find_if(m_jobs, isForeground) : m_jobs.begin();
    WriteJob job = std::move(*next);
    m_jobs.erase(next);
    m_isConnected = true;
    if (!isForeground(job))
        m_backgroundAttempt = job.progress.cancel.child();
    return job;
}

Status WriteQueue::run(std::unique_ptr<Database>& database, const WriteJob& job, const Progress& progress)
{
    if (!database) {
        auto connected = m_connect();
        if (!connected)
            return connected.error();
        database = std::move(*connected);
    }
    // The log stays behind under the old name, so the file gets what is in it.
    if (database->hasMoved()) {
        const QString path = database->path();
        if (!database->checkpoint())
            return Error{
                Tr::tr(
                    "The project %1 has been moved or deleted while another program was reading it, so its latest changes are still in %1-wal. If it was moved, move it back before you open it.")
                    .arg(path),
                Error::Kind::FileGone};
        database.reset();
        return projectIsGone(path);
    }
    database->forgetFailure();
    database->stopWhen(m_backgroundAttempt);
    return job.isTransaction ? runInTransaction(*database, job.change, progress) : job.change(*database, progress);
}

void WriteQueue::serve()
{
    std::unique_ptr<Database> database;
    while (std::optional<WriteJob> job = takeNext()) {
        const Status status =
            run(database, *job, {m_backgroundAttempt.value_or(job->progress.cancel), job->progress.told});
        const bool wasCancelled = !status && status.error().kind == Error::Kind::Cancelled;

        std::unique_lock lock(m_mutex);
        const std::optional<Cancel> attempt = std::exchange(m_backgroundAttempt, {});
        if (wasCancelled && attempt && attempt->requested() && !job->progress.cancel.requested()) {
            qCInfo(logProject) << "Background work gives way to a change, and will begin again";
            m_jobs.push_front(std::move(*job));
            continue;
        }
        lock.unlock();

        if (!status && !wasCancelled && status.error().kind != Error::Kind::NothingToDo)
            qCWarning(logProject).noquote() << "A write was rolled back:" << status.error().message;
        closeWhenIdle(database, false);
        if (job->done)
            job->done(status);
        closeWhenIdle(database, true);
    }
}

} // namespace sitewalk
