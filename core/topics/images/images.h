#pragma once

#include "topics/topic.h"

namespace sitewalk {

// The pixels that such a screen has for each that a page declares.
constexpr int densestScreen = 3;

Topic imagesTopic();
CheckList imageChecks();

Schema imageTables();
void countImageUses(const AuditedSite& site, const Progress& progress);

namespace reports {
const Report& images();
const Report& imageUses();
} // namespace reports

} // namespace sitewalk
