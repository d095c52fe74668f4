#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic speedTopic();
CheckList speedChecks();

Schema weightTables();
void weighPages(const AuditedSite& site, const Progress& progress);
std::vector<Column> weightColumns();

namespace reports {
const Report& pageWeights();
const Report& resources();
const Report& thirdParties();
} // namespace reports

} // namespace sitewalk
