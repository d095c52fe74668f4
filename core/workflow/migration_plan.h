#pragma once

#include "tabular/map_reader.h"
#include "workflow/crawl_plan.h"

namespace sitewalk {

// The map's lines, then the old pages that it does not name. The project may be null.
Result<ReadMap> readMigration(const MigrationSource& source, Database* project, const Url& base,
                              const Progress& progress = {});

} // namespace sitewalk
