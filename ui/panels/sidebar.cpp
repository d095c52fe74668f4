#include "panels/sidebar.h"

#include "base/tr.h"
#include "widgets/icons.h"
#include "widgets/look.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sitewalk {
namespace {

enum SidebarRole { EntryRole = Qt::UserRole, CountRole, CountToneRole, AccentedIconRole };

QString titleOfGroup(SidebarGroup group)
{
    switch (group) {
    case SidebarGroup::Indexing:
        return Tr::tr("Indexing");
    case SidebarGroup::Content:
        return Tr::tr("Content");
    case SidebarGroup::Links:
        return Tr::tr("Links");
    case SidebarGroup::Experience:
        return Tr::tr("Page experience");
    case SidebarGroup::OverTime:
        return Tr::tr("Over time");
    case SidebarGroup::Top:
        break;
    }
    return {};
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100, option.fontMetrics.height() + (index.data(EntryRole).isValid() ? 8 : 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRect room = option.rect.adjusted(8, 0, -6, 0);
        if (!index.data(EntryRole).isValid()) {
            painter->setFont(fontOf(TextSize::Small, QFont::DemiBold));
            painter->setPen(textColor(Tone::Muted));
            painter->drawText(room.adjusted(0, 0, 0, -3), Qt::AlignBottom, index.data().toString().toUpper());
            return;
        }
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, option.rect, colorOf(isCurrent ? Shade::Selection : Shade::Hover), {}, controlRadius);
        if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange))
            paintFocus(*painter, option.rect, controlRadius, textColor(Tone::Accent));
        index.data(isCurrent ? int{AccentedIconRole} : int{Qt::DecorationRole})
            .value<QIcon>()
            .paint(painter, {room.left(), room.center().y() - 7, 16, 16});
        room.setLeft(room.left() + 24);
        if (const QString count = index.data(CountRole).toString(); !count.isEmpty())
            room.setRight(room.right() - 4 -
                          Badge{count, static_cast<Tone>(index.data(CountToneRole).toInt())}.paint(*painter, room,
                                                                                                   Qt::AlignRight));
        painter->setFont(fontOf(TextSize::Normal));
        painter->setPen(isCurrent ? textColor(Tone::Accent) : colorOf(Shade::Text));
        painter->drawText(room, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    }
};

} // namespace

Sidebar::Sidebar(const AuditResults& results, QWidget* parent) : QListWidget(parent), m_results(results)
{
    setAccessibleName(Tr::tr("Views"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new SidebarDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setViewportMargins(8, 6, 8, 0);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(EntryRole).isValid())
            emit chosen(item->data(EntryRole).toInt());
    });
    connect(&results, &AuditResults::changed, this, &Sidebar::showCounts);
}

void Sidebar::addEntry(const SidebarEntry& entry, Counted counted)
{
    if (std::exchange(m_lastGroup, entry.group) != entry.group)
        (new QListWidgetItem(titleOfGroup(entry.group), this))->setFlags({});
    auto* item = new QListWidgetItem(iconNamed(entry.icon, Tone::Muted), entry.title, this);
    item->setData(EntryRole, static_cast<int>(m_entries.size()));
    item->setData(AccentedIconRole, iconNamed(entry.icon, Tone::Accent));
    m_entries.emplace_back(item, std::move(counted));
    // Room for the longest title, with its icon and a count, beside the scroll bar of a low window.
    const int needed = fontMetrics().horizontalAdvance(entry.title) + 84 + verticalScrollBar()->sizeHint().width();
    setFixedWidth(std::max(m_entries.size() > 1 ? width() : 200, needed));
}

void Sidebar::choose(int entry)
{
    setCurrentItem(m_entries[entry].first);
}

void Sidebar::showCounts()
{
    for (const auto& [item, counted] : m_entries) {
        const AuditResults::Problems problems = m_results.problemsOf(counted);
        const int count = problems.errors + problems.warnings;
        item->setData(CountRole, count > 0 ? QLocale().toString(count) : QString());
        item->setData(CountToneRole, raw(problems.errors > 0 ? Tone::Bad : Tone::Caution));
        item->setToolTip(describeProblems(problems));
        item->setData(Qt::AccessibleDescriptionRole, describeProblems(problems));
    }
}

QString describeProblems(const AuditResults::Problems& problems)
{
    QStringList parts;
    if (problems.errors > 0)
        parts << Tr::tr("%Ln error(s)", nullptr, problems.errors);
    if (problems.warnings > 0)
        parts << Tr::tr("%Ln warning(s)", nullptr, problems.warnings);
    return parts.join(", ");
}

} // namespace sitewalk
