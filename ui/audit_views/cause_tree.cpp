#include "audit_views/cause_tree.h"

#include "audit_views/cause_lines.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "widgets/icons.h"
#include "widgets/look.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace sitewalk {
namespace {

class CauseDelegate : public QStyledItemDelegate {
public:
    explicit CauseDelegate(CauseTree& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 15};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, option.rect, {}, fillColor(Tone::Accent), 3);
        m_tree.lineAt(index).paint(*painter, option.rect.adjusted(4, 0, -cellPadding, 0));
    }

private:
    const CauseTree& m_tree;
};

const ListedCause* causeIn(const AuditItem& item)
{
    const auto* fixed = std::get_if<FixedCause>(&item);
    return fixed ? &fixed->cause : std::get_if<ListedCause>(&item);
}

// It outlasts an analysis, which numbers the causes anew.
QString identityOfItem(const AuditItem& item)
{
    if (const ListedCause* cause = causeIn(item))
        return identityOf(cause->line);
    const auto* ignored = std::get_if<IgnoredGroup>(&item);
    return checkOf(item).id + (ignored ? ' ' + QString::number(ignored->rules.front()) : QString());
}

} // namespace

const Check& checkOf(const AuditItem& item)
{
    if (const ListedCause* cause = causeIn(item))
        return *cause->line.check;
    const auto* ignored = std::get_if<IgnoredGroup>(&item);
    return ignored ? *ignored->check : *std::get<const Check*>(item);
}

ListLine lineOf(const AuditItem& item, bool isUnderCheck)
{
    if (const auto* cause = std::get_if<ListedCause>(&item))
        return lineOfCause(*cause, isUnderCheck);
    const Check& check = checkOf(item);
    if (const auto* fixed = std::get_if<FixedCause>(&item)) {
        ListLine line = lineOfCause(fixed->cause, isUnderCheck);
        line.icon = isUnderCheck ? QIcon() : iconNamed("check-circle-fill", Tone::Good);
        line.badges = {{Tr::tr("Fixed"), Tone::Good}};
        return line;
    }
    if (const auto* ignored = std::get_if<IgnoredGroup>(&item)) {
        const QString where = ignored->subjects.isEmpty() ? Tr::tr("Everywhere") : ignored->subjects.front();
        return isUnderCheck ? ListLine{.title = where, .detail = ignored->reason}
                            : ListLine{iconNamed("eye-slash", Tone::Muted), check.texts.title, {}, where, {}, true};
    }
    return {.icon = iconNamed("check-circle", Tone::Good), .title = check.texts.title, .figure = topicOf(check).title};
}

CauseTree::CauseTree()
{
    setObjectName("causeTree");
    setAccessibleName(reports::causes().title);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setIndentation(22);
    setItemDelegate(new CauseDelegate(*this));
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_isChoiceTheUsers = true;
        emit choiceChanged();
    });
    connect(this, &QTreeWidget::itemPressed, this, [this] { m_isChoiceTheUsers = true; });
}

void CauseTree::setItems(std::vector<AuditItem> items, const std::map<const Check*, PageCount>& pagesOfChecks,
                         const QString& whenEmpty)
{
    QSignalBlocker blocker(this);
    QSet<QString> selected;
    QSet<QString> expanded;
    std::optional<std::size_t> formerPlace;
    for (std::size_t place = 0; place < m_nodes.size(); ++place) {
        const Node& node = m_nodes[place];
        if (node.row->isExpanded())
            expanded << node.identity;
        if (node.row->isSelected() && m_isChoiceTheUsers) {
            selected << node.identity;
            formerPlace = formerPlace.value_or(place);
        }
    }
    m_isChoiceTheUsers = formerPlace.has_value();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_nodes.clear();
    m_items = std::move(items);
    m_whenEmpty = whenEmpty;

    std::vector<std::vector<std::size_t>> byCheck;
    std::map<const Check*, std::size_t> places;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const auto [place, isNew] = places.try_emplace(&checkOf(m_items[index]), byCheck.size());
        (isNew ? byCheck.emplace_back() : byCheck[place->second]).push_back(index);
    }
    for (const auto& ofCheck : byCheck)
        addCheck(ofCheck, pagesOfChecks);

    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    for (const Node& node : m_nodes) {
        node.row->setExpanded(expanded.contains(node.identity));
        if (selected.contains(node.identity))
            setCurrentItem(node.row, 0, QItemSelectionModel::Select);
    }
    if (selectedItems().isEmpty() && !m_nodes.empty()) {
        QTreeWidgetItem* row = m_nodes[std::min(formerPlace.value_or(0), m_nodes.size() - 1)].row;
        setCurrentItem(row->childCount() > 0 ? row->child(0) : row);
    }
    blocker.unblock();
    emit choiceChanged();
}

