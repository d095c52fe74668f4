#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic aiAccessTopic();
CheckList aiAccessChecks();

namespace reports {
const Report& aiAccess();
const Report& aiAccessOfUrl();
const Report& aiSummary();
const Report& aiBots();
const Report& aiServerTest();
} // namespace reports

// The column that the reports of this topic have in common.
Column assistantColumn();

} // namespace sitewalk
