#pragma once

#include "model/redirect_map.h"
#include "rules/rule_set.h"

#include <QString>

#include <optional>

namespace sitewalk::rules {

// A redirect as a file spells it, before its URLs are resolved.
struct WrittenRedirect {
    int line = 0;
    QString source;
    QString target;
    std::optional<MapSkip> skipped = {};
    QString host = {}; // If the rule holds for one host only.
    MapLineDetails details = {};
};

// "200", "404", "410!" or "gone".
bool isNoRedirectStatus(const QString& word);

// The rules as the lines of a redirect map, in the order of the file. One that is not a redirect of a single URL is
// marked as skipped.
std::vector<WrittenRedirect> redirectsWrittenIn(const RuleSet& rules);

} // namespace sitewalk::rules
