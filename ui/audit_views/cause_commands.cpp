#include "audit_views/cause_commands.h"

#include "audit/results.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "dialogs/note_dialog.h"
#include "export/tickets.h"
#include "manual/help.h"
#include "models/crawl_control.h"
#include "models/exports.h"
#include "panels/row_actions.h"
#include "url/typed_address.h"
#include "widgets/choosers.h"
#include "widgets/icons.h"
#include "workflow/decisions.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>

namespace sitewalk {
namespace {

std::vector<int> numbersOf(const std::vector<ListedCause>& causes)
{
    std::vector<int> all;
    std::ranges::transform(causes, std::back_inserter(all), [](const ListedCause& cause) { return cause.line.number; });
    return all;
}

bool wasMeasured(const ListedCause& cause)
{
    return cause.line.check->sampling.has_value();
}

} // namespace

void askWhyToIgnore(Document& document, QWidget* parent, const std::vector<IgnoreRule>& rules)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Ignore"));
    setHelp(dialog, "audit.md#ignoring");
    constexpr qsizetype mostNamed = 6;
    QStringList covered;
    for (const IgnoreRule& rule : std::span(rules).first(std::min<std::size_t>(rules.size(), mostNamed)))
        covered << "• " + rule.check->texts.title + ": " +
                       (rule.subject.empty() ? Tr::tr("Everywhere")
                                             : withLettersDecoded(toQString(rule.subject)).left(90));
    if (std::ssize(rules) > mostNamed)
        covered << Tr::tr("and %1 more").arg(QLocale().toString(std::ssize(rules) - mostNamed));
    dialog->setLabelText(Tr::tr("This will be ignored, in later crawls too:") + '\n' + covered.join('\n') + "\n\n" +
                         Tr::tr("Reason"));
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&document, rules](const QString& reason) {
        document.changeAndAnalyse(ignoreFindings(rules, reason.trimmed()),
                                  Tr::tr("Ignored. Fix first lists it under Ignored, where you can undo that."));
    });
    dialog->open();
}

CauseCommands::CauseCommands(Document& document, CrawlControl& control, QWidget* parent)
    : QObject(parent),
      recheck(add("recheck", "arrow-repeat", Tr::tr("Recheck"), &CauseCommands::runRecheck)),
      copyTicket(add("copyTicket", "clipboard", Tr::tr("Copy as ticket"), &CauseCommands::runCopyTicket)),
      exportPages(add("exportCausePages", nullptr, Tr::tr("Pages, with the problem and the fix…"),
                      &CauseCommands::runExportPages)),
      exportTickets(add("exportCauseTickets", nullptr, Tr::tr("Tickets, as Markdown or for Jira…"),
                        &CauseCommands::runExportTickets)),
      ignoreCauses(add("ignoreCause", nullptr, Tr::tr("Ignore the selected lines…"), &CauseCommands::runIgnoreCauses)),
      ignoreOnPage(
          add("ignoreOnPage", nullptr, Tr::tr("Ignore on the selected page…"), &CauseCommands::runIgnoreOnPage)),
      ignoreCheck(
          add("ignoreEverywhere", nullptr, Tr::tr("Ignore this check everywhere…"), &CauseCommands::runIgnoreCheck)),
      annotate(add("annotateCause", nullptr, Tr::tr("Note or ticket…"), &CauseCommands::runAnnotate)),
      stopIgnoring(add("stopIgnoringLine", "eye", Tr::tr("Stop ignoring"), &CauseCommands::runStopIgnoring)),
      crawlAgain(add("workaround", nullptr, {}, &CauseCommands::runCrawlAgain)),
      m_document(document),
      m_control(control),
      m_parent(parent)
{
    annotate->setToolTip(Tr::tr("Keep a note and a ticket number with this cause"));
    connect(&control, &CrawlControl::stateChanged, this, &CauseCommands::enable);
    enable();
}

QAction* CauseCommands::add(const char* name, const char* icon, const QString& text, void (CauseCommands::*run)())
{
    auto* action = new QAction(icon ? iconNamed(icon) : QIcon(), text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void CauseCommands::setItems(const std::vector<AuditItem>& items)
{
    m_causes.clear();
    m_ignoreRules.clear();
    for (const AuditItem& item : items) {
        if (const auto* cause = std::get_if<ListedCause>(&item))
            m_causes.push_back(*cause);
        else if (const auto* ignored = std::get_if<IgnoredGroup>(&item))
            std::ranges::copy(ignored->rules, std::back_inserter(m_ignoreRules));
    }
    enable();
}

void CauseCommands::setPage(const Check* check, const QString& url)
{
    m_pageRule = {check, CauseScope::Url, url.toStdString()};
    enable();
}

void CauseCommands::enable()
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    const bool hasCauses = !m_causes.empty() && crawl && m_causes.front().crawl == crawl->id;
    for (QAction* action : {copyTicket, exportPages, exportTickets, ignoreCauses, ignoreCheck})
        action->setEnabled(hasCauses);
    recheck->setText(areAllMeasured() ? Tr::tr("Measure again…") : Tr::tr("Recheck"));
    recheck->setToolTip(areAllMeasured() ? Tr::tr("Load just these pages in the browser again")
                                         : Tr::tr("Fetch just these pages again, and audit the result"));
    recheck->setEnabled(hasCauses && m_control.whyNoRecheck().isEmpty());
    ignoreOnPage->setEnabled(hasCauses && m_pageRule.check);
    annotate->setVisible(hasCauses && m_causes.size() == 1);
    stopIgnoring->setVisible(!m_ignoreRules.empty());
    const auto workaround = hasCauses && m_causes.size() == 1 ? m_causes.front().line.check->workaround : std::nullopt;
    crawlAgain->setText(workaround ? labelOf(*workaround) : QString());
    crawlAgain->setVisible(workaround && m_control.state() == CrawlControl::State::Idle &&
                           !hasWorkaround(crawl->settings, *workaround));
}

bool CauseCommands::areAllMeasured() const
{
    return !m_causes.empty() && std::ranges::all_of(m_causes, wasMeasured);
}

void CauseCommands::runRecheck()
{
    if (areAllMeasured()) {
        measureAgain();
        return;
    }
    std::vector<ListedCause> fetched = m_causes;
    std::erase_if(fetched, wasMeasured);
    emit recheckBegan(fetched);
    m_control.recheck(numbersOf(fetched));
}

void CauseCommands::measureAgain()
{
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [crawl = m_document.shownCrawlId(), causes = numbersOf(m_causes)](Database& database) {
            std::vector<UrlId> pages;
            for (const int cause : causes)
                std::ranges::copy(urlsConcernedBy(database, crawl, cause), std::back_inserter(pages));
            return pages;
        },
        [this](const std::vector<UrlId>& pages) { emit m_document.navigation().measuringWanted(pages); });
}

