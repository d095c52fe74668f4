#include "manual/manual_side.h"

#include "base/tr.h"
#include "manual/manual_contents.h"
#include "manual/manual_search.h"
#include "widgets/fields.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace sitewalk {
namespace {

enum ManualRole { LinkRole = Qt::UserRole, ExcerptRole, MarkedRole };

// A line of the contents, a chapter's title, or a result with its excerpt.
class ManualLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int excerpt = index.data(ExcerptRole).isValid() ? excerptHeight() + 4 : 0;
        return {100, option.fontMetrics.height() + excerpt + (index.data(LinkRole).isValid() ? 8 : 16)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRect room = option.rect.adjusted(4, 4, -4, -4);
        const auto drawLine = [&](const QString& text, Qt::Alignment side) {
            painter->drawText(room, side, painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        if (!index.data(LinkRole).isValid()) {
            painter->setFont(fontOf(TextSize::Small, QFont::DemiBold));
            painter->setPen(textColor(Tone::Muted));
            drawLine(index.data().toString().toUpper(), Qt::AlignBottom);
            return;
        }
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const bool isResult = index.data(ExcerptRole).isValid();
        if (isCurrent)
            paintBox(*painter, option.rect, colorOf(Shade::Selection), {}, isResult ? controlRadius : 0);
        if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange))
            paintFocus(*painter, option.rect, controlRadius, textColor(Tone::Accent));
        painter->setFont(fontOf(TextSize::Normal));
        painter->setPen(isCurrent || isResult ? textColor(Tone::Accent) : colorOf(Shade::Text));
        drawLine(index.data().toString(), Qt::AlignTop);
        if (!isResult)
            return;
        room.setTop(room.top() + option.fontMetrics.height() + 2);
        room.setHeight(excerptHeight());
        painter->setFont(fontOf(TextSize::Small));
        painter->setPen(textColor(Tone::Muted));
        painter->drawText(room, Qt::TextWordWrap, index.data(ExcerptRole).toString());
    }

private:
    static int excerptHeight() { return 2 * QFontMetrics(fontOf(TextSize::Small)).lineSpacing(); }
};

void setManualLine(QTreeWidgetItem* item, const QString& title, const ManualPlace& place)
{
    item->setText(0, title);
    item->setToolTip(0, plainToolTip(title));
    item->setData(0, LinkRole, place.link());
}

} // namespace

ManualSide::ManualSide()
    : m_field(new QLineEdit),
      m_contents(new QTreeWidget),
      m_results(new QListWidget),
      m_nothing(helpLabel(Tr::tr("Nothing matches. The manual is in English.")))
{
    m_field->setObjectName("manualSearch");
    m_field->setPlaceholderText(Tr::tr("Search the manual"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_field->setMaxLength(200);
    m_field->installEventFilter(this);
    addLeadingIcon(m_field, "search");
    m_contents->setObjectName("manualContents");
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setIndentation(16);
    m_results->setObjectName("manualResults");
    m_results->setAccessibleName(Tr::tr("Results"));
    m_nothing->setObjectName("manualNoResults");
    m_nothing->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_field);
    for (QAbstractItemView* list : std::initializer_list<QAbstractItemView*>{m_contents, m_results}) {
        list->setFrameShape(QFrame::NoFrame);
        list->setItemDelegate(new ManualLineDelegate(list));
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        column->addWidget(list, 1);
    }
    column->addWidget(m_nothing, 1);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    fillContents();
    search();

    connect(m_field, &QLineEdit::textChanged, this, &ManualSide::search);
    const auto chooseLine = [this](const QTreeWidgetItem* item) {
        if (item && item->data(0, LinkRole).isValid())
            emit chosen(ManualPlace::ofLink(item->data(0, LinkRole).toString()), {});
    };
    const auto chooseResult = [this](const QListWidgetItem* item) {
        if (item)
            emit chosen(ManualPlace::ofLink(item->data(LinkRole).toString()), item->data(MarkedRole).toStringList());
    };
    // A click on the current line leads back to it after scrolling.
    connect(m_contents, &QTreeWidget::itemClicked, this, chooseLine);
    connect(m_contents, &QTreeWidget::itemActivated, this, chooseLine);
    connect(m_results, &QListWidget::itemClicked, this, chooseResult);
    connect(m_results, &QListWidget::itemActivated, this, chooseResult);
    connect(m_field, &QLineEdit::returnPressed, this, [this, chooseResult] { chooseResult(m_results->currentItem()); });
}

void ManualSide::select(const ManualPlace& place)
{
    // A lower heading stands under the last one before it that the contents list.
    ManualPlace listed{place.page};
    const std::vector<ManualSection>& sections = findManualPage(place.page)->sections;
    const auto wanted = std::ranges::find(sections, place.anchor, &ManualSection::anchor);
    for (auto section = sections.begin(); wanted != sections.end() && section <= wanted; ++section) {
        if (section->level == 2)
            listed.anchor = section->anchor;
    }
    for (QTreeWidgetItemIterator item(m_contents); *item; ++item) {
        const QString link = (*item)->data(0, LinkRole).toString();
        (*item)->setExpanded(link == place.page);
        if (link == listed.link())
            m_contents->setCurrentItem(*item);
    }
    m_contents->scrollToItem(m_contents->currentItem());
}

void ManualSide::focusSearch()
{
    m_field->setFocus();
    m_field->selectAll();
}

bool ManualSide::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape && !m_field->text().isEmpty())
        m_field->clear();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_results, event);
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

void ManualSide::fillContents()
{
    for (const ManualChapter& chapter : manualContents()) {
        if (!chapter.title.isEmpty())
            (new QTreeWidgetItem(m_contents, {chapter.title}))->setFlags({});
        for (const ManualPage* page : chapter.pages) {
            auto* item = new QTreeWidgetItem(m_contents);
            setManualLine(item, page->title(), {page->path});
            for (const ManualSection& section : page->sections) {
                if (section.level == 2)
                    setManualLine(new QTreeWidgetItem(item), section.heading, {page->path, section.anchor});
            }
        }
    }
}

void ManualSide::search()
{
    const QStringList words = m_field->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_results->clear();
    for (const ManualHit& hit : searchManual(words)) {
        auto* item = new QListWidgetItem(hit.title, m_results);
        item->setToolTip(plainToolTip(hit.title));
        item->setData(LinkRole, hit.place.link());
        item->setData(ExcerptRole, hit.excerpt);
        item->setData(MarkedRole, hit.marked);
        item->setData(Qt::AccessibleDescriptionRole, hit.excerpt);
    }
    m_results->setCurrentRow(0);
    m_contents->setVisible(words.isEmpty());
    m_results->setVisible(m_results->count() > 0);
    m_nothing->setVisible(!words.isEmpty() && m_results->count() == 0);
    if (words.isEmpty())
        emit searchEnded();
}

} // namespace sitewalk
