#include "panels/structured_data_tab.h"

#include "base/tr.h"
#include "topics/structured_data/item_tree.h"
#include "widgets/fields.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace sitewalk {
namespace {

// Each branch that leads to an error or a warning is open, and the first of them, or the one sought, is in sight.
void fillTree(QTreeWidget& tree, const std::vector<ItemTreeLine>& lines, const QString& sought)
{
    std::vector<QTreeWidgetItem*> path{tree.invisibleRootItem()};
    QTreeWidgetItem* current = nullptr;
    bool isSoughtFound = false;
    for (const ItemTreeLine& line : lines) {
        path.resize(line.depth + 1);
        auto* item = path.emplace_back(new QTreeWidgetItem(path.back(), {line.name, line.value, line.note}));
        for (int column = 0; column < tree.columnCount(); ++column) {
            item->setToolTip(column, plainToolTip(item->text(column)));
            if (line.tone && (column == 2 || line.tone != Tone::Good))
                item->setForeground(column, textColor(*line.tone));
        }
        const bool isProblem = line.tone == Tone::Bad || line.tone == Tone::Caution;
        const bool isSought = (line.tone || line.depth == 0) && line.name == sought && !isSoughtFound;
        for (QTreeWidgetItem* holder = item->parent(); holder && (isProblem || isSought || line.depth == 1);
             holder = holder->parent())
            holder->setExpanded(true);
        current = isSought || (isProblem && !current) ? item : current;
        isSoughtFound = isSoughtFound || isSought;
    }
    if (current)
        tree.scrollToItem(current,
                          current->parent() ? QAbstractItemView::PositionAtCenter : QAbstractItemView::PositionAtTop);
}

} // namespace

StructuredDataTab::StructuredDataTab(Document& document)
    : DetailTab(document), m_tree(new QTreeWidget), m_reason(helpLabel({}))
{
    m_tree->setObjectName("itemTree");
    m_tree->setAccessibleName(Tr::tr("Structured data"));
    m_tree->setHeaderLabels({Tr::tr("Item or property"), Tr::tr("Value"), Tr::tr("Note")});
    m_tree->setUniformRowHeights(true);
    m_tree->setAlternatingRowColors(true);
    m_tree->header()->resizeSection(0, fontMetrics().horizontalAdvance('0') * 32);
    m_tree->header()->resizeSection(1, fontMetrics().horizontalAdvance('0') * 36);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addAction(Tr::tr("Copy c&ell"), this,
                      [this] { QGuiApplication::clipboard()->setText(m_tree->currentIndex().data().toString()); });
    m_reason->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tree);
    layout->addWidget(m_reason);
}

void StructuredDataTab::clear(const QString& reason)
{
    m_tree->clear();
    m_tree->setVisible(reason.isEmpty());
    m_reason->setText(reason);
    m_reason->setVisible(!reason.isEmpty());
}

void StructuredDataTab::load()
{
    read(&loadItemTree, [this](const std::optional<std::vector<ItemTreeLine>>& lines) {
        clear(!lines           ? Tr::tr("The tree is read from the page’s source, which this crawl did not keep.")
              : lines->empty() ? Tr::tr("This page has no structured data.")
                               : QString());
        if (lines)
            fillTree(*m_tree, *lines, finding().value);
    });
}

} // namespace sitewalk
