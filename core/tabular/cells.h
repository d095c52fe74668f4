#pragma once

#include "tabular/table_reading.h"

namespace sitewalk {

// "text/html", "13/5" and "2.5" are not.
bool isSurelyAddress(const QString& cell);
// "Home page: https://example.com/"
bool holdsUrlInText(const QString& cell);

// Refuses a cell that reads differently in the code pages that the sheet may be in. A wrong guess would make up
// addresses, and report them as missing pages.
Status checkEncoding(const Sheet& sheet, int line, const QString& cell);

// Qt converts no other digits, such as those of a Persian export. Marks of the writing direction are dropped.
QString withAsciiDigits(const QString& cell);
// A count, with its thousands grouped in any way, India's among them.
std::optional<qint64> countInCell(const QString& written);

// "# old pages" and the fence around a block of Markdown are, and the "#12" that numbers a row is not.
bool isComment(const SheetRow& row);
// What stands above it is a title or a header.
std::vector<SheetRow>::const_iterator firstRowWithAddress(const Sheet& sheet);
// Counted in a sample of the rows, up to the last column that has any.
std::vector<qsizetype> addressesPerColumn(const Sheet& sheet);

// A cell may hold several, on lines of their own or apart by spaces.
QStringList addressesInCell(const QString& cell);
// For what is read as it stands, but may not be what the user meant.
void noteOddSpelling(TableReading& reading, int line, const QString& address);

} // namespace sitewalk
