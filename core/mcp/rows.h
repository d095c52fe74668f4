#pragma once

#include "mcp/tool.h"
#include "tables/table.h"

namespace sitewalk::mcp {

// A JSON object on one line. Empty cells are left out, and long texts are cut.
QString lineOfRow(const std::vector<Column>& columns, const std::vector<std::size_t>& chosen, const Row& row);

struct Page {
    int offset = 0;
    int limit = 0;

    static std::vector<Parameter> parameters();
    static Page of(const Arguments& arguments);
};

// As many of the page's rows as fit, and how to get the next.
Answer pageOfRows(Database& project, const Report& report, Query query, Page page, const Cancel& cancel);

} // namespace sitewalk::mcp
