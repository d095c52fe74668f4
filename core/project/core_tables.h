#pragma once

#include "project/schema.h"

namespace sitewalk {

// The parts of coreSchema(). docs/project-format.md describes each table.
std::vector<Table> crawlTables();
std::vector<Table> sharedFactTables();
std::vector<Table> importedTables();
std::vector<Table> undoTables(); // The imported tables as they were before the last import.
std::vector<Table> userTables();
std::vector<Table> derivedTables();
std::vector<Table> analysedViews();
// Those of the user's labels and notes, and of each audit's summary.
std::vector<Table> labelAndSummaryTables();
std::vector<Table> measurementTables();

} // namespace sitewalk
