#pragma once

#include "models/row_model.h"
#include "widgets/data_table.h"

namespace sitewalk {

constexpr int mostRowsCopied = 100'000;
Error tooManyRowsToCopy();

// The address in the current cell, else the first in its row. Empty unless it is http or https.
QString currentAddress(const DataTable& table, const RowModel& model, const std::vector<Column>& columns);

// Adds copying and opening in the browser to the table's context menu, with their shortcuts.
void addRowActions(DataTable& table, const RowModel& model, const std::vector<Column>& columns,
                   const std::function<void()>& copySelectedRows);

// Asks for a CSV or JSON Lines file.
void chooseExportFile(QWidget* parent, const QString& suggestedName, std::function<void(const QString&)> chosen);

} // namespace sitewalk
