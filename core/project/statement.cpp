#include "project/statement.h"

#include "base/encoding.h"
#include "base/tr.h"
#include "project/database.h"

#include <QLocale>

#include <sqlite3.h>

#include <cmath>

// SQLite takes a null statement everywhere: it binds nothing, and all its columns are NULL.
namespace sitewalk {

void Statement::Finalizer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Statement::Statement(Database& database, const QString& text) : m_database(database)
{
    if (database.m_failure)
        return;
    const QByteArray utf8 = text.toUtf8();
    sqlite3_stmt* prepared = nullptr;
    const char* rest = nullptr;
    check(sqlite3_prepare_v2(database.m_handle, utf8.constData(), -1, &prepared, &rest));
    m_statement.reset(prepared);
    if (!database.m_failure && !ascii::trimmed(rest).empty())
        database.fail(SQLITE_MISUSE, "several statements at once");
}

void Statement::check(int code)
{
    if (code != SQLITE_OK && !m_database.m_failure)
        m_database.fail(code, sqlite3_errmsg(m_database.m_handle));
}

void Statement::bindNull(int place)
{
    check(sqlite3_bind_null(m_statement.get(), place));
}

void Statement::bindInteger(int place, qint64 value)
{
    check(sqlite3_bind_int64(m_statement.get(), place, value));
}

void Statement::bindDecimal(int place, double value)
{
    check(sqlite3_bind_double(m_statement.get(), place, value));
}

void Statement::bindBlob(int place, const QByteArray& value)
{
    check(sqlite3_bind_blob64(m_statement.get(), place, value.isNull() ? nullptr : value.constData(), value.size(),
                              SQLITE_TRANSIENT));
}

void Statement::bindUtf8(int place, std::string_view value)
{
    if (isValidUtf8(value))
        check(sqlite3_bind_text64(m_statement.get(), place, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
    else
        bindText(place, toQString(value));
}

void Statement::bindText(int place, const QString& value)
{
    const QByteArray utf8 = value.toUtf8();
    check(sqlite3_bind_text64(m_statement.get(), place, value.isNull() ? nullptr : utf8.constData(), utf8.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::execute()
{
    m_state = step() ? State::BeforeFirstRow : State::Ended;
}

bool Statement::next()
{
    m_database.failIfStopped();
    const bool hasRow = m_state == State::OnRow ? step() : m_state == State::BeforeFirstRow && !m_database.m_failure;
    if (hasRow)
        m_state = State::OnRow;
    else
        finish();
    return hasRow;
}

bool Statement::step()
{
    m_database.failIfStopped();
    if (m_database.m_failure)
        return false;
    const int code = sqlite3_step(m_statement.get());
    if (code == SQLITE_ROW)
        return true;
    check(code == SQLITE_DONE ? SQLITE_OK : code);
    sqlite3_reset(m_statement.get());
    return false;
}

void Statement::finish()
{
    if (std::exchange(m_state, State::Ended) != State::Ended)
        sqlite3_reset(m_statement.get());
}

qint64 Statement::insertedId() const
{
    return m_database.m_failure ? 0 : sqlite3_last_insert_rowid(m_database.m_handle);
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(row(), column) == SQLITE_NULL;
}

qint64 Statement::integerAt(int column) const
{
    sqlite3_value* value = sqlite3_column_value(row(), column);
    return sqlite3_value_type(value) == SQLITE_FLOAT ? std::llround(sqlite3_value_double(value))
                                                     : sqlite3_value_int64(value);
}

double Statement::decimalAt(int column) const
{
    return sqlite3_column_double(row(), column);
}

std::string_view Statement::bytesAt(int column) const
{
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row(), column));
    if (!bytes)
        return isNull(column) ? std::string_view() : "";
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(row(), column))};
}

// A project may come from anyone.
std::string Statement::validTextAt(int column) const
{
    const std::string_view bytes = bytesAt(column);
    return isValidUtf8(bytes) ? std::string(bytes) : toQString(bytes).toStdString();
}

QString Statement::textAt(int column) const
{
    // SQLite would write a whole number with ".0".
    return sqlite3_column_type(row(), column) == SQLITE_FLOAT
               ? QString::number(decimalAt(column), 'g', QLocale::FloatingPointShortest)
               : toQString(bytesAt(column));
}

UrlId Statement::checkedId(qint64 id) const
{
    qint64& highest = m_database.m_highestUrlId;
    if (id > highest)
        highest = m_database.run("SELECT max(id) FROM urls").single<qint64>();
    if (id >= 0 && id <= highest && std::in_range<std::underlying_type_t<UrlId>>(id))
        return static_cast<UrlId>(id);
    m_database.failAsDamaged(Tr::tr("it refers to the URL number %1, which it does not have").arg(id));
    return UrlId::None;
}

} // namespace sitewalk
