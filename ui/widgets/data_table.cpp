#include "widgets/data_table.h"

#include "widgets/look.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sitewalk {
namespace {

// A header that knows the selection asks every row whether its column is selected, on each repaint.
class SelectionBlindHeader : public QHeaderView {
public:
    explicit SelectionBlindHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    void setSelectionModel(QItemSelectionModel* shared) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(shared->model(), this));
    }
};

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (const QVariant share = index.data(DataTable::barRole); share.isValid()) {
            QRect bar = option.rect.adjusted(2, 3, -2, -3);
            bar.setWidth(std::max(2, static_cast<int>(bar.width() * std::min(share.toDouble(), 1.0))));
            QColor color = textColor(share.toDouble() > 1 ? Tone::Caution : Tone::Accent);
            color.setAlphaF(0.35F);
            painter->fillRect(bar, color);
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight)) // Or a number runs into the next column's text.
            option->text += QChar(0x2007);
        if (option->text.startsWith("http")) // The end of an address tells the most.
            option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

DataTable::DataTable(QWidget* parent) : QTableView(parent)
{
    auto* header = new SelectionBlindHeader(this);
    setHorizontalHeader(header);
    header->setSectionsClickable(true);
    header->setSectionsMovable(true);
    header->setStretchLastSection(true);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setGridStyle(Qt::DotLine);
    setWordWrap(false);
    setTabKeyNavigation(false);
}

void DataTable::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

std::vector<std::pair<int, int>> DataTable::selectedRanges() const
{
    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.emplace_back(range.top(), range.bottom());
    // With moved columns, one stretch of rows comes as several ranges.
    std::ranges::sort(ranges);
    std::vector<std::pair<int, int>> merged;
    for (const auto& range : ranges) {
        if (!merged.empty() && range.first <= merged.back().second + 1)
            merged.back().second = std::max(merged.back().second, range.second);
        else
            merged.push_back(range);
    }
    return merged;
}

std::vector<std::size_t> DataTable::shownColumns() const
{
    std::vector<std::size_t> columns;
    for (int place = 0; place < horizontalHeader()->count(); ++place) {
        if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column))
            columns.push_back(column);
    }
    return columns;
}

void DataTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(textColor(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace sitewalk
