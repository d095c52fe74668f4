#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// The lists of URLs in a JSON document or in JSON Lines, and the objects whose keys are URLs. The keys of a list's
// objects become the header, and a row's line is its item's number. None if the text is no JSON.
std::vector<Sheet> tablesInJson(const QString& text, TableBudget& budget);

} // namespace sitewalk
