#pragma once

#include "rules/rule_set.h"
#include "tabular/table_reading.h"
#include "url/url.h"

namespace sitewalk {

// The most that a rehearsal takes.
constexpr qsizetype mostRuleLines = 200'000;

struct RuleFile {
    QString text;
    QString warning = {}; // Of what the text no longer shows.
};

// A file of rules as text. A workbook becomes CSV, with each redirect on the line of its row.
Result<RuleFile> readRuleFile(const QString& path, const Url& site, const std::optional<Encoding>& codePage = {},
                              const ColumnChoice& columns = {}, const Cancel& cancel = {});

// In whichever dialect it is. The paths of a map resolve against the site. What cannot be read is a remark.
rules::RuleSet rulesInText(const QString& text, const QString& fileName, const Url& site, const Cancel& cancel = {});

} // namespace sitewalk
