#pragma once

#include "cli/usage.h"
#include "tabular/table_reading.h"

class QCommandLineParser;

namespace sitewalk::cli {

// --column and --preview, for whatever reads a table.
void declareColumnFlags(Usage& usage, const QString& roles);
Result<ColumnChoice> columnChoiceOf(const QCommandLineParser& parser);
QString howToChooseColumns();

} // namespace sitewalk::cli
