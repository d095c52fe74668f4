#include "tables/computed_rows.h"

#include "tables/row_filter.h"
#include "tables/row_list.h"
#include "tables/row_sorter.h"

#include <QHash>

namespace sitewalk {

std::vector<RowKey> ComputedRowSource::orderedKeys(const Cancel& cancel)
{
    std::vector<RowKey> keys;
    RowSorter sorter(m_report.columns[m_query.sortColumn.value_or(0)], m_query.order);
    produceMatching(
        [&](const Row& row) {
            if (m_query.sortColumn)
                sorter.add(row.key, row.cells[*m_query.sortColumn]);
            else
                keys.push_back(row.key);
            return keys.size() != m_query.enoughKeys;
        },
        cancel);
    return m_query.sortColumn ? sorter.sortedKeys() : keys;
}

void ComputedRowSource::scan(const Visitor& visit, const Cancel& cancel)
{
    if (!m_query.sortColumn) {
        produceMatching(visit, cancel);
        return;
    }
    const std::vector<RowKey> keys = orderedKeys(cancel);
    for (const RowKey& key : keys) {
        if (cancel.requested() || !std::ranges::all_of(rows(std::span(&key, 1)), visit))
            return;
    }
}

qint64 ComputedRowSource::count(const Cancel& cancel)
{
    qint64 total = 0;
    produceMatching([&](const Row&) { return ++total > 0; }, cancel);
    return total;
}

FacetCounts ComputedRowSource::countFacets(const Cancel& cancel)
{
    FacetCounts counts = m_urlTests.emptyCounts();
    produceMatching(
        [&](const Row& row) {
            for (std::size_t facet = 0; facet < counts.ofFacets.size(); ++facet) {
                if (passesFacet(facet, row))
                    ++*counts.ofFacets[facet];
            }
            return ++counts.all > 0;
        },
        cancel);
    return counts;
}

bool ComputedRowSource::passesFacet(std::size_t facet, const Row& row)
{
    const auto& accepts = m_report.facets[facet].accepts;
    return (!accepts || accepts(row)) && m_urlTests.passes(facet, row.url, row.target);
}

void ComputedRowSource::produceMatching(const Visitor& visit, const Cancel& cancel)
{
    const RowFilter filter(m_report, m_query);
    const auto matches = [&](const Row& row) {
        return (!m_query.facet || passesFacet(*m_query.facet, row)) && filter.passes(row);
    };
    produce([&](const Row& row) { return !cancel.requested() && (!matches(row) || visit(row)); });
}

Report::Open listedRows(std::function<std::vector<Row>(Database&, const Query&)> list)
{
    return [make = std::move(list)](Database& database, const Report& report, const Query& query) {
        return openRowList(RowList::of(make(database, query)), report, query);
    };
}

} // namespace sitewalk
