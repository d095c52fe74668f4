#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic imagesTopic();
CheckList imageChecks();

Schema imageTables();
void countImageUses(const AuditedSite& site, const Progress& progress);

namespace reports {
const Report& images();
const Report& imageUses();
} // namespace reports

} // namespace sitewalk
