#pragma once

#include "project/database.h"
#include "tables/computed_table.h"

#include <string_view>

namespace sitewalk {

namespace reports {
// Its rows come from tryRobotsOnAssistants, not from a project.
const Report& aiWhatIf();
} // namespace reports

// The verdicts that would change if the draft were the robots.txt of the home page's origin, by the rules of that day.
// It takes the query's crawl and segment. The remark sums the rows up.
ComputedTable tryRobotsOnAssistants(Database& database, const Query& query, std::string_view draft, QDate day);

} // namespace sitewalk
