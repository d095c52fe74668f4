#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic speedTopic();
CheckList speedChecks();
void addVitalChecks(CheckList& checks);
const Check& speedCheck(const char* id);

Schema weightTables();
void weighPages(const AuditedSite& site, const Progress& progress);
std::vector<Column> weightColumns();

namespace reports {
const Report& speed();
const Report& speedRequests();
const Report& pageWeights();
const Report& resources();
const Report& thirdParties();
} // namespace reports

} // namespace sitewalk
