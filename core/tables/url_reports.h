#pragma once

#include "tables/table.h"

namespace sitewalk {

// A row for each URL. The columns are in the SQL of visits::table.
Report makeUrlsReport(std::vector<Column> columns);
// One URL's row of that report, turned on its side, with its directives and headings.
Report makeFactsReport(const Report& urls);

// A row for each HTML page of the site, with these columns after its URL.
Report makePagesReport(const std::vector<Column>& columns, std::vector<Facet> facets);

} // namespace sitewalk
