#pragma once

#include "tables/table.h"

namespace sitewalk {

// Appends the cells of each row that a page's packed value holds, without the first column.
using UnpackRows = void (*)(std::string_view packed, std::vector<Cell>& cells);

// For rows that lie packed in a value of each page, such as its headings. Their first column is the page's URL. The
// expression is in the SQL of visits::table. With Query::subject, there are only that page's rows.
Report::Open rowsPackedInPages(const QString& expression, UnpackRows unpack);

} // namespace sitewalk
