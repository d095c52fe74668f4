#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// The tables in Markdown, with the markup taken off their cells. None if most URLs stand outside them.
std::vector<Sheet> tablesInMarkdown(const QString& text, TableBudget& budget);

} // namespace sitewalk
