#pragma once

#include "tables/facet_tests.h"

namespace sitewalk {

// Rows that are made in C++, and so are filtered and sorted there.
class ComputedRowSource : public RowSource {
public:
    // The project is for facets that follow a check.
    ComputedRowSource(const Report& report, Query query, Database* project = nullptr)
        : m_report(report), m_query(std::move(query)), m_urlTests(project, report, m_query.crawl)
    {
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override;
    void scan(const Visitor& visit, const Cancel& cancel) override;
    qint64 count(const Cancel& cancel) override;
    FacetCounts countFacets(const Cancel& cancel) override;

protected:
    // Every row, in its natural order.
    virtual void produce(const Visitor& visit) = 0;
    const Query& query() const { return m_query; }
    const Report& report() const { return m_report; }
    bool isUnfiltered() const
    {
        return !m_query.facet && m_query.text.isEmpty() && m_query.conditions.empty() && m_query.folder.isEmpty();
    }
    bool isInNaturalState() const { return !m_query.sortColumn && isUnfiltered(); }

private:
    void produceMatching(const Visitor& visit, const Cancel& cancel);
    bool passesFacet(std::size_t facet, const Row& row);

    const Report& m_report;
    Query m_query;
    FacetUrlTests m_urlTests;
};

// For tables that are always short. The rows' keys are set here.
Report::Open listedRows(std::function<std::vector<Row>(Database&, const Query&)> list);

inline Cell textOrNothing(const QString& text)
{
    return text.isEmpty() ? Cell() : Cell(text);
}

template <class Enum>
Facet facetOf(std::size_t column, Enum value, const QString& label)
{
    return {.key = enumEntry(value).key, .label = label, .accepts = [column, value](const Row& row) {
                return row.cells[column] == Cell(qint64{raw(value)});
            }};
}

template <class Enum>
std::vector<Facet> facetsOfEach(std::size_t column)
{
    std::vector<Facet> facets;
    for (const EnumEntry& entry : enumLabels<Enum>())
        facets.push_back(facetOf(column, static_cast<Enum>(entry.value), entry.label));
    return facets;
}

} // namespace sitewalk
