#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic structuredDataTopic();
CheckList structuredDataChecks();

namespace reports {
const Report& structuredData();
const Report& structuredDataProblems();
const Report& structuredDataPages();
} // namespace reports

} // namespace sitewalk
