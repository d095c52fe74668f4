#pragma once

#include "tables/table.h"

namespace sitewalk {

// What the reports on speed and on accessibility share. The table is speed_results or accessibility_results, and in a
// report's SQL its row is d.
namespace measured {
// For the report urls: whether the page was measured, a sample of its template was, or neither.
Column stateColumn(const char* key, const QString& heading, const QString& table);
// The device, the time and the like.
std::vector<Column> circumstanceColumns();
// The pages of a sample's template. It is empty for a page that the user chose.
Column standsForColumn();
Column noteColumn();
Facet failedFacet();
} // namespace measured

} // namespace sitewalk
