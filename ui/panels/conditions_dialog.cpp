#include "panels/conditions_dialog.h"

#include "base/tr.h"
#include "manual/help.h"
#include "tables/conditions.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sitewalk {
namespace {

bool needsValueField(Relation relation)
{
    return relation != Relation::Empty && relation != Relation::Filled;
}

// From the user's locale into the form of exports.
QString storedValue(const Column& column, const QComboBox& field)
{
    if (!field.isEditable())
        return field.currentData().toString();
    QString typed = field.currentText().trimmed();
    if (column.type == ColumnType::Text || column.type == ColumnType::Url)
        return typed;
    bool isNumber = false;
    const double number = QLocale().toDouble(QString(typed).remove('%').trimmed(), &isNumber);
    return isNumber ? QString::number(typed.contains('%') ? number / 100 : number, 'g', 15) : typed;
}

} // namespace

ConditionsDialog::ConditionsDialog(const Report& report, const Conditions& conditions,
                                   const std::optional<QString>& name, QWidget* parent)
    : QDialog(parent), m_report(report), m_list(new QVBoxLayout), m_message(new MessageBar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(name ? Tr::tr("Segment") : Tr::tr("Conditions"));
    setHelp(this, name ? "reports.md#segments" : "reports.md#conditions");
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(
        helpLabel(name ? Tr::tr("A segment is the URLs that meet all of these. Every view and export can keep to it.")
                       : Tr::tr("Show the rows that meet all of these.")));
    if (name) {
        m_name = new QLineEdit(*name);
        m_name->setObjectName("segmentName");
        form->addRow(Tr::tr("Name"), m_name);
    }
    QDialogButtonBox* buttons = okAndCancel(*this);
    QPushButton* another = buttons->addButton(Tr::tr("Another condition"), QDialogButtonBox::ResetRole);
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, [this] {
        addLine({{}, Relation::Contains});
        m_lines.back().column->setFocus();
    });
    form->addRow(m_list);
    form->addRow(m_message);
    form->addRow(buttons);
    for (const Condition& condition : conditions.empty() ? Conditions{{{}, Relation::Contains}} : conditions)
        addLine(condition);
    (m_name ? static_cast<QWidget*>(m_name) : m_lines.front().column)->setFocus();
}

void ConditionsDialog::addLine(const Condition& condition)
{
    const Line line = m_lines.emplace_back(Line{new QWidget, new QComboBox, new QComboBox, new QComboBox});
    for (const Column& column : m_report.columns)
        line.column->addItem(column.heading, column.key);
    line.column->setAccessibleName(Tr::tr("Column"));
    line.relation->setAccessibleName(Tr::tr("Test"));
    line.value->setAccessibleName(Tr::tr("Value"));
    line.value->setObjectName("conditionValue");
    line.relation->setMinimumContentsLength(16);
    line.value->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 30);
    auto* remove = new QPushButton(Tr::tr("Remove"));
    remove->setAutoDefault(false);
    auto* row = new QHBoxLayout(line.widget);
    row->setContentsMargins({});
    for (QWidget* field : QWidgetList{line.column, line.relation, line.value, remove})
        row->addWidget(field);
    m_list->addWidget(line.widget);
    // The buttons were there first, and would keep their place in the tab order.
    QWidget* last = remove;
    for (QPushButton* button : findChild<QDialogButtonBox*>()->findChildren<QPushButton*>())
        setTabOrder(std::exchange(last, button), button);

    line.column->setCurrentIndex(std::max(0, line.column->findData(condition.column)));
    fitToColumn(line);
    connect(line.relation, &QComboBox::currentIndexChanged, this, [line] {
        line.value->setEnabled(needsValueField(static_cast<Relation>(line.relation->currentData().toInt())));
    });
    line.relation->setCurrentIndex(std::max(0, line.relation->findData(raw(condition.relation))));
    line.value->setCurrentIndex(std::max(0, line.value->findData(condition.value)));
    line.value->setEditText(condition.value);
    connect(line.column, &QComboBox::currentIndexChanged, this, [this, line] { fitToColumn(line); });
    connect(remove, &QPushButton::clicked, line.widget, &QWidget::hide);
}

void ConditionsDialog::fitToColumn(const Line& line) const
{
    const Column& column = m_report.columns[line.column->currentIndex()];
    line.relation->clear();
    for (const Relation relation : relationsFor(column))
        line.relation->addItem(enumEntry(relation).label, raw(relation));
    line.value->clear();
    for (const EnumEntry& entry : column.labels ? *column.labels
                                  : column.type == ColumnType::Boolean
                                      ? EnumLabels{{1, "true", Tr::tr("Yes")}, {0, "false", Tr::tr("No")}}
                                      : EnumLabels())
        line.value->addItem(entry.label, entry.key);
    line.value->setEditable(line.value->count() == 0);
    line.value->setInsertPolicy(QComboBox::NoInsert);
    if (QLineEdit* typed = line.value->lineEdit())
        typed->setPlaceholderText(column.type == ColumnType::Time      ? "2026-12-31"
                                  : column.type == ColumnType::Percent ? "50%"
                                                                       : "");
}

void ConditionsDialog::accept()
{
    Conditions conditions;
    for (const Line& line : m_lines) {
        const Column& column = m_report.columns[line.column->currentIndex()];
        const auto relation = static_cast<Relation>(line.relation->currentData().toInt());
        const QString value = needsValueField(relation) ? storedValue(column, *line.value) : QString();
        if (!line.widget->isHidden() && (!needsValueField(relation) || !value.isEmpty()))
            conditions.push_back({column.key, relation, value});
    }
    const QString name = m_name ? m_name->text().trimmed() : QString();
    if (const Status checked =
            m_name && (name.isEmpty() || conditions.empty()) ? Error{Tr::tr("A segment needs a name and a condition.")}
            : m_takenNames.contains(name) ? Error{Tr::tr("There is already a segment “%1”.").arg(name)}
                                          : checkConditions(m_report, conditions);
        !checked) {
        m_message->showMessage({Tone::Bad, checked.error().message});
        return;
    }
    if (m_message->showsNewDoubts(doubtsAboutConditions(m_report, conditions)))
        return;
    emit applied(conditions, name);
    QDialog::accept();
}

} // namespace sitewalk
