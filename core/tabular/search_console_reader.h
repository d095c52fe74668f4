#pragma once

#include "tabular/sheet.h"
#include "url/url.h"

namespace sitewalk {

struct SearchConsoleExport {
    struct Page {
        Url url;
        qint64 clicks = 0;
        qint64 impressions = 0;
    };

    std::vector<Page> pages;
    std::optional<QString> reason; // Set for the export of one indexing reason, which has no figures.
    QStringList remarks;
};

// File names and headings follow the account's language, so the tables are told by their content.
Result<SearchConsoleExport> readSearchConsole(const std::vector<Sheet>& sheets, const QString& fileName);

} // namespace sitewalk
