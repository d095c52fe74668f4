#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// Finds the separator, if there is one: a tab, a semicolon, a comma or a bar. Addresses may hold all but the tab, so
// lines that are each a single address are split only in a file that is named as CSV.
std::vector<SheetRow> parseDelimited(QStringView text, bool isNamedCsv, TableBudget& budget);

} // namespace sitewalk