void CauseCommands::runCopyTicket()
{
    m_document.reader()->read(
        ProjectReader::Lane::Ordering, this,
        [scope = m_document.scope(), causes = numbersOf(m_causes)](Database& database) {
            return ticketsAsMarkdown(database, scope, causes);
        },
        [this, count = static_cast<int>(m_causes.size())](const Result<QString>& text) {
            if (text)
                QGuiApplication::clipboard()->setText(*text);
            m_document.messages().post(
                text ? Message{Tone::Good, Tr::tr("Copied %Ln ticket(s) as Markdown.", nullptr, count)}
                     : Message{Tone::Bad, text.error().message});
        });
}

void CauseCommands::runExportPages()
{
    chooseExportFile(m_parent, exportName(m_document, "pages-to-fix"),
                     [this, causes = numbersOf(m_causes)](const QString& path, const Result<ExportFormat>& format) {
                         runExport(m_document, path,
                                   [scope = m_document.scope(), causes, path,
                                    format](Database& project, const Cancel& cancel) -> Result<qint64> {
                                       return format
                                                  ? exportPagesOfCauses(project, scope, causes, *format, path, cancel)
                                                  : format.error();
                                   });
                     });
}

void CauseCommands::runExportTickets()
{
    chooseFileToSave(m_parent, Tr::tr("Export"), exportName(m_document, "tickets.md"),
                     {"Markdown (*.md)", Tr::tr("CSV for Jira (*.csv)")},
                     [this, causes = numbersOf(m_causes)](const QString& path) {
                         runExport(m_document, path,
                                   [scope = m_document.scope(), causes, path](Database& project, const Cancel& cancel) {
                                       return sitewalk::exportTickets(project, scope, causes, path, cancel);
                                   });
                     });
}

// The rules are read before the question is asked, because a running crawl numbers the causes anew with each analysis.
void CauseCommands::runIgnoreCauses()
{
    const auto read = [causes = m_causes](Database& database) {
        std::vector<IgnoreRule> all;
        for (const ListedCause& cause : causes) {
            const std::vector<IgnoreRule> rules =
                rulesCoveringCause(database, allChecks(), cause.crawl, cause.line.number);
            if (rules.empty() || rules.front().check != cause.line.check)
                return std::vector<IgnoreRule>();
            all.insert(all.end(), rules.begin(), rules.end());
        }
        return all;
    };
    m_document.reader()->read(ProjectReader::Lane::Rows, this, read, [this](const std::vector<IgnoreRule>& rules) {
        if (rules.empty())
            sayThatListChanged();
        else
            askWhyToIgnore(m_document, m_parent, rules);
    });
}

void CauseCommands::runIgnoreOnPage()
{
    askWhyToIgnore(m_document, m_parent, {m_pageRule});
}

void CauseCommands::runIgnoreCheck()
{
    std::vector<IgnoreRule> rules;
    std::ranges::transform(m_causes, std::back_inserter(rules),
                           [](const ListedCause& cause) { return IgnoreRule{cause.line.check}; });
    askWhyToIgnore(m_document, m_parent, rules);
}

void CauseCommands::runAnnotate()
{
    const ListedCause cause = m_causes.front();
    m_document.reader()->read(
        ProjectReader::Lane::Rows, this,
        [cause](Database& database) { return identifyCause(database, allChecks(), cause.crawl, cause.line.number); },
        [this, cause](const CauseIdentity& identity) {
            if (identity.check != cause.line.check) {
                sayThatListChanged();
                return;
            }
            auto* dialog = new NoteDialog(cause.line.check->texts.title, Tr::tr("Ticket number"), cause.note.ticket,
                                          cause.note.text, m_parent);
            setHelp(dialog, "window.md#fix-first");
            connect(dialog, &NoteDialog::applied, this,
                    [this, identity, id = cause.note.id](const QString& ticket, const QString& note) {
                        m_document.change(annotateCause(identity, {id, note, ticket}));
                    });
            dialog->open();
        });
}

void CauseCommands::runStopIgnoring()
{
    m_document.changeAndAnalyse(sitewalk::stopIgnoring(m_ignoreRules), Tr::tr("It is no longer ignored."));
}

void CauseCommands::runCrawlAgain()
{
    const CauseLine& line = m_causes.front().line;
    if (line.check->workaround) // For a preview, the finding's value is the live site.
        m_control.crawlAgainPast({*line.check->workaround, toQString(line.exampleEvidence.value)});
}

void CauseCommands::sayThatListChanged()
{
    m_document.messages().post({Tone::Caution, Tr::tr("The list has just changed. Choose the line again.")});
}

} // namespace sitewalk