void CauseTree::addCheck(const std::vector<std::size_t>& items, const std::map<const Check*, PageCount>& pagesOfChecks)
{
    const AuditItem& first = m_items[items.front()];
    if (items.size() == 1) {
        addNode(invisibleRootItem(), lineOf(first), items, identityOfItem(first));
        return;
    }
    ListLine line{.icon = lineOf(first).icon,
                  .title = checkOf(first).texts.title,
                  .detail = Tr::tr("%Ln cause(s)", nullptr, static_cast<int>(items.size())),
                  .isTitleBold = true};
    if (const auto pages = pagesOfChecks.find(&checkOf(first)); pages != pagesOfChecks.end())
        line.figure = pages->second.isEstimate ? Tr::tr("about %Ln page(s)", nullptr, pages->second.pages)
                                               : Tr::tr("%Ln page(s)", nullptr, pages->second.pages);
    for (const std::size_t item : items) {
        if (const auto* cause = std::get_if<ListedCause>(&m_items[item]); cause && cause->isNew)
            line.badges = {lineOfCause(*cause).badges.front()};
    }
    QTreeWidgetItem* parent = addNode(invisibleRootItem(), line, items, checkOf(first).id);
    for (const std::size_t item : items)
        addNode(parent, lineOf(m_items[item], true), {item}, identityOfItem(m_items[item]));
}

QTreeWidgetItem* CauseTree::addNode(QTreeWidgetItem* parent, ListLine line, std::vector<std::size_t> items,
                                    const QString& identity)
{
    auto* row = new QTreeWidgetItem(parent, {line.spoken()});
    row->setData(0, Qt::UserRole, qulonglong{m_nodes.size()});
    row->setToolTip(0, plainToolTip(line.spoken()));
    m_nodes.push_back({std::move(line), std::move(items), identity, row});
    return row;
}

std::vector<AuditItem> CauseTree::chosenItems() const
{
    std::set<std::size_t> indexes;
    for (const Node& node : m_nodes) {
        if (node.row->isSelected())
            indexes.insert(node.items.begin(), node.items.end());
    }
    std::vector<AuditItem> chosen;
    std::ranges::transform(indexes, std::back_inserter(chosen), [this](std::size_t index) { return m_items[index]; });
    return chosen;
}

bool CauseTree::choose(const std::function<bool(const AuditItem&)>& isWanted)
{
    const auto node = std::ranges::find_if(
        m_nodes, [&](const Node& one) { return one.items.size() == 1 && isWanted(m_items[one.items.front()]); });
    if (node == m_nodes.end())
        return false;
    setCurrentItem(node->row, 0, QItemSelectionModel::ClearAndSelect);
    keepChoice();
    return true;
}

void CauseTree::chooseAll(const std::function<bool(const AuditItem&)>& isWanted)
{
    QItemSelectionModel::SelectionFlags command = QItemSelectionModel::ClearAndSelect;
    const QTreeWidgetItem* chosen = nullptr;
    for (const Node& node : m_nodes) {
        const bool isUnderChosen = chosen && node.row->parent() == chosen;
        if (isUnderChosen ||
            !std::ranges::all_of(node.items, [&](std::size_t item) { return isWanted(m_items[item]); }))
            continue;
        setCurrentItem(node.row, 0, std::exchange(command, QItemSelectionModel::Select));
        chosen = node.row;
    }
    keepChoice();
}

const ListLine& CauseTree::lineAt(const QModelIndex& index) const
{
    return m_nodes[index.data(Qt::UserRole).toULongLong()].line;
}

void CauseTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_nodes.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(textColor(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

void CauseTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (selectionModel()->isSelected(index))
        painter->fillRect(option.rect, colorOf(Shade::Selection));
    QTreeWidget::drawRow(painter, option, index);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), backgroundColor(Tone::Muted));
}

} // namespace sitewalk
