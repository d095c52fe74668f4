#include "tables/row_list.h"

#include "tables/computed_rows.h"

#include <numeric>

namespace sitewalk {
namespace {

class ListedRowSource : public ComputedRowSource {
public:
    ListedRowSource(RowList rows, const Report& report, const Query& query)
        : ComputedRowSource(report, query), m_rows(std::move(rows))
    {
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> result;
        for (const RowKey key : keys) {
            if (std::cmp_less(key, m_rows.size))
                result.push_back(rowAt(key));
        }
        return result;
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        if (!isInNaturalState())
            return ComputedRowSource::orderedKeys(cancel);
        std::vector<RowKey> keys(m_rows.size);
        std::iota(keys.begin(), keys.end(), 0);
        return keys;
    }

private:
    Row rowAt(RowKey key) const
    {
        Row row = m_rows.at(key);
        row.key = key;
        return row;
    }

    void produce(const Visitor& visit) override
    {
        for (RowKey key = 0; std::cmp_less(key, m_rows.size) && visit(rowAt(key)); ++key) {
        }
    }

    RowList m_rows;
};

} // namespace

RowList RowList::of(std::vector<Row> rows)
{
    return of(std::move(rows), std::identity());
}

std::unique_ptr<RowSource> openRowList(RowList rows, const Report& report, const Query& query)
{
    return std::make_unique<ListedRowSource>(std::move(rows), report, query);
}

} // namespace sitewalk
