#pragma once

#include "base/ascii.h"
#include "base/ids.h"

#include <memory>

struct sqlite3_stmt;

namespace sitewalk {

class Database;

// It calls SQLite itself, because QSqlQuery passes every value through QVariant and UTF-16, which takes longer than the
// query. An empty optional, the id None and a null text are NULL; std::string is TEXT; QByteArray is a BLOB.
class Statement {
public:
    Statement(Database& database, const QString& text);

    template <class... Values>
    Statement& run(const Values&... values)
    {
        finish();
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
        execute();
        return *this;
    }

    bool next();

    // A std::string_view holds the value's bytes as they are stored, until the next row.
    template <class T>
    T get(int column) const
    {
        if constexpr (requires(T optional) { optional.has_value(); })
            return isNull(column) ? T() : T(get<typename T::value_type>(column));
        else if constexpr (std::is_same_v<T, UrlId>)
            return checkedId(integerAt(column));
        else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>)
            return static_cast<T>(integerAt(column));
        else if constexpr (std::is_same_v<T, double>)
            return decimalAt(column);
        else if constexpr (std::is_same_v<T, std::string_view>)
            return bytesAt(column);
        else if constexpr (std::is_same_v<T, std::string>)
            return validTextAt(column);
        else if constexpr (std::is_same_v<T, QByteArray>)
            return toBytes(bytesAt(column));
        else
            return textAt(column);
    }

    bool isNull(int column) const;

    // The first column of the first row, or T() without one.
    template <class T>
    T single()
    {
        T value = next() ? get<T>(0) : T();
        finish();
        return value;
    }

    // A statement that has rows left keeps its read transaction open.
    void finish();
    qint64 insertedId() const;

private:
    enum class State { Ended, BeforeFirstRow, OnRow };

    struct Finalizer {
        void operator()(sqlite3_stmt* statement) const;
    };

    template <class T>
    void bind(int place, const T& value)
    {
        if constexpr (requires { value.has_value(); })
            value ? bind(place, *value) : bindNull(place);
        else if constexpr (std::is_same_v<T, UrlId> || std::is_same_v<T, CrawlId> || std::is_same_v<T, BlockId>)
            value == T::None ? bindNull(place) : bindInteger(place, raw(value));
        else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>)
            bindInteger(place, static_cast<qint64>(value));
        else if constexpr (std::is_floating_point_v<T>)
            bindDecimal(place, value);
        else if constexpr (std::is_same_v<T, QByteArray>)
            bindBlob(place, value);
        else if constexpr (std::is_convertible_v<T, std::string_view>)
            bindUtf8(place, value);
        else
            bindText(place, value);
    }

    void bindNull(int place);
    void bindInteger(int place, qint64 value);
    void bindDecimal(int place, double value);
    void bindBlob(int place, const QByteArray& value);
    void bindUtf8(int place, std::string_view value);
    void bindText(int place, const QString& value);
    void check(int code);
    void execute();
    bool step();

    // Null unless it stands on a row.
    sqlite3_stmt* row() const { return m_state == State::OnRow ? m_statement.get() : nullptr; }
    qint64 integerAt(int column) const;
    double decimalAt(int column) const;
    std::string_view bytesAt(int column) const;
    std::string validTextAt(int column) const;
    QString textAt(int column) const;
    // Ids index arrays, so one that the project has not given out fails the connection and reads as None.
    UrlId checkedId(qint64 id) const;

    Database& m_database;
    std::unique_ptr<sqlite3_stmt, Finalizer> m_statement; // Null if it could not be prepared.
    State m_state = State::Ended;
};

} // namespace sitewalk
