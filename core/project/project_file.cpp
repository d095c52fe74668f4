#include "project/project_file.h"

#include "base/files.h"
#include "base/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QtEndian>

#include <sqlite3.h>

#include <algorithm>
#include <filesystem>

namespace sitewalk {
namespace {

constexpr const char* logSuffixes[] = {"-wal", "-shm", "-journal"};

void removeLogsOf(const QString& path)
{
    for (const char* suffix : logSuffixes)
        QFile::remove(path + suffix);
}

// SQLite would delete or overwrite a file under one of its logs' names, whoever made it.
Status checkNamesOfLogsAreFree(const QString& path)
{
    // How a write-ahead log, its index in either byte order, and a rollback journal begin.
    static const QByteArrayList starts{QByteArray::fromHex("377f06"), QByteArray::fromHex("18e22d00"),
                                       QByteArray::fromHex("002de218"), QByteArray::fromHex("d9d505f9"),
                                       QByteArray(3, '\0')};
    for (const char* suffix : logSuffixes) {
        QFile log(path + suffix);
        if (!log.exists() || OpenDatabaseMark::covers(log.fileName()))
            continue;
        const QByteArray start = openUserFile(log) ? log.read(4) : QByteArray("?");
        if (!start.isEmpty() &&
            std::ranges::none_of(starts, [&](const QByteArray& known) { return start.startsWith(known); }))
            return cannotWriteProject(path, Tr::tr("it needs the name of another file, %1").arg(log.fileName()));
    }
    return {};
}

// Lets fill write a database beside the path, then puts it in its place.
Status buildBeside(const QString& given, const std::function<Status(const QString&)>& fill)
{
    const QString path = realPathOf(given);
    if (Status free = checkNamesOfLogsAreFree(path); !free)
        return free;
    const QString draft = path + '.' + QString::number(QRandomGenerator::global()->generate(), 36) + ".tmp";
    if (QFile file(draft); !file.open(QIODevice::NewOnly))
        return cannotWriteProject(given, file.errorString());
    Status filled = fill(draft);
    if (filled) {
        Database database(draft, Database::Access::Write);
        database.run("PRAGMA journal_mode = WAL");
        filled = database.status();
    }
    if (filled) {
        removeLogsOf(path); // They would be replayed into the new file.
        std::error_code error;
        std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
        if (!error)
            return {};
        filled = cannotWriteProject(given, QString::fromStdString(error.message()));
    }
    removeProjectFile(draft);
    return Error{QString(filled.error().message).replace(draft, given), filled.error().kind};
}

// Through SQLite's own descriptor, which it keeps open while other connections hold locks. No statement is run, for
// that would recover, and so change, another program's database.
Result<QByteArray> readHeader(const QString& path)
{
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &opened,
                                     SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection(opened, sqlite3_close);
    sqlite3_file* file = nullptr;
    if (code != SQLITE_OK ||
        sqlite3_file_control(opened, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) != SQLITE_OK)
        return Error{
            Tr::tr("Cannot read the project %1: %2.").arg(path, qt_error_string(sqlite3_system_errno(opened)))};
    QByteArray header(100, '\0');
    return file->pMethods->xRead(file, header.data(), static_cast<int>(header.size()), 0) == SQLITE_OK ? header
                                                                                                       : QByteArray();
}

} // namespace

QString realPathOf(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.isSymLink() ? info.symLinkTarget() : path;
}

Error cannotWriteProject(const QString& path, const QString& cause, Error::Kind kind)
{
    return {Tr::tr("Cannot write the project %1: %2.").arg(path, cause), kind};
}

Status checkProjectHeader(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Tr::tr("There is no project %1.").arg(path)};
    const auto header = info.isFile() ? readHeader(path) : QByteArray();
    if (!header)
        return header.error();
    if (!header->startsWith("SQLite format 3") || qFromBigEndian<quint32>(header->constData() + 68) != applicationId)
        return Error{Tr::tr("%1 is not a Sitewalk project.").arg(path)};
    return {};
}

Status checkProjectWritable(const QString& file, const QString& name)
{
    const QFileInfo info(file);
    if (!info.exists())
        return projectIsGone(name);
    if (!info.isWritable())
        return cannotWriteProject(name, Tr::tr("it is read-only"));
    if (!QFileInfo(info.absolutePath()).isWritable())
        return cannotWriteProject(name, Tr::tr("its folder is read-only"));
    // SQLite gave them the permissions that the project had at the time.
    for (const char* suffix : logSuffixes) {
        const QFileInfo log(file + suffix);
        if (log.exists() && !log.isWritable() &&
            !QFile::setPermissions(log.filePath(), info.permissions() | QFile::WriteOwner))
            return cannotWriteProject(name, Tr::tr("%1 beside it belongs to another account").arg(log.fileName()));
    }
    return {};
}

Result<int> readFormatVersion(Database& database)
{
    const auto id = database.run("PRAGMA application_id").single<std::uint32_t>();
    const auto version = database.run("PRAGMA user_version").single<int>();
    if (database.failed())
        return database.status().error();
    if (id != applicationId || version < 1)
        return Error{Tr::tr("%1 is not a Sitewalk project.").arg(database.path())};
    if (version > formatVersion) {
        return Error{Tr::tr("%1 was written by a newer version of Sitewalk (format %2; this version reads up to %3). "
                            "Update Sitewalk to open it.")
                         .arg(database.path(), QString::number(version), QString::number(formatVersion))};
    }
    return version;
}

bool isProjectFile(const QString& path)
{
    return static_cast<bool>(checkProjectHeader(path));
}

bool isUnusedPath(const QString& path)
{
    const QFileInfo info(path);
    return !info.exists() || (info.isFile() && info.size() == 0);
}

Status createProjectFile(const QString& path, const Schema& schema)
{
    return buildBeside(path, [&](const QString& draft) {
        Database database(draft, Database::Access::Write);
        return createTables(database, schema);
    });
}

Status copyProjectFile(Database& from, const QString& to)
{
    return buildBeside(to, [&](const QString& draft) -> Status {
        from.run("PRAGMA query_only = OFF");
        from.run("VACUUM INTO ?", QFileInfo(draft).absoluteFilePath());
        if (from.failed())
            return cannotWriteProject(to, from.status().error().message.section(": ", -1).chopped(1));
        return {};
    });
}

void removeProjectFile(const QString& path)
{
    QFile::remove(path);
    removeLogsOf(path);
}

} // namespace sitewalk
