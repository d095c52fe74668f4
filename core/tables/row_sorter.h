#pragma once

#include "base/flat_lists.h"
#include "tables/table.h"

namespace sitewalk {

// Puts rows in the order of one column, with empty cells last and ties as they came. Text sorts by code point, in any
// case. It holds only the bytes that decide the order, and neighbours with one value share them.
class RowSorter {
public:
    RowSorter(const Column& column, Qt::SortOrder order) : m_column(column), m_order(order) {}

    void add(RowKey key, const Cell& cell);
    std::vector<RowKey> sortedKeys() const;

private:
    struct Entry {
        std::uint64_t digits; // Eight bytes of its value.
        std::uint32_t run;
    };

    void appendValue(const Cell& cell);
    void sort(std::span<Entry> entries) const;

    const Column& m_column;
    Qt::SortOrder m_order;
    Cell m_lastCell;
    FlatLists<RowKey> m_keysOfRuns;
    std::string m_values;
    std::vector<std::size_t> m_valueStarts{0}; // Of each run, and then the end.
    std::vector<RowKey> m_emptyRows;
};

// The same order for an expression in SQL.
QString sortKeySql(const Column& column, const QString& expression);

} // namespace sitewalk
