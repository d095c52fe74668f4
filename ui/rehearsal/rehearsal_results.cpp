#include "rehearsal/rehearsal_results.h"

#include "models/background.h"
#include "models/document.h"
#include "rehearse/rehearsal_tables.h"
#include "widgets/data_table.h"
#include "widgets/fields.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sitewalk {

RehearsalResults::RehearsalResults(Document& document, QAction* checkLiveSite, QWidget* parent)
    : Tabs(parent),
      m_effects(addTable(document, rehearsed::effects(), ReportPanel::Controls::Shown)),
      m_problems(addTable(document, rehearsed::problems(), ReportPanel::Controls::Shown)),
      m_trace(addTable(document, rehearsed::trace(), ReportPanel::Controls::Hidden)),
      m_check(addTable(document, rehearsed::liveCheck(), ReportPanel::Controls::Shown)),
      m_traced(new QLineEdit),
      m_checkSummary(paragraphLabel()),
      m_useCrawlBefore(new QPushButton(Tr::tr("The change was already live in this crawl")))
{
    setObjectName("rehearsalResults");
    m_traced->setObjectName("tracedUrl");
    m_traced->setAccessibleName(rehearsed::trace().title);
    m_traced->setPlaceholderText("/old/page?id=7");
    m_trace.panel->addAboveTable(m_traced);
    m_checkSummary->setObjectName("liveCheckSummary");
    m_checkSummary->hide();
    m_check.panel->addAboveTable(m_checkSummary);
    m_useCrawlBefore->setObjectName("useCrawlBefore");
    m_useCrawlBefore->hide();
    m_check.panel->addBesideFilters(m_useCrawlBefore);
    connect(m_useCrawlBefore, &QPushButton::clicked, this, &RehearsalResults::crawlBeforeWanted);
    addAfterTabs(buttonFor(checkLiveSite));
    addTraceCommand(m_effects);
    addTraceCommand(m_check);
    connect(m_traced, &QLineEdit::textChanged, this, &RehearsalResults::trace);
    connect(this, &Tabs::currentChanged, this, [this] { announceLine(false); });
}

RehearsalResults::Tab RehearsalResults::addTable(Document& document, const Report& report,
                                                 ReportPanel::Controls controls)
{
    auto* source = new ListTable(report);
    auto* panel = new ReportPanel(source, controls);
    panel->addUrlCommands(document.navigation());
    addPage(panel, report.title);
    connect(panel, &ReportPanel::currentCellRead, this, &RehearsalResults::announceLine);
    connect(source, &TableSource::messagePosted, this, &RehearsalResults::messagePosted);
    return {source, panel};
}

// Here it takes the place of going to the URL as what Enter and a double click do.
void RehearsalResults::addTraceCommand(const Tab& tab)
{
    DataTable& table = tab.panel->table();
    auto* action = new QAction(Tr::tr("Trace this URL"), &table);
    action->setObjectName("traceUrl");
    table.insertAction(table.actions().constFirst(), action);
    connect(action, &QAction::triggered, this, [this, panel = tab.panel] {
        if (const QString address = panel->currentAddress(); !address.isEmpty()) {
            m_traced->setText(address);
            setCurrentPage(m_trace.panel);
        }
    });
    disconnect(&table, &QTableView::activated, table.findChild<QAction*>("goToUrl"), nullptr);
    connect(&table, &QTableView::activated, action, &QAction::trigger);
}

void RehearsalResults::setRows(const Tab& tab, const RowList& rows, const QString& whenEmpty)
{
    const QString& title = tab.panel->report().title;
    tab.source->setEmptyText(whenEmpty);
    tab.source->setHiddenOrigin(m_rehearsal ? toQString(m_rehearsal->site->home().origin()) : QString());
    // A row is known by its place, which now holds another.
    tab.panel->table().selectionModel()->clear();
    tab.source->setRows(rows);
    const bool isCounted = rows.size > 0 && (tab.panel == m_effects.panel || tab.panel == m_problems.panel);
    setTitleOf(tab.panel,
               isCounted ? QString("%1 (%2)").arg(title, QLocale().toString(static_cast<qint64>(rows.size))) : title);
}

void RehearsalResults::showRehearsal(const std::shared_ptr<const Rehearsal>& rehearsal, const SegmentMembers& segment,
                                     const QString& whyNone)
{
    m_rehearsal = rehearsal;
    m_segment = segment;
    m_whyNone = whyNone;
    const bool isMade = whyNone.isEmpty();
    setRows(m_effects, isMade ? segment.among(effectRows(rehearsal)) : RowList(),
            isMade ? Tr::tr("No URL would change.") : whyNone);
    setRows(m_problems, rehearsal ? problemRows(rehearsal) : RowList(),
            isMade ? rehearsed::problems().whenEmpty : whyNone);
    trace();
}

void RehearsalResults::showCheck(const std::optional<LiveCheck>& check, const QString& text)
{
    setRows(m_check, check ? m_segment.among(check->rows) : RowList(),
            check ? Tr::tr("Nothing differs from the rehearsal.") : text);
    m_checkSummary->setText(text);
    m_checkSummary->setVisible(check.has_value());
}

void RehearsalResults::offerCrawlBefore(bool isOffered)
{
    m_useCrawlBefore->setToolTip(Tr::tr("Rehearse the change on the crawl before, and compare that with this crawl"));
    m_useCrawlBefore->setVisible(isOffered);
}

void RehearsalResults::revealCheck()
{
    setCurrentPage(m_check.panel);
}

ReportPanel& RehearsalResults::currentPanel() const
{
    return *static_cast<ReportPanel*>(currentPage());
}

void RehearsalResults::trace()
{
    std::exchange(m_cancelTracing, {}).request();
    const QString address = m_traced->text().trimmed();
    if (!m_rehearsal || m_rehearsal->obstacle() || address.isEmpty())
        return setRows(m_trace, {}, address.isEmpty() ? rehearsed::trace().whenEmpty : m_whyNone);
    inBackground(
        this, [rehearsal = m_rehearsal, address] { return traceRows(*rehearsal, address); },
        [this, cancel = m_cancelTracing](const Result<RowList>& rows) {
            if (!cancel.requested())
                setRows(m_trace, rows ? *rows : RowList(), rows ? QString() : rows.error().message);
        });
}

void RehearsalResults::announceLine(bool wasPicked)
{
    const Row* row = currentPanel().currentRow();
    emit currentLineChanged(row && !row->cells.empty() ? changeLineOf(currentPanel().report(), *row) : std::nullopt,
                            wasPicked);
}

} // namespace sitewalk
