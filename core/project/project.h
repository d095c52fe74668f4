#pragma once

#include "base/files.h"
#include "project/schema.h"
#include "project/write_queue.h"

#include <atomic>

class QTemporaryDir;

namespace sitewalk {

class FileLock;
class ProjectLock;

// The owner of a project file, its lock and its one writer. A program has one for each file, however often and by
// whatever name it opens that. Any thread may use it, but the writer's must not wait for it.
class Project : public std::enable_shared_from_this<Project> {
public:
    // It changes nothing, except to upgrade an older format. Where that cannot be written, an upgraded copy is read in
    // its place for as long as the project is open.
    static Result<std::shared_ptr<Project>> open(const QString& path, const Schema& schema,
                                                 const Progress& progress = {});
    // A file that is there stays as it is.
    static Status createIfAbsent(const QString& path, const Schema& schema);

    ~Project();
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    const QString& path() const { return m_path; }
    const Schema& schema() const { return m_schema; }
    // Why the file is still of an older format, if a copy is read in its place.
    const std::optional<Error>& whyNotUpgraded() const { return m_whyNotUpgraded; }

    enum class SaveState {
        Saved,  // The one file holds all that has been written.
        Saving, // Some is on its way, or still in the write-ahead log.
        FileGone,
    };
    // It asks the disk. A write-ahead log that another program has left is then moved into the file.
    SaveState saveState();

    // A connection for the calling thread. The project must outlive it. A failure to connect sticks to it, as any
    // other.
    std::unique_ptr<Database> read() const;

    // For imports and the user's decisions. They are written in the order given, and do not wait for the end of a
    // crawl, whether this program runs it or another.
    std::future<Status> enqueue(ProjectChange change, const Progress& progress = {});
    Status write(ProjectChange change, const Progress& progress = {})
    {
        return enqueue(std::move(change), progress).get();
    }

    // For what can be worked out again. It gives way to the changes above, so it may be run more than once.
    // It fails as busy while anyone holds the lock.
    Status writeDerived(const ProjectChange& change, const Progress& progress);
    // Whether that has happened since the last call. The holder of the lock may want to do the work itself.
    bool takeRefusedWork() { return m_hasRefusedWork.exchange(false); }

    // For a crawl, and for adding or deleting one. It fails as busy while anyone else holds it.
    Result<ProjectLock> lock();

private:
    friend class ProjectLock;

    Project(QString path, QString file, Schema schema);

    Status prepare(const Progress& progress);
    Status upgradeInPlace(const Progress& progress);
    Status upgradeCopy(const Progress& progress);
    std::unique_ptr<Database> connect(Database::Access access) const;
    Result<std::unique_ptr<Database>> connectWriter() const;
    Result<std::shared_ptr<FileLock>> shareLockFile();

    const QString m_path; // As the user gave it.
    QString m_file;       // Its real name, or the copy's.
    const OpenDatabaseMark m_openMark;
    const Schema m_schema;
    std::mutex m_mutex;
    bool m_isPrepared = false;
    std::optional<Error> m_whyNotUpgraded;
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    std::weak_ptr<FileLock> m_lockFile;
    std::atomic_bool m_isLocked = false;
    std::atomic_bool m_hasRefusedWork = false;
    WriteQueue m_queue; // Last, so that its jobs end while the rest still stands.
};

// The sole right to add, fill or delete a crawl. Its holder may queue any job.
class ProjectLock {
public:
    ProjectLock(ProjectLock&&) = default;
    ProjectLock& operator=(ProjectLock&&) = delete;
    ~ProjectLock();

    Project& project() const { return *m_project; }
    WriteQueue& queue() const { return m_project->m_queue; }
    // As Project::writeDerived.
    Status writeDerived(const ProjectChange& change, const Progress& progress) const
    {
        return queue().submit({change, progress, WriteJob::Priority::Background}).get();
    }
    // Gives unused space back to the disk. If the disk has no room for that, later crawls still use the space.
    void compact() const;

private:
    friend class Project;

    ProjectLock(std::shared_ptr<Project> project, std::shared_ptr<FileLock> file)
        : m_project(std::move(project)), m_file(std::move(file))
    {
    }

    std::shared_ptr<Project> m_project;
    std::shared_ptr<FileLock> m_file;
};

} // namespace sitewalk
