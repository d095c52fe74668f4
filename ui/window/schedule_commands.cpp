#include "window/schedule_commands.h"

#include "base/language.h"
#include "dialogs/schedule_dialog.h"
#include "models/project_folder.h"
#include "window/commands.h"

#include <QMenu>
#include <QProcess>
#include <QSettings>

namespace sitewalk {

ScheduleCommands::ScheduleCommands(Document& document, CrawlControl& control, SiteList& sites, QWidget* window)
    : m_document(document), m_control(control), m_sites(sites), m_window(window)
{
    connect(&sites, &SiteList::schedulesUnreadable, this,
            [this](const QString& why) { m_document.messages().post({Tone::Bad, why}); });
    connect(&sites, &SiteList::scheduledRunChanged, this, [this](const QString& project) {
        if (project == m_document.path())
            showRunOfOpenSite(true);
    });
    // After the document's own message, which takes a running crawl for an interrupted one.
    connect(
        &document, &Document::opened, this, [this] { m_sites.whenRead([this] { showRunOfOpenSite(false); }); },
        Qt::QueuedConnection);
}

void ScheduleCommands::fillMenu(QMenu& menu, const QString& project)
{
    const SiteList::Scheduled* scheduled = m_sites.scheduleOf(project);
    const auto addChoice = [&](const QString& text, bool isChosen, const std::function<void()>& run) {
        QAction* action = menu.addAction(text, this, run);
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    menu.clear();
    for (const EnumEntry& entry : enumLabels<Period>()) {
        const auto period = static_cast<Period>(entry.value);
        addChoice(entry.label, scheduled && scheduled->schedule.recurrence.period == period,
                  [this, project, period] { choose(project, period); });
    }
    addChoice(Tr::tr("No schedule"), !scheduled, [this, project] { turnOff(project); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Schedule and alerts…"), this, [this, project] { edit(project); });
    menu.addAction(Tr::tr("Run the schedule now"), this, [this, project] { runNow(project); })
        ->setEnabled(scheduled && !scheduled->status.isRunning);
}

Schedule ScheduleCommands::withWindowsChoices(ScheduleDraft draft) const
{
    if (const QString browser = QSettings().value("browser").toString(); !browser.isEmpty())
        draft.schedule.browser = browser;
    // What no keyring has taken yet gets another try.
    const bool hasOwn = std::ranges::any_of(draft.schedule.keptSecrets, [](const KeptSecret& secret) {
        return isCredential(secret.kind) && secret.isInKeyring;
    });
    const Credentials given = m_control.logins().of(draft.schedule.site.toString()).credentials;
    if (given != Credentials() &&
        (!draft.isSaved || (draft.schedule.keepsCredentials() && !hasOwn && !given.form.inBrowser)))
        draft.schedule.setCredentials(given);
    return draft.schedule;
}

void ScheduleCommands::choose(const QString& project, Period period)
{
    m_document.tasks().run(this, std::bind_front(draftSchedule, project), [this, project, period](ScheduleDraft draft) {
        draft.schedule = withWindowsChoices(draft);
        if (Recurrence& recurrence = draft.schedule.recurrence; recurrence.period != period)
            recurrence = Recurrence::beginning(period, recurrence.at, QDate::currentDate());
        const auto save = std::bind_front(saveSchedule, draft.schedule, isAutomaticProject(project),
                                          Progress{m_document.tasks().newCancel()});
        inBackground(this, save, [this, project, draft](const Result<ScheduleSaved>& outcome) {
            if (outcome)
                onSaved(project, *outcome);
            else
                openEditor(draft)->showRefusal(outcome.error());
        });
    });
}

void ScheduleCommands::edit(const QString& project)
{
    m_document.tasks().run(
        this, std::bind_front(draftScheduleWithSecrets, project), [this](const ScheduleDraft& draft) {
            openEditor({withWindowsChoices(draft), draft.isSaved, draft.scopeOfLatestAudit, draft.usualMeasuring});
        });
}

ScheduleDialog* ScheduleCommands::openEditor(const ScheduleDraft& draft)
{
    const QString project = draft.schedule.project;
    auto* dialog = openDialog<ScheduleDialog>(draft, isAutomaticProject(project), m_document.tasks(), m_window);
    connect(dialog, &ScheduleDialog::saved, this,
            [this, project](const ScheduleSaved& outcome) { onSaved(project, outcome); });
    connect(dialog, &ScheduleDialog::turnOffWanted, this, [this, project] { turnOff(project); });
    return dialog;
}

void ScheduleCommands::onSaved(const QString& project, const ScheduleSaved& outcome)
{
    m_sites.refresh();
    m_document.messages().post({outcome.warnings.isEmpty() ? Tone::Good : Tone::Caution,
                                (QStringList{outcome.summary} + outcome.warnings).join(' '),
                                Tr::tr("Schedule and alerts…"), [this, project] { edit(project); }});
}

void ScheduleCommands::turnOff(const QString& project)
{
    inBackground(this, std::bind_front(removeSchedule, project, Progress{m_document.tasks().newCancel()}),
                 [this](const Result<QString>& leftovers) {
                     m_sites.refresh();
                     if (leftovers)
                         m_document.messages().post({leftovers->isEmpty() ? Tone::Good : Tone::Caution,
                                                     (Tr::tr("The schedule is off.") + ' ' + *leftovers).trimmed()});
                     else if (leftovers.error().kind != Error::Kind::NothingToDo)
                         m_document.messages().post({Tone::Bad, leftovers.error().message});
                 });
}

// In a program of its own, as the timer would run it, so it goes on if the window is closed.
void ScheduleCommands::runNow(const QString& project)
{
    const bool isAnotherRunning = std::ranges::any_of(m_sites.cards(), [this](const SiteCard& site) {
        const SiteList::Scheduled* scheduled = m_sites.scheduleOf(site.path);
        return scheduled && scheduled->status.isRunning;
    });
    QProcess process;
    process.setProgram(commandLineProgram());
    process.setArguments({"schedule", "--run-now", "--language", languageInUse(), "--", project});
    process.setStandardErrorFile(QProcess::nullDevice());
    m_document.messages().post(
        isAnotherRunning          ? Message{Tone::Caution, Tr::tr("Another scheduled crawl is still running.")}
        : process.startDetached() ? Message{Tone::Good, Tr::tr("The scheduled crawl is starting.")}
                                  : Message{Tone::Bad, Tr::tr("The program sitewalk-cli was not found.")});
}

void ScheduleCommands::showRunOfOpenSite(bool hasJustChanged)
{
    const QString project = m_document.path();
    const SiteList::Scheduled* scheduled = m_sites.scheduleOf(project);
    if (!scheduled || !scheduled->schedule.state.lastRun || m_control.state() != CrawlControl::State::Idle)
        return;
    const ScheduleState& state = scheduled->schedule.state;
    if (hasJustChanged && !scheduled->status.isRunning)
        m_document.reloadCrawls();
    if (hasJustChanged && state.lastRun->outcome == RunOutcome::Finished)
        postEndOfRun(*std::ranges::find(m_sites.cards(), project, &SiteCard::path), state);
    else if (scheduled->status.tone != Tone::Muted)
        m_document.messages().post({scheduled->status.tone, scheduled->status.text, Tr::tr("Schedule and alerts…"),
                                    [this, project] { edit(project); }});
}

void ScheduleCommands::postEndOfRun(const SiteCard& site, const ScheduleState& state)
{
    const AuditNews news = site.summary ? site.summary->news.value_or(AuditNews()) : AuditNews();
    QStringList sentences{Tr::tr("A scheduled crawl of %1 has ended.").arg(site.name)};
    if (news.newErrors > 0)
        sentences << Tr::tr("%Ln new error(s) appeared.", nullptr, news.newErrors);
    if (news.newWarnings > 0)
        sentences << Tr::tr("%Ln new warning(s) appeared.", nullptr, news.newWarnings);
    if (!state.lastRun->problem.isEmpty())
        sentences << state.lastRun->problem;
    m_document.messages().post({news.newErrors > 0     ? Tone::Bad
                                : sentences.size() > 1 ? Tone::Caution
                                                       : Tone::Good,
                                sentences.join(' '), Tr::tr("Show it"), [this, crawl = state.lastCrawl] {
                                    m_document.reloadCrawls(crawl);
                                    emit m_document.navigation().viewWanted("overview");
                                }});
}

} // namespace sitewalk
