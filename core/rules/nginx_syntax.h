#pragma once

#include "base/cancel.h"
#include "rules/rule_set.h"

namespace sitewalk::rules {

struct NginxDirective {
    enum class End { Semicolon, Opens, Closes };

    int line = 0;
    std::vector<std::string> words; // None for a closing brace.
    End end = End::Semicolon;
};

// Its braces are balanced, whatever the text's are. What nginx would refuse becomes a remark.
void readNginxDirectives(std::string_view text, RuleSet& rules, const Cancel& cancel,
                         const std::function<void(const NginxDirective&)>& use);

// With its variables.
Text parseNginxText(std::string_view written);
// Whether it has no bearing on a URL's status.
bool isHarmlessToNginx(const NginxDirective& directive);

} // namespace sitewalk::rules
