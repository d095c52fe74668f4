#include "dialogs/column_chooser.h"

#include "base/tr.h"
#include "widgets/look.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace sitewalk {

ColumnChooser::ColumnChooser(const std::vector<ColumnRole>& roles, QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget)
{
    auto* choices = new QHBoxLayout;
    for (const ColumnRole role : roles) {
        auto* column = m_columns[role] = new QComboBox;
        column->setObjectName(QString("column-") + enumEntry(role).key);
        column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        column->setMinimumContentsLength(12);
        QLabel* label = plainLabel(enumEntry(role).label);
        label->setBuddy(column);
        choices->addWidget(label);
        choices->addWidget(column, 1);
        connect(column, &QComboBox::activated, this, [this, role] { takeChoice(role); });
    }
    m_table->setAccessibleName(Tr::tr("The first rows of the file"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance('0') * 42);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setMinimumHeight((fontMetrics().height() + 6) * 7);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choices);
    layout->addWidget(m_table, 1);
    hide();
}

void ColumnChooser::display(const std::vector<TableReading>& readings)
{
    const TableReading* shown = tableInQuestion(readings);
    const bool isTable = shown && (!shown->columns.empty() || !shown->doubt.isEmpty());
    const int width = isTable ? static_cast<int>(shown->width()) : 0;
    setVisible(width > 1);
    if (width <= 1)
        return;
    for (const auto& [role, box] : m_columns) {
        box->clear();
        box->addItem(Tr::tr("No column"));
        for (int column = 0; column < width; ++column)
            box->addItem(shown->nameOfColumn(column));
        box->setCurrentIndex(static_cast<int>(shown->column(role)) + 1);
    }
    fillTable(*shown, width);
}

void ColumnChooser::fillTable(const TableReading& reading, int width)
{
    m_table->clear();
    m_table->setColumnCount(width);
    m_table->setRowCount(static_cast<int>(reading.firstRows.size()));
    for (int column = 0; column < width; ++column) {
        const auto used =
            std::ranges::find_if(reading.columns, [&](const auto& entry) { return entry.second == column; });
        const bool isUsed = used != reading.columns.end();
        m_table->setHorizontalHeaderItem(
            column, new QTableWidgetItem(reading.nameOfColumn(column) +
                                         (isUsed ? " → " + enumEntry(used->first).label : QString())));
        for (int row = 0; row < m_table->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(reading.firstRows[row].cells.value(column).left(300).simplified());
            if (isUsed)
                item->setBackground(backgroundColor(Tone::Accent));
            else
                item->setForeground(textColor(Tone::Muted));
            m_table->setItem(row, column, item);
        }
    }
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(reading.firstRows[row].line)));
    m_table->resizeColumnsToContents();
}

void ColumnChooser::reset()
{
    m_choice.clear();
    hide();
}

void ColumnChooser::takeChoice(ColumnRole changedRole)
{
    // Two roles cannot share a column, so the other loses it, or in a map of two columns takes the one that is left.
    const int taken = m_columns[changedRole]->currentIndex();
    const bool isMap = m_columns.contains(ColumnRole::OldUrl) && m_table->columnCount() == 2;
    for (const auto& [role, box] : m_columns) {
        if (role != changedRole && taken > 0 && box->currentIndex() == taken)
            box->setCurrentIndex(isMap ? 3 - taken : 0);
    }
    m_choice = shownChoice();
    emit changed();
}

ColumnChoice ColumnChooser::shownChoice() const
{
    ColumnChoice shown;
    for (const auto& [role, box] : m_columns)
        shown[role] = box->currentIndex() > 0 ? QString::number(box->currentIndex()) : QString();
    return shown;
}

} // namespace sitewalk
