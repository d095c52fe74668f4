#pragma once

#include "tabular/sheet.h"

// Makes plain tables of the maps that are not quite.

namespace sitewalk {

// "old.html" and "new/" are no headings, though they lack their slash.
bool holdsTwoPaths(const SheetRow& row);

// Of "/old /new 301", as Netlify and Caddy take it, or with an arrow or a colon between the URLs.
QStringList wordsOfRedirect(const SheetRow& row);
// Nothing unless most of the sheet's lines are such words.
std::optional<Sheet> withWordsAsCells(const Sheet& sheet, const Cancel& cancel);

// Plugins and shops export "old-page" for "/old-page". Nothing unless a column of such is headed as old or new.
std::optional<Sheet> withSlashesAdded(const Sheet& sheet);

} // namespace sitewalk
