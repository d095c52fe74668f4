#pragma once

#include "tabular/archive.h"
#include "tabular/sheet.h"

namespace sitewalk {

// The visible sheets, in their order. A cell is its stored value: a formula's result, a date's serial number.
Result<std::vector<Sheet>> readXlsx(const ArchivedFiles& files, const QString& name, TableBudget& budget);
// Their cells' texts in a row, up to about that length. Nothing if it is damaged.
std::optional<QString> textOfXlsx(const ArchivedFiles& files, qsizetype longest);

} // namespace sitewalk
