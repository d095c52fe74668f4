#pragma once

#include "tabular/table_reading.h"

namespace sitewalk {

// In the order of a column's claim to hold the old URLs.
enum class HeadingSide { New, ProbablyNew, Unknown, ProbablyOld, Old };

HeadingSide sideOfHeading(QString heading);

// Tells the old URLs from the new ones by their headings, and else by their order, which leaves a doubt wherever the
// table may say otherwise. counts has the URLs in each column.
void chooseMapColumns(TableReading& reading, const std::vector<qsizetype>& counts);

} // namespace sitewalk
