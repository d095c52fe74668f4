#pragma once

#include "tables/row_sorter.h"

namespace sitewalk {

// The cells of each row that a page's packed value holds, without the first column.
struct UnpackedCells {
    std::vector<CellView> cells;
    std::deque<std::string> texts; // Those that are no part of the packed value.

    CellView keep(std::string text) { return text.empty() ? CellView() : texts.emplace_back(std::move(text)); }
};

using UnpackRows = void (*)(std::string_view packed, UnpackedCells& out);

// For rows that lie packed in a value of each page, such as its headings. Their first column is the page's URL. The
// expression is in the SQL of visits::table. With Query::subject, there are only that page's rows.
Report::Open rowsPackedInPages(const QString& expression, UnpackRows unpack);

} // namespace sitewalk
