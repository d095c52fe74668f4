#include "dialogs/schedule_dialog.h"

#include "alerts/delivery.h"
#include "base/ascii.h"
#include "dialogs/alert_form.h"
#include "dialogs/sign_in_dialog.h"
#include "manual/help.h"
#include "models/schedule_status.h"
#include "models/task_runner.h"
#include "widgets/fields.h"
#include "widgets/message_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTimeEdit>

namespace sitewalk {

ScheduleDialog::ScheduleDialog(const ScheduleDraft& draft, bool trustsProject, TaskRunner& tasks, QWidget* parent)
    : QDialog(parent),
      m_schedule(draft.schedule),
      m_trustsProject(trustsProject),
      m_tasks(tasks),
      m_message(new MessageBar),
      m_period(new QComboBox),
      m_day(new QComboBox),
      m_time(new QTimeEdit(m_schedule.recurrence.at)),
      m_keep(new QComboBox),
      m_keepCount(new QSpinBox),
      m_scope(new QComboBox),
      m_measures(new QCheckBox(Tr::tr("Measure speed and accessibility after each crawl"))),
      m_measuring(m_schedule.measure.value_or(draft.usualMeasuring)),
      m_signIn(plainLabel()),
      m_alerts(new AlertForm(m_schedule.alerts, m_schedule.keeps(SecretKind::Webhook))),
      m_buttons(okAndCancel(*this))
{
    setWindowTitle(Tr::tr("Schedule and alerts for %1").arg(toQString(m_schedule.site.hostAndPort())));
    setHelp(this, "schedules.md#setting-a-schedule");
    if (const ScheduleStatus status = ScheduleStatus::of(m_schedule); draft.isSaved && status.tone != Tone::Muted)
        m_message->showMessage({status.tone, status.text});

    auto* signIn = new QPushButton(Tr::tr("Sign in…"));
    signIn->setObjectName("scheduleSignIn");
    auto* signInRow = new QHBoxLayout;
    signInRow->addWidget(m_signIn, 1);
    signInRow->addWidget(signIn);
    showSignIn();
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("When"), makeTimeRow());
    form->addRow(Tr::tr("Old crawls"), makeKeepRow());
    m_scope->setObjectName("scope");
    m_scope->setParent(this);
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QJsonObject& scope : {m_schedule.scope, draft.scopeOfLatestAudit, scopeOfSettings({})}) {
        if (m_scope->findData(scope) < 0)
            m_scope->addItem(describeScope(scope), scope);
    }
    form->addRow(Tr::tr("Scope"), m_scope);
    m_measures->setObjectName("measures");
    m_measures->setChecked(m_schedule.measure.has_value());
    form->addRow(QString(), m_measures);
    form->addRow(Tr::tr("Login"), signInRow);

    auto* test = new QPushButton(Tr::tr("Send a test"));
    test->setObjectName("sendTest");
    test->setAutoDefault(false);
    signIn->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(Tr::tr("Schedule")));
    column->addWidget(helpLabel(Tr::tr(
        "Sitewalk repeats the latest audit with its settings, even while this window is closed. A crawl that is missed is caught up. Named crawls are never deleted.")));
    column->addLayout(form);
    column->addSpacing(8);
    column->addWidget(headingLabel(Tr::tr("Alerts")));
    column->addWidget(helpLabel(
        Tr::tr("An alert comes only when a new error or warning appears or the crawl fails, and once for each.")));
    column->addWidget(m_alerts);
    column->addWidget(test, 0, Qt::AlignLeft);
    column->addStretch();
    column->addWidget(m_message);
    column->addWidget(m_buttons);
    if (draft.isSaved) {
        connect(m_buttons->addButton(Tr::tr("Turn off"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this] {
                    emit turnOffWanted();
                    reject();
                });
    }
    m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    connect(signIn, &QPushButton::clicked, this, &ScheduleDialog::editSignIn);
    connect(test, &QPushButton::clicked, this, &ScheduleDialog::sendTest);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 80);
}

QLayout* ScheduleDialog::makeTimeRow()
{
    m_period->setObjectName("period");
    m_period->setAccessibleName(Tr::tr("How often"));
    for (const EnumEntry& period : enumLabels<Period>())
        m_period->addItem(period.label);
    m_period->setCurrentIndex(raw(m_schedule.recurrence.period));
    m_day->setObjectName("day");
    m_day->setAccessibleName(Tr::tr("Day"));
    m_day->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_time->setAccessibleName(Tr::tr("Time"));
    m_time->setDisplayFormat("HH:mm");
    auto* row = new QHBoxLayout;
    for (QWidget* field : QWidgetList{m_period, m_day, m_time}) {
        field->setParent(this);
        row->addWidget(field);
    }
    row->addStretch();
    fillDays();
    connect(m_period, &QComboBox::currentIndexChanged, this, &ScheduleDialog::fillDays);
    return row;
}

