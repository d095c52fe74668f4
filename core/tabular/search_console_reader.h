#pragma once

#include "tabular/table_reading.h"
#include "url/url.h"

namespace sitewalk {

struct SearchConsoleExport {
    struct Page {
        Url url;
        qint64 clicks = 0;
        std::optional<qint64> impressions;
    };

    std::vector<Page> pages;
    std::optional<QString> reason; // Set for the export of one indexing reason, which has no figures.
    TableReading reading;          // With a doubt, no page is read.
};

// File names and headings follow the account's language, so the tables are told by their content.
Result<SearchConsoleExport> readSearchConsole(const std::vector<Sheet>& sheets, const QString& fileName,
                                              const ColumnChoice& choice = {}, const Cancel& cancel = {});

} // namespace sitewalk
