#pragma once

#include "tabular/sheet.h"

namespace sitewalk {

// "text/html", "13/5" and "2.5" are not.
bool isSurelyAddress(const QString& cell);

// Refuses a cell that reads differently in the code pages that the sheet may be in. A wrong guess would make up
// addresses, and report them as missing pages.
Status checkEncoding(const Sheet& sheet, int line, const QString& cell);

// A count, with its thousands grouped in any way.
std::optional<qint64> countInCell(const QString& cell);

QString listOfLines(const QStringList& lines);

} // namespace sitewalk
