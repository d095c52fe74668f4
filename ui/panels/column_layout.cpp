#include "panels/column_layout.h"

#include "base/enum_sets.h"
#include "base/tr.h"
#include "widgets/painting.h"

#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTableView>

namespace sitewalk {
namespace {

constexpr int rowsMeasured = 60;
constexpr int longestTextShown = 70;

int headingWidth(const Column& column)
{
    constexpr int sortArrow = 10;
    return QFontMetrics(fontOf(TextSize::Small, QFont::DemiBold)).horizontalAdvance(column.heading) + sortArrow +
           2 * cellPadding + 1;
}

// How a column shares in the width that is left over.
int stretchOfColumn(const Column& column)
{
    if (column.type == ColumnType::Url)
        return 3;
    if (column.type == ColumnType::Percent)
        return 1;
    if (ascii::isOneOf(column.key, {"result", "why", "message", "snippet"})) // Sentences.
        return 12;
    const bool isShort = ascii::isOneOf(
        column.key, {"content_type", "protocol", "encoding", "content_hash", "directive", "bot", "name"});
    return column.type == ColumnType::Text && !isShort ? 2 : 0;
}

} // namespace

ColumnLayout::ColumnLayout(QTableView& table, const std::vector<Column>& columns, const QString& settingsName)
    : QObject(&table),
      m_table(table),
      m_columns(columns),
      m_settingsKey("columns/" + settingsName),
      m_menu(new QMenu(&table)),
      m_draggedWidths(columns.size())
{
    restore();
    QHeaderView* header = table.horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint& at) { m_menu->popup(header->mapToGlobal(at)); });
    connect(m_menu, &QMenu::aboutToShow, this, &ColumnLayout::fillMenu);
    connect(header, &QHeaderView::sectionMoved, this, &ColumnLayout::save);
    connect(header, &QHeaderView::sectionResized, this, [this, header](int column, int, int width) {
        // The last column also changes when another is dragged.
        const bool dragged = header->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton &&
                             header->sectionViewportPosition(column) + width != header->width();
        if (!m_adjusting && dragged && width > 0) {
            m_draggedWidths[column] = width;
            save();
        }
    });
    table.viewport()->installEventFilter(this);
    fillMenu();
}

void ColumnLayout::showForNow(const std::vector<const char*>& keys)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    QHeaderView& header = *m_table.horizontalHeader();
    for (; !m_shownForNow.empty(); m_shownForNow.pop_back()) {
        const auto [column, place] = m_shownForNow.back();
        header.hideSection(column);
        header.moveSection(header.visualIndex(column), place);
    }
    for (int column = 0; column < header.count(); ++column) {
        if (header.isSectionHidden(column) && isAmong(keys, std::string_view(m_columns[column].key))) {
            m_shownForNow.push_back({column, header.visualIndex(column)});
            header.showSection(column);
            header.moveSection(header.visualIndex(column), static_cast<int>(m_shownForNow.size()));
        }
    }
    fitWidths();
}

bool ColumnLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitWidths();
    return false;
}

void ColumnLayout::restore()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    QHeaderView& header = *m_table.horizontalHeader();
    const QStringList saved = QSettings().value(m_settingsKey).toStringList(); // "key width shown", in their order.
    for (int column = 0; column < header.count(); ++column) {
        header.moveSection(header.visualIndex(column), column);
        header.setSectionHidden(column, !m_columns[column].shownAtFirst);
        m_draggedWidths[column] = 0;
    }
    for (int column = 0; column < header.count(); ++column) {
        if (const char* key = m_columns[column].shownAfter) {
            const auto before = std::ranges::find(m_columns, std::string_view(key), &Column::key) - m_columns.begin();
            header.moveSection(header.visualIndex(column), header.visualIndex(static_cast<int>(before)) + 1);
        }
    }
    int place = 0;
    for (const QString& entry : saved) {
        const QStringList parts = entry.split(' ');
        const auto found =
            std::ranges::find_if(m_columns, [&](const Column& column) { return parts[0] == column.key; });
        if (found == m_columns.end() || place == header.count())
            continue;
        const int column = static_cast<int>(found - m_columns.begin());
        header.moveSection(header.visualIndex(column), place++);
        header.setSectionHidden(column, parts.value(2) == "0");
        m_draggedWidths[column] = parts.value(1).toInt();
    }
    fitWidths();
}

void ColumnLayout::save() const
{
    if (m_adjusting)
        return;
    QStringList entries;
    for (int place = 0; place < m_table.horizontalHeader()->count(); ++place) {
        const int column = m_table.horizontalHeader()->logicalIndex(place);
        entries << QString("%1 %2 %3")
                       .arg(m_columns[column].key)
                       .arg(m_draggedWidths[column])
                       .arg(m_table.isColumnHidden(column) ||
                                    std::ranges::count(m_shownForNow, column, &ShownColumn::column) > 0
                                ? 0
                                : 1);
    }
    QSettings().setValue(m_settingsKey, entries);
}

