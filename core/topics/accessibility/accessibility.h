#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic accessibilityTopic();
CheckList accessibilityChecks();
// That automatic checks are not the whole of it.
QString remarkOnAutomaticChecks();

namespace reports {
const Report& accessibility();
const Report& accessibilityReview();
const Report& accessibilityPages();
const Report& accessibilityOfUrl();
} // namespace reports

} // namespace sitewalk
