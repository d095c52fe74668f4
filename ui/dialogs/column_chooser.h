#pragma once

#include "tabular/table_reading.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace sitewalk {

// Shows the first rows of a table as it is read, and lets the user say which column is what. It is hidden while there
// is no such table.
class ColumnChooser : public QWidget {
    Q_OBJECT

public:
    explicit ColumnChooser(const std::vector<ColumnRole>& roles, QWidget* parent = nullptr);

    // The first that is in doubt, else the first with columns to choose from.
    void display(const std::vector<TableReading>& readings);
    // For another file.
    void reset();
    // Also what was only proposed.
    ColumnChoice shownChoice() const;
    // Empty until the user has changed something.
    const ColumnChoice& choice() const { return m_choice; }

signals:
    void changed();

private:
    void fillTable(const TableReading& reading, int width);
    void takeChoice(ColumnRole changedRole);

    std::map<ColumnRole, QComboBox*> m_columns;
    QTableWidget* m_table;
    ColumnChoice m_choice;
};

} // namespace sitewalk
