#pragma once

#include "tables/table.h"

namespace sitewalk {

// The tests of a report's facets on the URLs of rows. Each is loaded when it is first needed.
class FacetUrlTests {
public:
    // Without a project, those tests keep no row.
    FacetUrlTests(Database* database, const Report& report, CrawlId crawl);

    bool passes(std::size_t facet, UrlId url, UrlId target);
    // Zero for each facet whose count can be known.
    FacetCounts emptyCounts();

private:
    const Facet::UrlTest& testOf(std::size_t facet);

    Database* m_database;
    const Report& m_report;
    CrawlId m_crawl;
    std::vector<std::optional<Facet::UrlTest>> m_tests;
};

} // namespace sitewalk
