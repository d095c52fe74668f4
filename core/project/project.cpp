#include "project/project.h"

#include "base/logging.h"
#include "base/tr.h"
#include "project/lock_file.h"
#include "project/project_file.h"
#include "project/upgrade.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace sitewalk {

Project::Project(QString path, QString file, Schema schema)
    : m_path(std::move(path)),
      m_file(std::move(file)),
      m_openMark(m_file),
      m_schema(std::move(schema)),
      m_queue([this] { return connectWriter(); })
{
}

Project::~Project() = default;

Result<std::shared_ptr<Project>> Project::open(const QString& path, const Schema& schema, const Progress& progress)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    if (file.isEmpty())
        return Error{Tr::tr("There is no project %1.").arg(path)};

    static std::mutex guard;
    static std::map<QString, std::weak_ptr<Project>> opened;
    std::unique_lock lock(guard);
    std::erase_if(opened, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<Project> project = opened[file].lock();
    if (!project) {
        project.reset(new Project(path, file, schema));
        opened[file] = project;
    }
    lock.unlock();

    if (const Status prepared = project->prepare(progress); !prepared)
        return prepared.error();
    return project;
}

Status Project::createIfAbsent(const QString& path, const Schema& schema)
{
    if (!isUnusedPath(path))
        return {};
    const auto lock = acquireLockFile(path);
    if (!lock)
        return lock.error();
    return isUnusedPath(path) ? createProjectFile(path, schema) : Status();
}

Status Project::prepare(const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isPrepared)
        return {};
    if (Status header = checkProjectHeader(m_path); !header)
        return header;
    const auto version = readFormatVersion(*std::make_unique<Database>(m_file, Database::Access::Read, m_path));
    if (!version)
        return version.error();
    qCInfo(logProject).noquote() << "Opening" << m_path << "of format" << *version;

    if (Status upgraded = *version < formatVersion ? upgradeInPlace(progress) : Status(); !upgraded) {
        const Error& why = upgraded.error();
        if (why.kind != Error::Kind::CannotWrite && why.kind != Error::Kind::Busy)
            return upgraded;
        qCInfo(logProject).noquote() << "Reading an upgraded copy:" << why.message;
        if (Status copied = upgradeCopy(progress); !copied) {
            if (copied.error().kind == Error::Kind::Cancelled)
                return copied;
            return Error{Tr::tr("The project is of an older format and could not be upgraded. It is unchanged.") + ' ' +
                             why.message + ' ' + copied.error().message,
                         why.kind};
        }
        m_whyNotUpgraded = why;
    }
    m_isPrepared = true;
    return {};
}

Status Project::upgradeInPlace(const Progress& progress)
{
    if (Status writable = checkProjectWritable(m_file, m_path); !writable)
        return writable;
    const auto lockFile = acquireLockFile(m_path);
    if (!lockFile)
        return lockFile.error();
    Database database(m_file, Database::Access::Write, m_path);
    Status upgraded = upgradeFormat(database, m_schema, progress);
    if (upgraded)
        announceUpgrade(m_path);
    return upgraded;
}

Status Project::upgradeCopy(const Progress& progress)
{
    progress.step(Tr::tr("Copying the project"));
    auto folder = std::make_unique<QTemporaryDir>();
    if (!folder->isValid())
        return Error{Tr::tr("Cannot make a temporary folder: %1.").arg(folder->errorString())};
    const QString file = folder->filePath("copy.sitewalk");
    Database original(m_file, Database::Access::Read, m_path);
    if (Status copied = copyProjectFile(original, file); !copied)
        return copied;
    Database copy(file, Database::Access::Write);
    if (Status upgraded = upgradeFormat(copy, m_schema, progress); !upgraded)
        return upgraded;
    m_file = file;
    m_copyFolder = std::move(folder);
    return {};
}

