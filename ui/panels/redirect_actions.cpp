#include "panels/redirect_actions.h"

#include "base/tr.h"
#include "manual/help.h"
#include "models/document.h"
#include "panels/report_panel.h"
#include "url/typed_address.h"
#include "widgets/data_table.h"
#include "widgets/fields.h"
#include "workflow/decisions.h"

#include <QAction>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace sitewalk {
namespace {

QString redirectSourceOf(const Report& report, const Row& row)
{
    return report.cell<QString>(row, report.columnIndex(u"source") ? u"source" : u"url");
}

// Rows to which the decision does not apply are passed over, so that a whole table can be selected.
std::vector<RedirectChoice> choicesForRows(const Report& report, const std::vector<Row>& rows,
                                           std::optional<RedirectDecision> decision)
{
    std::vector<RedirectChoice> choices;
    for (const Row& row : rows) {
        const auto suggested = report.cell<QString>(row, u"suggested");
        const auto before = report.cell<qint64>(row, u"decision");
        const bool wouldLoseEdit = rows.size() > 1 && before == raw(RedirectDecision::Edited);
        if (!decision ? before != 0 : !suggested.isEmpty() && !wouldLoseEdit)
            choices.push_back({redirectSourceOf(report, row), decision, suggested});
    }
    return choices;
}

QString describeRedirectChoices(const std::vector<RedirectChoice>& choices)
{
    const int count = static_cast<int>(choices.size());
    const auto decision = choices.front().decision;
    if (!decision)
        return Tr::tr("%Ln decision(s) undone.", nullptr, count);
    return decision == RedirectDecision::Rejected
               ? Tr::tr("%Ln suggestion(s) rejected.", nullptr, count)
               : Tr::tr("%Ln redirect(s) accepted for the redirect map.", nullptr, count);
}

// It closes with OK only once the project has found the target valid.
class RedirectTargetDialog : public QDialog {
public:
    RedirectTargetDialog(Document& document, const QString& source, const QString& target, QWidget* parent)
        : QDialog(parent),
          m_document(document),
          m_source(source),
          m_message(new MessageBar),
          m_target(new QLineEdit(target))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Edit the redirect"));
        setHelp(this, "history.md#deciding-on-a-suggestion");
        QLabel* from = plainLabel(readableUrl(source));
        from->setMinimumWidth(1); // A long URL must not widen the dialog.
        m_message->setObjectName("redirectFault");
        m_target->setObjectName("redirectTarget");
        m_target->setAccessibleName(Tr::tr("Redirect to"));
        m_target->setPlaceholderText(Tr::tr("A URL, or a path such as /new-page"));
        m_target->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 64);
        m_target->selectAll();
        auto* form = new QFormLayout(this);
        form->addRow(m_message);
        form->addRow(Tr::tr("Old URL"), from);
        form->addRow(m_target->accessibleName(), m_target);
        form->addRow(okAndCancel(*this));
        m_target->setFocus();
    }

    RedirectChoice choice() const { return {m_source, RedirectDecision::Edited, m_target->text()}; }

    void accept() override
    {
        if (!m_document.reader())
            return;
        m_document.reader()->read(
            ProjectReader::Lane::Rows, this,
            [crawl = m_document.shownCrawlId(), wanted = choice()](Database& project) -> Result<QStringList> {
                const auto checked = checkRedirectChoices(project, crawl, {wanted});
                return checked ? Result<QStringList>(doubtsAboutTargets(project, crawl, *checked)) : checked.error();
            },
            [this](const Result<QStringList>& doubts) {
                if (!doubts)
                    m_message->showMessage({Tone::Bad, doubts.error().message});
                else if (isVisible() && !m_message->showsNewDoubts(*doubts))
                    QDialog::accept();
            });
    }

private:
    Document& m_document;
    QString m_source;
    MessageBar* m_message;
    QLineEdit* m_target;
};

} // namespace

RedirectActions::RedirectActions(Document& document, ReportPanel& panel)
    : QObject(&panel), m_document(document), m_panel(panel)
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, const auto& run) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, run);
        m_actions << action;
    };
    add("acceptRedirect", Tr::tr("Accept the suggestion"), Qt::Key_Plus,
        [this] { decideOnSelection(RedirectDecision::Accepted); });
    add("editRedirect", Tr::tr("Edit the target…"), Qt::Key_F2, [this] { editCurrentRow(); });
    add("rejectRedirect", Tr::tr("Reject the suggestion"), Qt::Key_Minus,
        [this] { decideOnSelection(RedirectDecision::Rejected); });
    add("undoRedirect", Tr::tr("Undo the decision"), Qt::Key_Backspace, [this] { decideOnSelection(std::nullopt); });
    const auto offer = [this] {
        for (QAction* action : std::as_const(m_actions))
            action->setEnabled(m_panel.table().selectionModel()->hasSelection());
    };
    connect(&panel, &ReportPanel::selectionChanged, this, offer);
    connect(&panel, &ReportPanel::currentCellRead, this, offer);
}

void RedirectActions::decideOnSelection(std::optional<RedirectDecision> decision)
{
    const auto* model = qobject_cast<const ReportModel*>(m_panel.table().model());
    if (!model || !m_document.reader())
        return;
    std::vector<RowKey> keys;
    for (const auto& [first, last] : m_panel.table().selectedRanges())
        keys.insert(keys.end(), model->keys().begin() + first, model->keys().begin() + last + 1);
    // The model holds only the rows in sight.
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [report = &m_panel.report(), query = model->query(), keys, decision](Database& project) {
            return choicesForRows(*report, report->open(project, *report, query)->rows(keys), decision);
        },
        [this, decision, asked = m_document.path()](const std::vector<RedirectChoice>& choices) {
            if (asked != m_document.path())
                return;
            if (!choices.empty())
                save(choices);
            else
                m_document.messages().post(
                    {Tone::Caution,
                     decision ? Tr::tr("No selected row has an open suggestion. Edit a row to give it a target.")
                              : Tr::tr("No selected row has a decision to undo.")});
        });
}

void RedirectActions::editCurrentRow()
{
    const Row* row = m_panel.currentRow();
    if (!row)
        return;
    const Report& report = m_panel.report();
    QString target;
    for (const QStringView key : {u"decided_target", u"suggested", u"expected"}) {
        if (target.isEmpty() && report.columnIndex(key))
            target = report.cell<QString>(*row, key);
    }
    auto* dialog = new RedirectTargetDialog(m_document, redirectSourceOf(report, *row), target, &m_panel);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { save({dialog->choice()}); });
    dialog->open();
}

void RedirectActions::save(const std::vector<RedirectChoice>& choices)
{
    const auto written =
        m_document.tasks().enqueue(m_document.project(), decideRedirects(m_document.shownCrawlId(), choices));
    inBackground(
        this, [written] { return written.get(); },
        [this, success = describeRedirectChoices(choices)](const Status& status) {
            // A failure has been posted already.
            if (!status)
                return;
            m_document.notifyCrawlGrew();
            m_document.messages().post({Tone::Good, success});
        });
}

} // namespace sitewalk
