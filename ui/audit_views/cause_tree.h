#pragma once

#include "models/audit_results.h"
#include "widgets/painting.h"

#include <QTreeWidget>

#include <variant>

namespace sitewalk {

struct FixedCause {
    ListedCause cause;
};

// What a line of Fix first stands for. A check stands for itself if it has passed.
using AuditItem = std::variant<ListedCause, FixedCause, IgnoredGroup, const Check*>;

const Check& checkOf(const AuditItem& item);
ListLine lineOf(const AuditItem& item, bool isUnderCheck = false);

// Checks and their causes, in the order given. A check with one cause is a single line.
class CauseTree : public QTreeWidget {
    Q_OBJECT
public:
    CauseTree();

    // The lines that were open or selected stay so. If all of the latter are gone, the one in their place is selected.
    void setItems(std::vector<AuditItem> items, const std::map<const Check*, PageCount>& pagesOfChecks,
                  const QString& whenEmpty);
    // A check's own line stands for all of its causes.
    std::vector<AuditItem> chosenItems() const;
    // In place of the selection, unless there is none such.
    bool choose(const std::function<bool(const AuditItem&)>& isWanted);
    // The same for several. A check's line is taken if all of its causes are wanted.
    void chooseAll(const std::function<bool(const AuditItem&)>& isWanted);
    // For when the user acts on the line that was selected for them.
    void keepChoice() { m_isChoiceTheUsers = true; }
    const ListLine& lineAt(const QModelIndex& index) const;

signals:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Node {
        ListLine line;
        std::vector<std::size_t> items;
        QString identity;
        QTreeWidgetItem* row;
    };

    QTreeWidgetItem* addNode(QTreeWidgetItem* parent, ListLine line, std::vector<std::size_t> items,
                             const QString& identity);
    void addCheck(const std::vector<std::size_t>& items, const std::map<const Check*, PageCount>& pagesOfChecks);

    std::vector<AuditItem> m_items;
    std::vector<Node> m_nodes;
    QString m_whenEmpty;
    bool m_isChoiceTheUsers = false; // Until it is, the first line is selected, whichever that becomes.
};

} // namespace sitewalk
