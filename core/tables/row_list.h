#pragma once

#include "tables/table.h"

namespace sitewalk {

// Rows that are made on demand from something smaller. A copy shares that, and any thread may use it.
struct RowList {
    std::size_t size = 0;
    std::function<Row(std::size_t)> at;

    static RowList of(std::vector<Row> rows);

    template <class Item, class ToRow>
    static RowList of(std::vector<Item> items, ToRow toRow)
    {
        const auto shared = std::make_shared<const std::vector<Item>>(std::move(items));
        return {shared->size(),
                [shared, convert = std::move(toRow)](std::size_t index) { return convert((*shared)[index]); }};
    }
};

// Filters and sorts them like any report's rows. A row's key is its place in the list.
std::unique_ptr<RowSource> openRowList(RowList rows, const Report& report, const Query& query);

} // namespace sitewalk
