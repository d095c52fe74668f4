#pragma once

#include "rules/apache_syntax.h"

// What is known of the directives that Sitewalk does not run. Their names are in lower case.
namespace sitewalk::rules {

// It has no bearing on a URL's status.
bool isHarmlessToApache(std::string_view name);
// It is not allowed in .htaccess. A section's name begins with "<".
bool isOnlyForApacheServer(std::string_view name);
// Adds a remark for the usual mistakes, and for a change of which files are served.
void checkApacheDirective(std::string_view name, const Words& words, int line, RuleSet& rules);

} // namespace sitewalk::rules
