#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// The longest list in a JSON document or in JSON Lines, or an object whose keys are URLs. The keys of a list's objects
// become the header, and a row's line is its item's number. Nothing if the text is no JSON.
std::optional<Sheet> tableInJson(const QString& text, TableBudget& budget);

} // namespace sitewalk
