#pragma once

#include "model/redirect_map.h"
#include "rules/rule_set.h"

namespace sitewalk::rules {

// A map's lines as the rules that Sitewalk would write for them: a URL without a query holds with any query, and passes
// it on; one with a query comes first. Each line has its details.
RuleSet rulesOfMap(const std::vector<MapLine>& lines, const std::vector<MapLineDetails>& details, const Url& base);

} // namespace sitewalk::rules
