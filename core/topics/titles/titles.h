#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic titlesTopic();
CheckList titleChecks();

Schema titleTables();
void countSharedTexts(const AuditedSite& site, const Progress& progress);
// For the report pages.
std::vector<Column> titleColumns();

namespace reports {
const Report& headings();
const Report& drafts();
// About Query::subject.
const Report& outline();
} // namespace reports

} // namespace sitewalk
