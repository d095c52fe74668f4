#pragma once

#include "rules/rule_set.h"

// The parts of a line of Apache's configuration.
namespace sitewalk::rules {

using Words = std::vector<std::string>;

// As most directives split their arguments.
Words apacheWords(std::string_view arguments);

// Each takes what follows the directive's name, and adds a remark for what Apache would refuse.
Test parseRewriteCond(std::string_view arguments, int line, RuleSet& rules);
Rule parseRewriteRule(std::string_view arguments, int line, RuleSet& rules);
// The name is in lower case: redirect, redirectmatch, redirectpermanent or redirecttemp.
Rule parseAliasRedirect(std::string_view name, const Words& words, int line, RuleSet& rules);
// A header, or one of the other things that SetEnvIf can test.
Text attributeOfRequest(std::string_view name);

} // namespace sitewalk::rules
