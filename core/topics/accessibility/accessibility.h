#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic accessibilityTopic();
CheckList accessibilityChecks();
// Once such a fault is fixed, the stored violation would otherwise come up as a cause of its own.
void forgetViolationsThatCrawlSees(Database& database, CrawlId original, CrawlId copy);
// That automatic checks are not the whole of it.
QString remarkOnAutomaticChecks();

namespace reports {
const Report& accessibility();
const Report& accessibilityReview();
const Report& accessibilityPages();
const Report& accessibilityOfUrl();
} // namespace reports

} // namespace sitewalk
