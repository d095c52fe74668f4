#pragma once

#include "base/enum_labels.h"
#include "base/progress.h"
#include "project/database.h"

namespace sitewalk {

enum class ExtractorKind { Css = 0, Regex = 1, XPath = 2 };
template <>
const EnumLabels& enumLabels<ExtractorKind>();

struct CustomColumn {
    QString name;
    ExtractorKind kind = ExtractorKind::Css;
    QString expression; // A regular expression gives its first group if it has one.

    bool operator==(const CustomColumn&) const = default;
};

struct ExtractedRow {
    UrlId url = UrlId::None;
    QString address;
    QStringList values; // Up to ten matches, joined by " | ". Null without one.
};

Result<std::vector<ExtractedRow>> extractColumns(Database& database, CrawlId crawl,
                                                 const std::vector<CustomColumn>& columns, const Progress& progress);

// The cell that a column would have on one page.
Result<QString> previewColumn(Database& database, CrawlId crawl, UrlId page, const CustomColumn& column);
Status checkCustomColumns(const std::vector<CustomColumn>& columns);
std::vector<CustomColumn> loadCustomColumns(Database& database);
void saveCustomColumns(Database& database, const std::vector<CustomColumn>& columns);

} // namespace sitewalk