void ScheduleDialog::fillDays()
{
    const auto period = static_cast<Period>(m_period->currentIndex());
    m_day->clear();
    for (int day = 1; day <= (period == Period::Week ? 7 : 31); ++day)
        m_day->addItem(period == Period::Week ? QLocale().standaloneDayName(day) : Tr::tr("on day %1").arg(day));
    const Recurrence& saved = m_schedule.recurrence;
    m_day->setCurrentIndex(
        (period == saved.period ? saved : Recurrence::beginning(period, saved.at, QDate::currentDate())).day - 1);
    m_day->setHidden(period == Period::Day);
}

QLayout* ScheduleDialog::makeKeepRow()
{
    m_keep->setObjectName("keep");
    m_keep->setAccessibleName(Tr::tr("Old crawls"));
    m_keep->addItems(
        {Tr::tr("Keep all"), Tr::tr("Keep only the latest"), Tr::tr("Thin out to one a week, then one a month")});
    m_keep->setCurrentIndex(raw(m_schedule.keep.kind));
    m_keep->setParent(this);
    m_keepCount->setParent(this);
    m_keepCount->setAccessibleName(Tr::tr("Crawls to keep"));
    m_keepCount->setRange(KeepRule::fewestKept, 9999);
    m_keepCount->setValue(m_schedule.keep.count);
    const auto showCount = [this] { m_keepCount->setHidden(m_keep->currentIndex() != raw(KeepRule::Kind::Last)); };
    showCount();
    connect(m_keep, &QComboBox::currentIndexChanged, this, showCount);
    auto* row = new QHBoxLayout;
    row->addWidget(m_keep);
    row->addWidget(m_keepCount);
    row->addStretch();
    return row;
}

void ScheduleDialog::showSignIn()
{
    const Credentials& credentials = m_schedule.credentials;
    m_signIn->setText(credentials.form.isWanted() ? Tr::tr("Login form")
                      : credentials != Credentials() || m_schedule.keepsCredentials()
                          ? Tr::tr("HTTP login, headers and cookies")
                          : Tr::tr("Not signed in"));
}

void ScheduleDialog::editSignIn()
{
    auto* dialog =
        new SignInDialog(m_schedule.credentials, m_schedule.site.toString(), this, SignInDialog::Use::Schedule);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SignInDialog::applied, this, [this](const Credentials& credentials) {
        m_schedule.setCredentials(credentials);
        m_message->showMessage({});
        showSignIn();
    });
    dialog->open();
}

Schedule ScheduleDialog::edited() const
{
    Schedule schedule = m_schedule;
    const auto period = static_cast<Period>(m_period->currentIndex());
    schedule.recurrence = {period, m_time->time(), period == Period::Day ? 1 : m_day->currentIndex() + 1};
    schedule.keep = {static_cast<KeepRule::Kind>(m_keep->currentIndex()), m_keepCount->value()};
    schedule.scope = m_scope->currentData().toJsonObject();
    schedule.measure = m_measures->isChecked() ? std::optional(m_measuring) : std::nullopt;
    schedule.alerts = m_alerts->targets();
    if (!m_alerts->wantsWebhook())
        schedule.dropSecret(SecretKind::Webhook);
    if (schedule.alerts.mail.url != m_schedule.alerts.mail.url)
        schedule.dropSecret(SecretKind::SmtpUser);
    return schedule;
}

void ScheduleDialog::sendTest()
{
    if (const Status filled = m_alerts->checkFilled(); !filled) {
        showRefusal(filled.error());
        return;
    }
    m_message->showMessage({Tone::Accent, Tr::tr("Sending the alert") + "…"});
    inBackground(this, std::bind_front(sendTestAlert, m_schedule.site, m_alerts->targets(), m_tasks.newCancel()),
                 [this](const Result<TestDelivery>& test) {
                     m_message->showMessage(
                         test ? Message{test->isSuccess ? Tone::Good : Tone::Bad, test->sentences.join(' ')}
                              : Message{Tone::Bad, test.error().message});
                 });
}

void ScheduleDialog::accept()
{
    if (const Status filled = m_alerts->checkFilled(); !filled) {
        showRefusal(filled.error());
        return;
    }
    m_buttons->setEnabled(false);
    inBackground(this, std::bind_front(saveSchedule, edited(), m_trustsProject, Progress{m_tasks.newCancel()}),
                 [this](const Result<ScheduleSaved>& outcome) {
                     m_buttons->setEnabled(true);
                     if (outcome) {
                         emit saved(*outcome);
                         QDialog::accept();
                     } else {
                         showRefusal(outcome.error());
                     }
                 });
}

void ScheduleDialog::showRefusal(const Error& error)
{
    if (error.kind == Error::Kind::NeedsCredentials) {
        m_message->showMessage(
            {Tone::Caution,
             m_schedule.credentials.form.inBrowser
                 ? error.message
                 : Tr::tr(
                       "The last crawl of this site was signed in, and credentials are never stored in a project. Give them to the schedule, or confirm that there are none."),
             Tr::tr("Sign in…"), [this] { editSignIn(); }});
    } else if (error.kind == Error::Kind::NeedsConsent) {
        m_message->showMessage({Tone::Caution, error.message, Tr::tr("Accept them"), [this] {
                                    m_trustsProject = true;
                                    accept();
                                }});
    } else {
        m_message->showMessage({Tone::Bad, error.message});
    }
}

} // namespace sitewalk
