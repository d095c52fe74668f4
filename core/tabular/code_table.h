#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// The URLs in text that was copied from a program, a configuration, HTML, XML or Markdown. Where each follows a key, as
// in from = "/old", the keys become the header; otherwise a line's URLs are a row. None if most lines are not such.
// A configuration's redirects and its rewrites are a sheet each.
std::vector<Sheet> urlsInCode(const QString& text, TableBudget& budget);

} // namespace sitewalk
