#include "tables/facet_tests.h"

namespace sitewalk {

FacetUrlTests::FacetUrlTests(Database* database, const Report& report, CrawlId crawl)
    : m_database(database), m_report(report), m_crawl(crawl), m_tests(report.facets.size())
{
}

bool FacetUrlTests::passes(std::size_t facet, UrlId url, UrlId target)
{
    return !m_report.facets[facet].loadUrlTest || (testOf(facet) && testOf(facet)(url, target));
}

FacetCounts FacetUrlTests::emptyCounts()
{
    FacetCounts counts;
    for (std::size_t facet = 0; facet < m_tests.size(); ++facet)
        counts.ofFacets.push_back(m_report.facets[facet].loadUrlTest && !testOf(facet) ? std::nullopt
                                                                                       : std::optional<qint64>(0));
    return counts;
}

const Facet::UrlTest& FacetUrlTests::testOf(std::size_t facet)
{
    if (!m_tests[facet])
        m_tests[facet] = m_database ? m_report.facets[facet].loadUrlTest(*m_database, m_crawl) : Facet::UrlTest();
    return *m_tests[facet];
}

} // namespace sitewalk
