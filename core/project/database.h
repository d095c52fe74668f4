#pragma once

#include "base/ascii.h"
#include "base/cancel.h"
#include "base/hash.h"
#include "base/ids.h"
#include "base/result.h"
#include "project/statement.h"

#include <QDateTime>
#include <QSqlDatabase>

#include <memory>
#include <optional>
#include <utility>

struct sqlite3;

namespace sitewalk {

namespace sql {

// For text that has to be part of a statement. Prefer binding it.
QString quoted(QString text);

// "INTO table (a, b) VALUES (?, ?)"
QString intoValues(const QString& table, const QString& columns);

template <class Enums>
QString isAnyOf(const QString& column, const Enums& values)
{
    QStringList numbers;
    for (const auto value : values)
        numbers << QString::number(raw(value));
    return column + " IN (" + numbers.join(", ") + ')';
}

} // namespace sql

// One connection to a project file, for the thread that made it.
// The first failure sticks: later statements do nothing, and status() or a commit reports it.
class Database {
public:
    enum class Access { Read, Write };

    // name is what messages call the project, if the file is a copy of it or is reached by a link.
    Database(const QString& file, Access access, const QString& name = {});
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    template <class... Values>
    Statement run(const QString& text, const Values&... values)
    {
        Statement statement(*this, text);
        statement.run(values...);
        return statement;
    }

    const QString& path() const { return m_path; }
    bool failed() const { return m_failure || hasChangedUnlocked(); }
    Status status() const;
    void fail(const Error& error) { m_failure = m_failure.value_or(error); }
    void forgetFailure() { m_failure.reset(); }
    // Once it is requested, the running statement and every later one fail as cancelled, so any loop over rows ends.
    void stopWhen(std::optional<Cancel> cancel) { m_stop = std::move(cancel); }
    // For long loops that run no statement.
    Cancel stop() const { return m_stop.value_or(Cancel()); }
    void failAsDamaged(const QString& cause);

    // The path no longer leads to the file that this connection has open.
    bool hasMoved() const;
    // Then only a new connection shows the project as it is.
    bool isStale() const { return hasMoved() || hasChangedUnlocked(); }
    // Moves what has been committed from the write-ahead log into the file, even after a failure. False if a reader of
    // an older state holds that up.
    bool checkpoint();

private:
    friend class Statement;
    friend class StopOnCancel;
    friend class Transaction;

    struct FileState {
        qint64 size = 0;
        QDateTime modified;

        bool operator==(const FileState&) const = default;
    };

    void fail(int code, QString cause);
    void failIfStopped();
    FileState fileState() const;
    bool hasChangedUnlocked() const { return m_unlockedState && *m_unlockedState != fileState(); }

    QString m_file;
    QString m_path;
    Access m_access;
    QSqlDatabase m_connection;
    sqlite3* m_handle = nullptr;
    std::optional<FileState> m_unlockedState; // Of a file that is read without locks, when it was opened.
    qint64 m_highestUrlId = 0;                // That has been seen.
    std::optional<Error> m_failure;
    std::optional<Cancel> m_stop;
    int m_transactions = 0;
};

Error projectIsGone(const QString& path);

// While it lives, the connection stops on that cancel.
class StopOnCancel {
public:
    StopOnCancel(Database& database, const Cancel& cancel)
        : m_database(database), m_before(std::exchange(database.m_stop, cancel))
    {
    }
    ~StopOnCancel() { m_database.m_stop = m_before; }
    Q_DISABLE_COPY_MOVE(StopOnCancel)

private:
    Database& m_database;
    std::optional<Cancel> m_before;
};

// Rolls back unless committed. On a reading connection it holds one view of the file. Transactions may nest.
class Transaction {
public:
    explicit Transaction(Database& database);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    Status commit();

private:
    Database& m_database;
    bool m_isOutermost;
    bool m_open = true;
};

} // namespace sitewalk
