#pragma once

#include "tabular/frog_reader.h"
#include "tabular/search_console_reader.h"
#include "workflow/importing.h"

namespace sitewalk {

// The tables of an import, read before anything is written.
struct ImportTables {
    std::vector<SearchConsoleExport> searchConsole;
    std::vector<FrogExport> crawls;

    static Result<ImportTables> read(const ImportRequest& request, const Cancel& cancel);

    std::vector<TableReading> readings() const;
    // It fails with NeedsColumns.
    Status checkClear() const;
};

} // namespace sitewalk
