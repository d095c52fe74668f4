#pragma once

#include "export/row_writer.h"
#include "models/row_model.h"
#include "widgets/data_table.h"

namespace sitewalk {

constexpr int mostRowsCopied = 100'000;
Error tooManyRowsToCopy();

// The address in that column, else the first in the row. Empty unless it is http or https.
QString addressInRow(const Row& row, int firstColumn, const std::vector<Column>& columns);
// The same for the current cell.
QString currentAddress(const DataTable& table, const RowModel& model, const std::vector<Column>& columns);

// Adds copying and opening in the browser to the table's context menu, with their shortcuts.
void addRowActions(DataTable& table, const RowModel& model, const std::vector<Column>& columns,
                   const std::function<void()>& copySelectedRows);

// With semicolons, as the user has chosen or else as their locale's spreadsheets expect.
ExportFormat preferredCsv();
void preferSemicolons(bool semicolons);
void chooseExportFile(QWidget* parent, const QString& suggestedName,
                      const std::function<void(const QString&, const Result<ExportFormat>&)>& chosen);

} // namespace sitewalk