void ColumnLayout::fillMenu()
{
    m_menu->clear();
    const QHeaderView& header = *m_table.horizontalHeader();
    for (int column = 0; column < header.count(); ++column) {
        QAction* action = m_menu->addAction(m_columns[column].heading, this, [this, column](bool shown) {
            m_table.setColumnHidden(column, !shown);
            std::erase_if(m_shownForNow, [column](const ShownColumn& other) { return other.column == column; });
            fitWidths();
            save();
            emit shownColumnsChanged();
        });
        action->setObjectName(m_columns[column].key);
        action->setCheckable(true);
        action->setChecked(!header.isSectionHidden(column));
        action->setEnabled(!action->isChecked() || header.count() - header.hiddenSectionCount() > 1);
    }
    m_menu->addSeparator();
    m_menu->addAction(Tr::tr("Reset columns"), this, [this] {
        QSettings().remove(m_settingsKey);
        restore();
        emit shownColumnsChanged();
    });
}

// Once there are enough rows to go by, the widths stay, so that sorting and a running crawl do not move them.
// Only a column that was empty is measured again, and one of labels, which may grow: a label is of no use when cut.
void ColumnLayout::measureRows()
{
    const QAbstractItemModel& model = *m_table.model();
    const int rows = std::min(model.rowCount(), rowsMeasured);
    if (rows == 0)
        return;
    if (rows > m_measuredRows)
        m_contentWidths.assign(m_columns.size(), std::nullopt);
    m_measuredRows = std::max(m_measuredRows, rows);
    const QFontMetrics metrics = m_table.fontMetrics();
    for (int column = 0; column < model.columnCount(); ++column) {
        if ((m_contentWidths[column] > 0 && !m_columns[column].labels) || m_table.isColumnHidden(column) ||
            !(m_columns[column].isTextual() || m_columns[column].labels))
            continue;
        QString longest;
        for (int row = 0; row < rows; ++row)
            longest = std::max(longest, model.index(row, column).data().toString(),
                               [](const QString& a, const QString& b) { return a.size() < b.size(); });
        const int width =
            longest.isEmpty() ? 0 : metrics.horizontalAdvance(longest.left(longestTextShown)) + metrics.height();
        m_contentWidths[column] = std::max(m_contentWidths[column].value_or(0), width);
    }
    fitWidths();
}

void ColumnLayout::fitWidths()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    std::vector<int> widths(m_columns.size());
    std::vector<int> flexible;
    int spare = m_table.viewport()->width();
    int shares = 0;
    // A column without any text gets little.
    const auto stretchOf = [this](int column) {
        const bool isEmpty = !m_contentWidths.empty() && m_contentWidths[column] == 0;
        return isEmpty ? 1 : 4 * stretchOfColumn(m_columns[column]);
    };
    for (int column = 0; std::cmp_less(column, widths.size()); ++column) {
        if (m_table.isColumnHidden(column))
            continue;
        widths[column] = m_draggedWidths[column] > 0 ? m_draggedWidths[column] : wantedWidth(column);
        spare -= widths[column];
        if (m_draggedWidths[column] == 0 && stretchOfColumn(m_columns[column]) > 0) {
            flexible.push_back(column);
            shares += stretchOf(column);
        }
    }
    // The widest texts give way first, as long as they stay worth reading. Then the table scrolls.
    const int digit = m_table.fontMetrics().horizontalAdvance('0');
    const auto excess = [&](int column) {
        return widths[column] -
               std::max(headingWidth(m_columns[column]), digit * (column == flexible.front() ? 24 : 16));
    };
    while (spare < 0 && !flexible.empty()) {
        const int widest = std::ranges::max(flexible, {}, excess);
        const int given = std::min({digit, -spare, excess(widest)});
        if (given <= 0)
            break;
        widths[widest] -= given;
        spare += given;
    }
    for (const int column : flexible)
        widths[column] += std::max(spare, 0) * stretchOf(column) / shares;
    for (int column = 0; std::cmp_less(column, widths.size()); ++column) {
        if (!m_table.isColumnHidden(column))
            m_table.setColumnWidth(column, widths[column]);
    }
}

int ColumnLayout::wantedWidth(int column) const
{
    const std::optional<int> measured = m_contentWidths.empty() ? std::nullopt : m_contentWidths[column];
    const Column& declared = m_columns[column];
    // Later rows may hold another label than the first ones.
    const int content =
        !measured ? naturalWidth(declared)
        : declared.labels && *measured > 0
            ? std::max(*measured, std::min(naturalWidth(declared), m_table.fontMetrics().horizontalAdvance('0') * 11))
            : *measured;
    return std::max(content + 2 * cellPadding, headingWidth(declared));
}

int ColumnLayout::naturalWidth(const Column& column) const
{
    const QFontMetrics metrics = m_table.fontMetrics();
    int content = 0;
    if (column.width > 0) {
        content = metrics.horizontalAdvance('0') * column.width;
    } else if (column.labels) {
        for (const EnumEntry& entry : *column.labels)
            content = std::clamp(metrics.horizontalAdvance(entry.label) + 10, content,
                                 std::max(content, metrics.horizontalAdvance('0') * 18));
    } else if (column.limit || column.type == ColumnType::Percent) {
        content = metrics.horizontalAdvance('0') * 10;
    } else if (column.type == ColumnType::Decimal || column.type == ColumnType::Code) {
        content = metrics.horizontalAdvance('0') * 6;
    } else if (column.type == ColumnType::Url) {
        content = metrics.horizontalAdvance('0') * (&column == m_columns.data() ? 28 : 20);
    } else if (column.type == ColumnType::Text || column.type == ColumnType::Time) {
        content = metrics.horizontalAdvance('0') * (column.key == std::string_view("name") ? 24
                                                    : column.type == ColumnType::Time      ? 17
                                                                                           : 14);
    }
    return content;
}

} // namespace sitewalk
