#include "window/measure_commands.h"

#include "browser/browser.h"
#include "dialogs/measure_dialog.h"
#include "models/site_requests.h"
#include "panels/report_panel.h"
#include "widgets/icons.h"
#include "window/commands.h"

namespace sitewalk {

MeasureCommands::MeasureCommands(Document& document, CrawlControl& control, QWidget* window)
    : m_document(document),
      m_control(control),
      m_window(window),
      m_action(needingIdleProject(
          newCommand(window, "measure", Tr::tr("Measure speed and accessibilit&y…"), [this] { ask({}); }), document,
          control))
{
    m_action->setIconText(Tr::tr("Measure…"));
    m_action->setIcon(iconNamed("stopwatch"));
    connect(&document.navigation(), &Navigation::measuringWanted, this, &MeasureCommands::ask);
    connect(&document, &Document::aboutToClose, this, &MeasureCommands::abandon);
}

void MeasureCommands::offerIn(ReportPanel& panel)
{
    panel.addCommand(m_action);
    auto* notice = new MessageBar;
    notice->setObjectName("browserNotice");
    panel.addAboveTable(notice);
    const auto update = [this, notice] { notice->showMessage({Tone::Caution, whyNoBrowser()}); };
    connect(m_action, &QAction::triggered, notice, update);
    connect(&m_control, &CrawlControl::settingsChanged, notice, update);
    update();
}

void MeasureCommands::stop()
{
    if (m_run)
        m_run->stop.request();
}

QString MeasureCommands::whyNoBrowser() const
{
    const auto browser = findBrowser(m_control.settings().browser);
    return browser ? QString() : browser.error().message;
}

void MeasureCommands::ask(const std::vector<UrlId>& pages)
{
    if (!m_document.shownCrawl())
        return;
    if (m_run || m_control.state() != CrawlControl::State::Idle) {
        m_document.messages().post(
            {Tone::Caution, m_run ? m_document.whyBusyMeasuring()
                                  : Tr::tr("A crawl is running. Stop it, or wait until it has ended.")});
        return;
    }
    const CrawlId crawl = m_document.shownCrawlId();
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this, [crawl](Database& database) { return lastMeasureOptions(database, crawl); },
        [this, crawl, pages](const std::optional<MeasureOptions>& last) {
            if (crawl != m_document.shownCrawlId())
                return;
            const Status usable = checkMeasurable(m_document.crawls(), *m_document.shownCrawl());
            auto* dialog = openDialog<MeasureDialog>(m_document, last.value_or(MeasureOptions()), pages,
                                                     usable ? whyNoBrowser() : usable.error().message, m_window);
            connect(dialog, &QDialog::accepted, this, [this, dialog, crawl, pages] {
                start({m_control.requestOfOpenSite({}), crawl, dialog->options(), pages});
            });
        });
}

void MeasureCommands::start(MeasureRequest request)
{
    if (m_run)
        return;
    const Run run = m_run.emplace(Run{m_document.tasks().newCancel(), m_document.tasks().newCancel()});
    request.stop = run.stop;
    m_document.setMeasuring(true);
    m_document.tasks().beginChange();
    m_document.messages().clear();
    showStep(Tr::tr("Starting the browser") + "…");
    const auto work = [request, run](QPromise<Result<MeasureOutcome>>& promise) {
        const auto tell = [&promise](const QString& step, double /*share*/) {
            promise.setProgressValueAndText(promise.future().progressValue() + 1, step);
        };
        promise.addResult(measurePages(request, {run.cancel, tell}));
    };
    const auto* watcher = whenReady(QtConcurrent::run(&backgroundPool(), work), this,
                                    [this, request, run](const Result<MeasureOutcome>& outcome) {
                                        if (!run.cancel.requested())
                                            finish(request, outcome);
                                    });
    connect(watcher, &QFutureWatcherBase::progressTextChanged, this, [this, run](const QString& step) {
        if (!step.isEmpty() && !run.cancel.requested())
            showStep(step);
    });
}

void MeasureCommands::showStep(const QString& step)
{
    if (m_run->stop.requested()) {
        emit progressed({Tone::Accent, step});
        return;
    }
    emit progressed({Tone::Accent, step, Tr::tr("Cancel"), [stop = m_run->stop] { stop.request(); }});
    m_document.notifyCrawlGrew();
}

void MeasureCommands::finish(const MeasureRequest& request, const Result<MeasureOutcome>& outcome)
{
    abandon();
    m_document.reloadCrawls();
    if (outcome) {
        const QStringList sentences = outcome->sentences();
        const bool isFlawless = outcome->failures.isEmpty() && outcome->busy == 0 && outcome->findingsLeft == 0 &&
                                outcome->whyNotAudited.isEmpty();
        m_document.messages().post({isFlawless ? Tone::Good : Tone::Caution, sentences.join(' '),
                                    Tr::tr("Show the results"),
                                    [this, view = request.options.speed ? "speed" : "accessibility"] {
                                        m_document.messages().clear();
                                        emit m_document.navigation().viewWanted(view);
                                    }});
        return;
    }
    const auto accept = [this, request] {
        MeasureRequest trusting = request;
        trusting.access.trustsProject = true;
        if (request.access.project == m_document.path())
            start(trusting);
    };
    m_document.messages().post(messageWithRemedy(outcome.error(), m_control, Tr::tr("Accept them"), accept)
                                   .value_or(Message{Tone::Bad, outcome.error().message}));
}

void MeasureCommands::abandon()
{
    if (const auto run = std::exchange(m_run, {})) {
        run->stop.request();
        run->cancel.request();
        m_document.setMeasuring(false);
        emit progressed({});
        m_document.tasks().endChange(true);
    }
}

} // namespace sitewalk
