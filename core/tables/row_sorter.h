#pragma once

#include "tables/table.h"

#include <deque>

namespace sitewalk {

// A cell whose text is someone else's, in UTF-8.
using CellView = std::variant<std::monostate, qint64, double, std::string_view>;

// Puts rows in the order of one column, with empty cells last and ties as they came. Text sorts by code point, in any
// case. It holds only the bytes that decide the order, and mostly holds a value once however many rows have it.
class RowSorter {
public:
    // Stands for a cell's value, for a caller that knows which rows share it.
    enum class Value : std::uint32_t { Empty = UINT32_MAX };

    RowSorter(const Column& column, Qt::SortOrder order) : m_column(column), m_order(order) {}

    Value valueOf(const Cell& cell);
    Value valueOfView(const CellView& cell);
    void add(RowKey key, Value value)
    {
        m_keys.push_back(key);
        m_valuesOfRows.push_back(value);
    }
    void add(RowKey key, const Cell& cell) { add(key, valueOf(cell)); }
    std::vector<RowKey> sortedKeys() const;

private:
    Value valueOfBytes(std::string_view bytes);

    const Column& m_column;
    Qt::SortOrder m_order;
    // In deques, which never need room for two copies of millions.
    std::deque<RowKey> m_keys;
    std::deque<Value> m_valuesOfRows;
    std::vector<std::string_view> m_values;
    std::deque<std::string> m_storage;
    std::string m_folded;
    std::vector<Value> m_recentValues = std::vector(1024, Value::Empty); // By the hash of their bytes.
    std::array<std::pair<QString, Value>, 61> m_recentTexts;             // By where they lie in memory.
};

// The same order for an expression in SQL.
QString sortKeySql(const Column& column, const QString& expression);

} // namespace sitewalk