std::unique_ptr<Database> Project::connect(Database::Access access) const
{
    auto database = std::make_unique<Database>(m_file, access, m_path);
    if (!QFileInfo::exists(m_file)) {
        database->forgetFailure();
        database->fail(projectIsGone(m_path));
    }
    // Another program may have upgraded or replaced the file since it was opened.
    const auto version = readFormatVersion(*database);
    if (!version)
        database->fail(version.error());
    else if (*version != formatVersion)
        database->fail(Error{Tr::tr("%1 has been replaced by another file. Open it again.").arg(m_path)});
    return database;
}

Result<std::unique_ptr<Database>> Project::connectWriter() const
{
    if (const Status writable = checkProjectWritable(m_file, m_path); !writable)
        return writable.error();
    auto database = connect(Database::Access::Write);
    database->run("PRAGMA wal_autocheckpoint = 8000");
    database->run("PRAGMA journal_size_limit = 67108864");
    database->run("PRAGMA busy_timeout = 100"); // The queue does the waiting, so that it can be cancelled.
    if (database->failed())
        return database->status().error();
    return database;
}

std::unique_ptr<Database> Project::read() const
{
    return connect(Database::Access::Read);
}

Project::SaveState Project::saveState()
{
    if (!QFileInfo::exists(m_file))
        return SaveState::FileGone;
    if (!m_queue.isSaved())
        return SaveState::Saving;
    const QFileInfo log(m_file + "-wal");
    if (log.size() == 0)
        return SaveState::Saved;
    // Not while that program is busy writing, which a checkpoint would hold up.
    constexpr qint64 quietSeconds = 2;
    if (std::abs(log.lastModified().secsTo(QDateTime::currentDateTimeUtc())) >= quietSeconds &&
        checkProjectWritable(m_file, m_path))
        m_queue.add({.change = [](Database&, const Progress&) { return Status(); }, .isTransaction = false});
    return SaveState::Saving;
}

std::future<Status> Project::enqueue(ProjectChange change, const Progress& progress)
{
    if (!m_whyNotUpgraded)
        return m_queue.submit({std::move(change), progress});
    // What went into the copy would be lost with it.
    std::promise<Status> refusal;
    refusal.set_value(*m_whyNotUpgraded);
    return refusal.get_future();
}

Result<std::shared_ptr<FileLock>> Project::shareLockFile()
{
    const std::scoped_lock lock(m_mutex);
    if (auto held = m_lockFile.lock())
        return held;
    if (const Status writable = checkProjectWritable(m_file, m_path); !writable)
        return writable.error();
    auto acquired = acquireLockFile(m_whyNotUpgraded ? m_file : m_path);
    if (acquired)
        m_lockFile = *acquired;
    return acquired;
}

Status Project::writeDerived(const ProjectChange& change, const Progress& progress)
{
    if (m_isLocked) {
        m_hasRefusedWork = true;
        return busyWithOwnTask(m_path);
    }
    const auto lockFile = shareLockFile();
    if (!lockFile)
        return lockFile.error();
    // A crawl may have begun while it waited or gave way.
    const auto unlessLocked = [&](Database& database, const Progress& attempt) -> Status {
        return m_isLocked ? busyWithOwnTask(m_path) : change(database, attempt);
    };
    return m_queue.submit({unlessLocked, progress, WriteJob::Priority::Background}).get();
}

Result<ProjectLock> Project::lock()
{
    if (m_whyNotUpgraded)
        return *m_whyNotUpgraded;
    auto lockFile = shareLockFile();
    if (!lockFile)
        return lockFile.error();
    if (m_isLocked.exchange(true))
        return busyWithOwnTask(m_path);
    return ProjectLock(shared_from_this(), std::move(*lockFile));
}

ProjectLock::~ProjectLock()
{
    if (m_project)
        m_project->m_isLocked = false;
}

void ProjectLock::compact() const
{
    const auto vacuum = [](Database& database, const Progress&) {
        database.run("VACUUM");
        database.run("PRAGMA wal_checkpoint(TRUNCATE)");
        return database.status();
    };
    queue().submit({.change = vacuum, .isTransaction = false}).wait();
}

} // namespace sitewalk
