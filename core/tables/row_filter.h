#pragma once

#include "tables/cell_filter.h"

#include <functional>
#include <optional>

namespace sitewalk {

// Which rows a query's conditions, folder and text keep, whether they come from SQL or are made in C++.
class RowFilter {
public:
    RowFilter(const Report& report, const Query& query);

    bool passes(const Row& row) const;
    // Nothing, or tests that each begin with AND.
    QString sql(const std::function<QString(std::size_t column)>& expressionOf) const;

private:
    std::vector<CellFilter> m_allOf;
    std::optional<std::vector<CellFilter>> m_anyOf; // For the text.
    bool m_namesUnknownColumn = false;
};

} // namespace sitewalk
