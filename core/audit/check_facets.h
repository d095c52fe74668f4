#pragma once

#include "audit/check.h"
#include "tables/table.h"

namespace sitewalk {

// Filters that keep the rows which a check has found, less what is ignored. So the two cannot disagree. The key of each
// is the check's id.

// For a table with a row for each URL. It has the check's title and the check's count.
Facet facetOfCheck(const Check& check);

// Which of a row's URLs a finding has to name.
enum class FindingMatch {
    Page,          // The finding is on the row's URL.
    Value,         // Its value is the row's URL.
    PageAndTarget, // It is on the row's URL, and its value is the row's target.
};

// For a table of other things, such as images. Its rows are not those that the check counts, so it has its own label.
Facet facetOfFindings(const Check& check, const QString& label, FindingMatch match, const QString& sql = {});

} // namespace sitewalk
