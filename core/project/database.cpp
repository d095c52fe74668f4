#include "project/database.h"

#include "base/tr.h"
#include "project/sql_functions.h"

#include <QFileInfo>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>

#include <sqlite3.h>

#include <atomic>

namespace sitewalk {
namespace {

// A limit that is set in our SQLite shows through Qt's driver only if that has no copy of its own.
bool sharesOurSqlite(const QSqlDatabase& connection)
{
    constexpr qint64 mark = 0x5157'4c4b'5157;
    const qint64 before = sqlite3_soft_heap_limit64(mark);
    QSqlQuery query("PRAGMA soft_heap_limit", connection);
    const bool isShared = query.next() && query.value(0).toLongLong() == mark;
    sqlite3_soft_heap_limit64(before);
    return isShared;
}

// Null for the handle of another copy of SQLite, as in the Qt Company's binaries, which must not be given to ours.
sqlite3* handleOf(const QSqlDatabase& connection)
{
    static const bool isShared = sharesOurSqlite(connection);
    const QVariant handle = connection.driver()->handle();
    return isShared && qstrcmp(handle.typeName(), "sqlite3*") == 0 ? *static_cast<sqlite3* const*>(handle.data())
                                                                   : nullptr;
}

// A path on Windows begins with its drive, or with two slashes.
QString uriOfFile(const QString& absolutePath)
{
    return (absolutePath.startsWith('/') ? "file://" : "file:///") + QUrl::toPercentEncoding(absolutePath, "/");
}

int isStopRequested(void* stop)
{
    const auto& cancel = *static_cast<const std::optional<Cancel>*>(stop);
    return cancel && cancel->requested() ? 1 : 0;
}

} // namespace

QString sql::quoted(QString text)
{
    return '\'' + text.remove(QChar(0)).replace('\'', "''") + '\'';
}

QString sql::intoValues(const QString& table, const QString& columns)
{
    return "INTO " + table + " (" + columns + ") VALUES (?" + QString(", ?").repeated(columns.count(',')) + ')';
}

Error projectIsGone(const QString& path)
{
    return {Tr::tr("The project %1 has been moved or deleted. If it was moved, open it under its new name to go on.")
                .arg(path),
            Error::Kind::FileGone};
}

Database::Database(const QString& file, Access access, const QString& name)
    : m_file(file), m_path(name.isEmpty() ? file : name), m_access(access)
{
    static std::atomic_int connections = 0;
    m_connection = QSqlDatabase::addDatabase("QSQLITE", QString("project-%1").arg(++connections));
    // Readers ask for write access too, because whoever closes last folds the write-ahead log into the file.
    // Whoever may not write must not make that log, or its owner could not use it. Without one nobody is writing, so
    // the file is read without locks, and watched in case another account begins to.
    const QFileInfo info(file);
    const FileState state = fileState();
    if (access == Access::Read && !QFileInfo::exists(file + "-wal") &&
        (!info.isWritable() || !QFileInfo(info.absolutePath()).isWritable()))
        m_unlockedState = state;
    m_connection.setDatabaseName(uriOfFile(info.absoluteFilePath()) + (m_unlockedState ? "?immutable=1" : "?mode=rw"));
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=15000");
    m_handle = m_connection.open() ? handleOf(m_connection) : nullptr;
    if (!m_connection.isOpen()) {
        const QSqlError error = m_connection.lastError();
        fail(error.nativeErrorCode().toInt(), error.databaseText().isEmpty() ? error.text() : error.databaseText());
    } else if (!m_handle) {
        fail(Error{Tr::tr(
            "Sitewalk cannot open projects with this build of Qt, whose SQLite driver has its own copy of SQLite. Use a Qt that is built with the system's SQLite.")});
    } else {
        int keepsLogs = 0; // Apple's SQLite would leave them beside a closed project.
        sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_PERSIST_WAL, &keepsLogs);
        addSqlFunctions(m_handle);
        sqlite3_progress_handler(m_handle, 20'000, isStopRequested, &m_stop);
    }
    // A project may come from anyone, so its schema must not run functions with side effects.
    run("PRAGMA trusted_schema = OFF");
    // It puts SQLite's own LIKE, which folds only ASCII, in the place of the one that a build with ICU has.
    run("PRAGMA case_sensitive_like = OFF");
    run("PRAGMA cache_size = -16000");
    run("PRAGMA threads = 2"); // For sorting.
    run(access == Access::Read ? "PRAGMA query_only = ON" : "PRAGMA synchronous = NORMAL");
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

void Database::failIfStopped()
{
    if (m_stop && !m_failure && m_stop->requested())
        m_failure = Cancel::error();
}

Database::FileState Database::fileState() const
{
    const QFileInfo file(m_file);
    return {file.size(), file.lastModified()};
}

Status Database::status() const
{
    // Whatever was read or went wrong may stem from a mix of two states.
    if (hasChangedUnlocked())
        return Error{Tr::tr("Another program changed the project %1 while it was being read. Try again.").arg(m_path),
                     Error::Kind::Busy};
    return m_failure ? Status(*m_failure) : Status();
}

bool Database::hasMoved() const
{
    int moved = 0;
    return m_handle && sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK &&
           moved != 0;
}

bool Database::checkpoint()
{
    int inLog = 0;
    int copied = 0;
    // Emptied if it can be, since a log that outlives a renamed file would be replayed into the next one of that name.
    const int code =
        m_handle ? sqlite3_wal_checkpoint_v2(m_handle, "main", SQLITE_CHECKPOINT_TRUNCATE, &inLog, &copied) : SQLITE_OK;
    return code == SQLITE_OK || (code == SQLITE_BUSY && inLog >= 0 && inLog == copied);
}

void Database::failAsDamaged(const QString& cause)
{
    fail(Error{Tr::tr("The project %1 is damaged: %2.").arg(m_path, cause)});
}

void Database::fail(int code, QString cause)
{
    if (m_failure)
        return;
    code &= 0xff;
    // "disk I/O error" alone does not tell a quota from a failing disk.
    if (const int systemCode = m_handle ? sqlite3_system_errno(m_handle) : 0;
        systemCode != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        cause += " (" + qt_error_string(systemCode) + ')';
    if (code == SQLITE_INTERRUPT)
        m_failure = Cancel::error();
    else if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        failAsDamaged(cause);
    else if (m_access == Access::Read)
        m_failure = Error{Tr::tr("Cannot read the project %1: %2.").arg(m_path, cause)};
    else
        m_failure = Error{Tr::tr("Cannot write the project %1: %2.").arg(m_path, cause),
                          code == SQLITE_BUSY ? Error::Kind::Busy : Error::Kind::CannotWrite};
}

Transaction::Transaction(Database& database) : m_database(database), m_isOutermost(database.m_transactions++ == 0)
{
    // A writer takes its turn at once. One that read first would fail if another program wrote meanwhile.
    if (m_isOutermost)
        database.run(database.m_access == Database::Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    else
        database.run("SAVEPOINT work");
}

Transaction::~Transaction()
{
    if (!m_open)
        return;
    --m_database.m_transactions;
    m_database.m_highestUrlId = 0;
    // Past the sticky failure. These fail in turn if SQLite has rolled back by itself, which is as good.
    sqlite3_exec(m_database.m_handle, m_isOutermost ? "ROLLBACK" : "ROLLBACK TO work; RELEASE work", nullptr, nullptr,
                 nullptr);
}

Status Transaction::commit()
{
    m_database.run(m_isOutermost ? "COMMIT" : "RELEASE work");
    m_open = m_database.failed();
    m_database.m_transactions -= m_open ? 0 : 1;
    return m_database.status();
}

} // namespace sitewalk
