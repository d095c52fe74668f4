#pragma once

#include "base/cancel.h"
#include "rules/rule_set.h"

// The parsers. Any bytes parse: what a server would refuse becomes a remark, and as much as possible is read all the
// same.
namespace sitewalk::rules {

// By the file's content and its name, which may be empty. Map unless it is surely one of the others.
Dialect dialectOf(const QString& text, const QString& fileName);

// .htaccess, or <VirtualHost> sections.
RuleSet parseApache(std::string_view text, const Cancel& cancel = {});
// A whole configuration, what stands in a server block, or the entries of a map.
RuleSet parseNginx(std::string_view text, const Cancel& cancel = {});
RuleSet parseNetlify(std::string_view text, const Cancel& cancel = {});
// Not for a map, which is a table.
RuleSet parseRules(Dialect dialect, const QString& text, const Cancel& cancel = {});

} // namespace sitewalk::rules
