#include "panels/log_dates.h"

#include "base/tr.h"
#include "manual/help.h"
#include "models/document.h"
#include "panels/report_panel.h"
#include "widgets/fields.h"

#include <QDateEdit>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace sitewalk {
namespace {

QString shortDayText(QDate day)
{
    return QLocale().toString(day, QLocale::ShortFormat);
}

QDateEdit* addDayField(QFormLayout& form, const char* name, const QString& label, QDate day)
{
    auto* field = new QDateEdit(day);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setDisplayFormat("yyyy-MM-dd");
    field->setCalendarPopup(true);
    form.addRow(label, field);
    return field;
}

} // namespace

LogDates::LogDates(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    // It also follows each import, undo and forgetting.
    connect(&document, &Document::crawlsChanged, this, &LogDates::readLoggedDays);
}

void LogDates::addTo(ReportPanel& panel)
{
    auto* button = new QPushButton;
    button->setObjectName("logDates");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    panel.addBesideFilters(button);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &panel] { fillMenu(*menu, panel); });
    const auto follow = [this, button, &panel] {
        const DayRange shown = m_range.isAll() ? m_logged.span : m_range;
        button->setText(label());
        button->setAccessibleName(Tr::tr("Date range: %1").arg(label()));
        button->setToolTip(
            shown.isAll()
                ? QString()
                : Tr::tr("Bot hits from %1 to %2, in UTC").arg(shortDayText(shown.from), shortDayText(shown.to)));
        button->setEnabled(!m_logged.span.isAll());
        panel.setDays(m_range);
    };
    connect(this, &LogDates::changed, &panel, follow);
    follow();
}

void LogDates::readLoggedDays()
{
    if (std::exchange(m_project, m_document.path()) != m_document.path()) {
        m_logged = {};
        choose({});
    }
    if (!m_document.reader())
        return;
    m_document.reader()->read(ProjectReader::Lane::Rows, this, loadLoggedDays,
                              [this, asked = m_project](const LoggedDays& logged) {
                                  if (asked != m_project || std::exchange(m_logged, logged) == logged)
                                      return;
                                  if (logged.hasUndatedHits || logged.span.isAll())
                                      choose({});
                                  else
                                      choose(m_lastDays > 0 ? lastDaysOfLogs(m_lastDays) : m_range, m_lastDays);
                              });
}

void LogDates::fillMenu(QMenu& menu, QWidget& panel)
{
    menu.clear();
    const auto add = [&](const QString& name, const QString& text, bool isCurrent, const std::function<void()>& run) {
        QAction* action = menu.addAction(text, this, [this, run, needsDays = name != "allDates"] {
            if (needsDays && m_logged.hasUndatedHits)
                m_document.messages().post({Tone::Caution, describeUndatedHits()});
            else
                run();
        });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(isCurrent);
    };
    add("allDates", Tr::tr("All dates"), m_range.isAll(), [this] { choose({}); });
    for (const int days : {7, 30, 90})
        add(QString("last%1Days").arg(days), Tr::tr("Last %Ln day(s) of the logs", nullptr, days), m_lastDays == days,
            [this, days] { choose(lastDaysOfLogs(days), days); });
    menu.addSeparator();
    add("chooseDates", Tr::tr("From and to…"), !m_range.isAll() && m_lastDays == 0,
        [this, &panel] { askForRange(panel); });
}

void LogDates::askForRange(QWidget& parent)
{
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Date range"));
    setHelp(dialog, "logs.md#choosing-dates");
    auto* form = new QFormLayout(dialog);
    const DayRange shown = m_range.isAll() ? m_logged.span : m_range;
    QDateEdit* from = addDayField(*form, "firstDay", Tr::tr("First day"), shown.from);
    QDateEdit* to = addDayField(*form, "lastDay", Tr::tr("Last day"), shown.to);
    form->addRow(helpLabel(Tr::tr("The logs cover %1 to %2. Days are in UTC.")
                               .arg(m_logged.span.from.toString(Qt::ISODate), m_logged.span.to.toString(Qt::ISODate))));
    QLabel* fault = plainLabel(Tr::tr("The first day is after the last."));
    form->addRow(fault);
    fault->hide();
    QDialogButtonBox* buttons = okAndCancel(*dialog);
    form->addRow(buttons);
    for (const QDateEdit* field : {from, to}) {
        connect(field, &QDateEdit::dateChanged, dialog, [from, to, fault, buttons] {
            fault->setVisible(from->date() > to->date());
            buttons->button(QDialogButtonBox::Ok)->setEnabled(from->date() <= to->date());
        });
    }
    connect(dialog, &QDialog::accepted, this, [this, from, to] { choose({from->date(), to->date()}); });
    dialog->open();
}

void LogDates::choose(const DayRange& range, int lastDays)
{
    m_range = range;
    m_lastDays = lastDays;
    emit changed();
}

DayRange LogDates::lastDaysOfLogs(int days) const
{
    return {m_logged.span.to.addDays(1 - days), m_logged.span.to};
}

QString LogDates::label() const
{
    if (m_range.isAll())
        return Tr::tr("All dates");
    return m_lastDays > 0 ? Tr::tr("Last %Ln day(s)", nullptr, m_lastDays)
                          : shortDayText(m_range.from) + " – " + shortDayText(m_range.to);
}

} // namespace sitewalk
