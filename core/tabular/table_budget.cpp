#include "tabular/table_budget.h"

#include "base/tr.h"

#include <QLocale>

namespace sitewalk {

bool TableBudget::addCell(SheetRow& row, qsizetype column, const QString& text)
{
    if (text.isEmpty())
        return true;
    m_characters += text.size();
    if (!spendCells(std::max<qsizetype>(0, column + 1 - row.cells.size())))
        return false;
    while (row.cells.size() <= column)
        row.cells.emplace_back();
    row.cells[column] = text;
    return true;
}

bool TableBudget::addRow(std::vector<SheetRow>& rows, SheetRow row)
{
    if (!row.cells.isEmpty()) {
        ++m_rows;
        row.cells.squeeze();
        rows.push_back(std::move(row));
    }
    return !isSpent();
}

bool TableBudget::spendCells(qsizetype cells)
{
    m_cells += cells;
    return !isSpent();
}

bool TableBudget::isSpent() const
{
    return m_rows > mostRows || m_cells > mostCells || m_characters > largestUnpackedTable || m_cancel.requested();
}

Status TableBudget::status(const QString& fileName) const
{
    if (m_cancel.requested())
        return Cancel::error();
    if (m_characters > largestUnpackedTable)
        return Error{
            Tr::tr("%1 unpacks to more than %2 MB.").arg(fileName, QString::number(largestUnpackedTable >> 20))};
    if (isSpent())
        return Error{
            Tr::tr("%1 has more than %2 rows or %3 cells. Delete the columns that are not needed, or split it.")
                .arg(fileName, QLocale().toString(mostRows), QLocale().toString(mostCells))};
    return {};
}

} // namespace sitewalk
