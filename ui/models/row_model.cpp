#include "models/row_model.h"

#include "base/ascii.h"
#include "export/row_writer.h"
#include "model/measurement.h"
#include "tables/cell_filter.h"
#include "url/typed_address.h"
#include "widgets/data_table.h"
#include "widgets/look.h"

namespace sitewalk {
namespace {

std::optional<Tone> toneOfCell(const Column& column, const Cell& cell)
{
    const auto* number = std::get_if<qint64>(&cell);
    const std::string_view key = column.key;
    if (column.bands && cell != Cell())
        return column.bands->toneOf(numberInCell(cell));
    if (!number)
        return std::nullopt;
    if (const EnumEntry* entry = column.type == ColumnType::Enum ? findEntry(*column.labels, *number) : nullptr)
        return entry->tone;
    if (key.ends_with("status"))
        return *number >= 400 ? Tone::Bad : *number >= 300 ? Tone::Caution : Tone::Good;
    if (key == "allowed")
        return *number != 0 ? Tone::Good : Tone::Bad;
    return key == "loop" && *number != 0 ? std::optional(Tone::Bad) : std::nullopt;
}

// A table with a badge in every cell would stress nothing.
bool showsAsBadge(const Column& column)
{
    return column.type == ColumnType::Code || ascii::isOneOf(column.key, {"severity", "verdict", "change", "state"});
}

bool isQuantity(const Column& column)
{
    return column.type == ColumnType::Integer || column.type == ColumnType::Decimal ||
           column.type == ColumnType::Percent;
}

} // namespace

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int RowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const Row* row = index.isValid() ? rowAt(index.row()) : nullptr;
    if (!row || row->cells.empty())
        return index.isValid() && role == Qt::DisplayRole && index.column() == 0 ? "…" : QVariant();
    const Column& column = m_columns[index.column()];
    const Cell& cell = row->cells[index.column()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return displayText(column, cell);
    case Qt::ToolTipRole:
        return plainToolTip(displayText(column, cell));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ForegroundRole:
        if (const auto tone = toneOfCell(column, cell))
            return textColor(*tone);
        return column.type == ColumnType::Integer && cell == Cell(qint64{0}) ? textColor(Tone::Muted) : QVariant();
    case DataTable::badgeRole:
        return toneOfCell(column, cell) && showsAsBadge(column) ? QVariant(raw(*toneOfCell(column, cell))) : QVariant();
    case DataTable::barRole:
        return column.type == ColumnType::Percent && std::holds_alternative<double>(cell) ? std::get<double>(cell)
                                                                                          : QVariant();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return ((isQuantity(m_columns[section]) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? m_columns[section].heading : QVariant();
}

void RowModel::replaceRows(int newCount, const std::function<void()>& swapRows)
{
    if (newCount < m_rowCount) {
        beginRemoveRows({}, newCount, m_rowCount - 1);
        m_rowCount = newCount;
        endRemoveRows();
    }
    swapRows();
    if (newCount > m_rowCount) {
        beginInsertRows({}, m_rowCount, newCount - 1);
        m_rowCount = newCount;
        endInsertRows();
    }
}

void RowModel::announceRows(int first, int last)
{
    last = std::min(last, rowCount() - 1);
    if (first <= last)
        emit dataChanged(index(first, 0), index(last, columnCount() - 1));
}

QString rowsAsText(const std::vector<Column>& columns, const std::vector<std::size_t>& chosen,
                   const std::vector<Row>& rows)
{
    QStringList lines;
    const auto addLine = [&](auto textOf) {
        QStringList fields;
        for (const std::size_t column : chosen) {
            QString field = defusedForSpreadsheets(textOf(column).simplified());
            fields << (field.startsWith('"') ? '"' + field.replace('"', "\"\"") + '"' : field);
        }
        lines << fields.join('\t');
    };
    if (rows.size() > 1)
        addLine([&](std::size_t column) { return columns[column].heading; });
    for (const Row& row : rows) {
        if (!row.cells.empty())
            addLine([&](std::size_t column) { return displayText(columns[column], row.cells[column]); });
    }
    return lines.join('\n');
}

} // namespace sitewalk
