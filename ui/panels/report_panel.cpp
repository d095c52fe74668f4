#include "panels/report_panel.h"

#include "models/exports.h"
#include "models/facet_counter.h"
#include "models/project_table.h"
#include "panels/check_help.h"
#include "panels/column_layout.h"
#include "panels/row_actions.h"
#include "panels/segment_chooser.h"
#include "panels/table_controls.h"
#include "widgets/fields.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace sitewalk {
namespace {

// A larger selection keeps its places rather than its rows when the order changes.
constexpr int mostRowsFollowed = 1000;
constexpr int mostRowsMeasured = 10'000; // That takes a day.
constexpr int mostRowsRehearsed = 20'000;

// Nothing if there are more.
std::optional<std::vector<RowKey>> selectedKeys(const DataTable& table, const ReportModel& model, int atMost)
{
    std::vector<RowKey> keys;
    for (const auto& [first, last] : table.selectedRanges()) {
        if (std::cmp_greater(keys.size() + last - first + 1, atMost))
            return std::nullopt;
        keys.insert(keys.end(), model.keys().begin() + first, model.keys().begin() + last + 1);
    }
    return keys;
}

} // namespace

ReportPanel::ReportPanel(TableSource* source, Controls controls, QWidget* parent)
    : View(parent),
      m_source(source),
      m_model(new ReportModel(*source, this)),
      m_counter(new FacetCounter(*source, this)),
      m_table(new DataTable)
{
    setObjectName(report().id);
    m_table->setModel(m_model);
    m_controls = new TableControls(report(), *m_table, controls == Controls::Compact);
    connect(m_controls, &TableControls::exportWanted, this, &ReportPanel::exportRows);
    addRowActions(*m_table, *m_model, report().columns, [this] { copySelectedRows(); });
    m_export = m_table->addAction(Tr::tr("E&xport this table…"), this, &ReportPanel::exportRows);
    layOut(controls);
    source->setParent(this); // Children go in their order, and the others refer to its report.
    followSource();
    followTable();
    if (report().columnIndex(u"check"))
        addCheckHelp(*this);
    applyQuery();
    updateTexts();
}

ReportPanel::ReportPanel(Document& document, const Report& report, Controls controls, QWidget* parent)
    : ReportPanel(new ProjectTable(document, report), controls, parent)
{
    connect(m_controls, &TableControls::segmentWanted, this,
            [this, &document](const Conditions& conditions) { editSegment(document, {{}, conditions}, this); });
    addUrlCommands(document.navigation());
    if (ReportPanel::listsUrls()) {
        auto* measure = new QAction(Tr::tr("&Measure these pages…"), m_table);
        measure->setObjectName("measureRows");
        connect(measure, &QAction::triggered, this, [this, &document] { measureSelectedRows(document.navigation()); });
        m_table->insertAction(m_export, measure);
    }
}

void ReportPanel::addUrlCommands(Navigation& navigation)
{
    if (!ReportPanel::listsUrls())
        return;
    const auto add = [&](const char* name, const QString& text, void (Navigation::*wanted)(const QString&),
                         QAction* before) {
        auto* action = new QAction(text, m_table);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, &navigation, wanted] {
            if (const QString address = currentAddress(); !address.isEmpty())
                (navigation.*wanted)(address);
        });
        m_table->insertAction(before, action);
        return action;
    };
    const QAction* go =
        add("goToUrl", Tr::tr("&Go to this URL"), &Navigation::urlWanted, m_table->actions().constFirst());
    add("testRobots", Tr::tr("&Test against robots.txt"), &Navigation::robotsTestWanted, m_export);
    add("explainUrl", Tr::tr("Ex&plain this URL"), &Navigation::explanationWanted, m_export);
    const auto addRehearsal = [&](const char* name, const QString& text, ChangePart part) {
        auto* action = new QAction(text, m_table);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this,
                [this, &navigation, part] { rehearseSelectedRows(navigation, part); });
        m_table->insertAction(m_export, action);
    };
    addRehearsal("rehearseRemoving", Tr::tr("Rehearse &removing"), ChangePart::Removed);
    addRehearsal("rehearseNoindex", Tr::tr("Rehearse &noindex"), ChangePart::Noindex);
    connect(m_table, &QTableView::activated, go, &QAction::trigger);
}

void ReportPanel::layOut(Controls controls)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_controls);
    layout->addWidget(m_table, 1);
    if (!report().remark.isEmpty()) {
        QLabel* remark = helpLabel(report().remark);
        remark->setContentsMargins({});
        layout->addWidget(remark);
    }
    m_controls->setHidden(controls == Controls::Hidden);
    setFocusProxy(m_table);
}

void ReportPanel::followSource()
{
    connect(m_source, &TableSource::siteChanged, m_controls, &TableControls::clearFilters);
    connect(m_source, &TableSource::crawlChanged, this, &ReportPanel::startOver);
    connect(m_source, &TableSource::segmentChanged, this, &ReportPanel::applyQuery);
    connect(m_source, &TableSource::rowsGrew, this, &ReportPanel::refresh);
    connect(m_source, &TableSource::rowsReplaced, m_model, &ReportModel::refreshNow);
    connect(m_source, &TableSource::rowsReplaced, m_counter, &FacetCounter::refresh);
    connect(m_counter, &FacetCounter::counted, m_controls, &TableControls::showFacetCounts);
    connect(m_model, &ReportModel::aboutToReorder, this, &ReportPanel::rememberSelection);
    connect(m_model, &ReportModel::reordered, this, &ReportPanel::restoreSelection);
    connect(m_model, &ReportModel::dataChanged, this, &ReportPanel::announceCurrentRow);
}

void ReportPanel::followTable()
{
    connect(m_controls, &TableControls::changed, this, &ReportPanel::applyQuery);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (m_isReordering)
            return;
        m_hasUnannouncedCell = m_wasCellPicked = true;
        announceCurrentRow();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isReordering)
            emit selectionChanged();
    });
}

void ReportPanel::setSubject(UrlId subject, CrawlId crawl)
{
    const bool isOtherCrawl = std::exchange(m_scope.crawl, crawl) != crawl;
    if (std::exchange(m_scope.subject, subject) != subject || isOtherCrawl)
        startOver();
}

void ReportPanel::setDepth(std::optional<int> depth)
{
    m_scope.depth = depth;
    applyQuery();
}

void ReportPanel::setFolder(const QString& folder)
{
    m_scope.folder = folder;
    applyQuery();
}

void ReportPanel::setDays(const DayRange& days)
{
    m_scope.days = days;
    applyQuery();
}

void ReportPanel::setCause(int cause)
{
    if (std::exchange(m_scope.cause, cause) != cause)
        startOver();
}

SoughtFinding ReportPanel::currentFinding() const
{
    // Of structured data.
    for (const QStringView key : {u"property", u"type"}) {
        if (const Row* row = report().columnIndex(key) ? currentRow() : nullptr;
            row && !report().cell<QString>(*row, key).isEmpty())
            return {.value = report().cell<QString>(*row, key)};
    }
    const Row* row = report().columnIndex(u"check") && report().columnIndex(u"value") ? currentRow() : nullptr;
    return row ? SoughtFinding{findCheck(report().cell<QString>(*row, u"check")),
                               report().cell<QString>(*row, u"value")}
               : SoughtFinding();
}

std::optional<RowKey> ReportPanel::selectedKey() const
{
    const auto keys = selectedKeys(*m_table, *m_model, 1);
    return keys && !keys->empty() ? std::optional(keys->front()) : std::nullopt;
}

const Row* ReportPanel::currentRow() const
{
    const Row* row = m_model->rowAt(m_table->currentIndex().row());
    return row && !row->cells.empty() ? row : nullptr;
}

QString ReportPanel::currentAddress() const
{
    return sitewalk::currentAddress(*m_table, *m_model, report().columns);
}

void ReportPanel::selectKey(RowKey key)
{
    m_wantedKey = key;
    m_isOutdated = true;
    showFacet({});
}

void ReportPanel::showFacet(const QString& key, const QString& text)
{
    m_controls->setFilters(key, text);
    applyQuery();
}

void ReportPanel::showWhere(const Conditions& conditions)
{
    m_controls->clearFilters();
    m_controls->setConditions(conditions);
}

ReportPanel::State ReportPanel::state() const
{
    const Query query = m_controls->query();
    return {query.facet ? report().facets[*query.facet].key : QString(), query.text, query.conditions, selectedKey()};
}

void ReportPanel::restore(const State& state)
{
    m_wantedKey = state.selected;
    m_isOutdated = true;
    m_controls->setFilters(state.facet, state.text);
    m_controls->setConditions(state.conditions);
}

void ReportPanel::addCommand(QAction* action)
{
    addBesideFilters(buttonFor(action));
    m_table->addAction(action);
}

void ReportPanel::addBesideFilters(QWidget* widget)
{
    m_controls->addBesideFilters(widget);
}

void ReportPanel::addAboveTable(QWidget* widget)
{
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_table), widget);
}

void ReportPanel::exportRows()
{
    const Query query = wantedQuery();
    if (!m_source->canRead(query)) {
        m_source->post({Tone::Caution, Tr::tr("There is nothing to export yet.")});
        return;
    }
    chooseExportFile(this, m_source->exportName(),
                     [this, query](const QString& path, const Result<ExportFormat>& format) {
                         m_source->exportRows(query, path, format);
                     });
}

void ReportPanel::focusFilter()
{
    m_controls->focusFilter();
}

void ReportPanel::showEvent(QShowEvent* event)
{
    View::showEvent(event);
    applyQuery();
}

Query ReportPanel::wantedQuery() const
{
    return m_source->narrowed(m_controls->query(), m_scope);
}

void ReportPanel::applyQuery()
{
    if (!shouldRead())
        return;
    const Query query = wantedQuery();
    m_counter->setQuery(query);
    Query unsorted = query;
    std::tie(unsorted.sortColumn, unsorted.order) = std::tie(m_model->query().sortColumn, m_model->query().order);
    if (unsorted != m_model->query()) // Other rows may need other widths.
        m_controls->columns().forgetRows();
    if (m_isOutdated)
        m_counter->refresh();
    if (std::exchange(m_isOutdated, false) || query != m_model->query())
        m_model->setQuery(query);
    updateTexts();
}

void ReportPanel::startOver()
{
    m_model->clear();
    m_controls->columns().forgetRows();
    m_counter->setQuery({});
    applyQuery();
}

void ReportPanel::refresh()
{
    m_isOutdated = !shouldRead();
    if (m_isOutdated)
        return;
    m_model->refresh();
    m_counter->refresh();
}

void ReportPanel::rememberSelection()
{
    m_isReordering = true;
    const int current = m_table->currentIndex().row();
    m_formerCurrent = current >= 0 ? std::optional(m_model->keys()[current]) : std::nullopt;
    m_formerSelection = selectedKeys(*m_table, *m_model, mostRowsFollowed).value_or(std::vector<RowKey>());
}

void ReportPanel::restoreSelection()
{
    const std::vector<RowKey>& keys = m_model->keys();
    QItemSelectionModel& selection = *m_table->selectionModel();
    const bool hasMoved =
        !m_formerSelection.empty() && selectedKeys(*m_table, *m_model, mostRowsFollowed) != m_formerSelection;
    if (hasMoved) {
        std::ranges::sort(m_formerSelection);
        QItemSelection rows;
        for (int row = 0; row < m_model->rowCount(); ++row) {
            if (std::ranges::binary_search(m_formerSelection, keys[row]))
                rows.select(m_model->index(row, 0), m_model->index(row, m_model->columnCount() - 1));
        }
        selection.select(rows, QItemSelectionModel::ClearAndSelect);
    }
    if (const QModelIndex current = m_table->currentIndex();
        m_formerCurrent && (!current.isValid() || keys[current.row()] != m_formerCurrent)) {
        const int row = static_cast<int>(std::ranges::find(keys, *m_formerCurrent) - keys.begin());
        m_table->setAutoScroll(false); // Rows that arrive must not pull the table from under the reader.
        selection.setCurrentIndex(m_model->index(row, std::max(current.column(), 0)), QItemSelectionModel::NoUpdate);
        m_table->setAutoScroll(true);
    }
    if (const auto wanted = keys.empty() ? std::nullopt : std::exchange(m_wantedKey, {})) {
        m_table->selectRow(static_cast<int>(std::ranges::find(keys, *wanted) - keys.begin()));
        m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
        m_wasCellPicked = true;
    }
    const bool isOnlyMatch = keys.size() == 1 && !m_model->query().text.isEmpty();
    if (isOnlyMatch && !selection.hasSelection())
        m_table->selectRow(0);
    if (m_selectsFirstRow && !m_table->currentIndex().isValid() && !keys.empty())
        m_table->selectRow(0);
    m_isReordering = false;
    if (m_table->verticalScrollBar()->value() == 0) // Or the first rows may not have been read.
        m_controls->columns().measureRows();
    m_hasUnannouncedCell = true;
    m_table->viewport()->update();
    announceCurrentRow();
    updateTexts();
    if (hasMoved)
        emit selectionChanged();
}

void ReportPanel::announceCurrentRow()
{
    if (m_isReordering)
        return;
    const QModelIndex current = m_table->currentIndex();
    const Row* row = m_model->rowAt(current.row());
    if (current.isValid() && !row) // It is on its way.
        return;
    m_currentUrl = row ? row->url : UrlId::None;
    const auto now = row ? std::optional(*row) : std::nullopt;
    if (std::exchange(m_announcedRow, now) != now)
        emit currentUrlChanged();
    if (std::exchange(m_hasUnannouncedCell, false))
        emit currentCellRead(std::exchange(m_wasCellPicked, false));
}

void ReportPanel::updateTexts()
{
    m_controls->showCount(m_model->isLoading() ? std::nullopt : std::optional(m_model->rowCount()));
    m_table->setEmptyText(m_model->isLoading() ? QString() : m_source->emptyText(m_model->query(), m_scope));
}

void ReportPanel::copySelectedRows()
{
    auto keys = selectedKeys(*m_table, *m_model, mostRowsCopied);
    if (!keys) {
        m_source->post({Tone::Caution, tooManyRowsToCopy().message});
    } else if (!keys->empty()) {
        m_model->readAsText(std::move(*keys), m_table->shownColumns(),
                            [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
    }
}

void ReportPanel::measureSelectedRows(Navigation& navigation)
{
    auto keys = selectedKeys(*m_table, *m_model, mostRowsMeasured);
    if (!keys) {
        m_source->post({Tone::Caution,
                        Tr::tr("At most %1 rows can be measured at once.").arg(QLocale().toString(mostRowsMeasured))});
    } else if (!keys->empty()) {
        m_model->readRowsOf(std::move(*keys), [&navigation](const std::vector<Row>& rows) {
            std::vector<UrlId> pages;
            std::ranges::transform(rows, std::back_inserter(pages), &Row::url);
            emit navigation.measuringWanted(pages);
        });
    }
}

void ReportPanel::rehearseSelectedRows(Navigation& navigation, ChangePart part)
{
    auto keys = selectedKeys(*m_table, *m_model, mostRowsRehearsed);
    if (!keys) {
        m_source->post(
            {Tone::Caution,
             Tr::tr(
                 "At most %1 rows can be added to a rehearsal at once. Name more with a condition, such as: url starts-with /old/")
                 .arg(QLocale().toString(mostRowsRehearsed))});
    } else if (!keys->empty()) {
        const auto addTo = [this, &navigation, part,
                            column = m_table->currentIndex().column()](const std::vector<Row>& rows) {
            PagesToRehearse pages{part};
            for (const Row& row : rows)
                pages.urls << addressInRow(row, column, report().columns);
            pages.urls.removeAll(QString());
            emit navigation.rehearsalWanted(pages);
        };
        m_model->readRowsOf(std::move(*keys), addTo);
    }
}

void exportReport(Document& document, QWidget* parent, const Report& report, const Query& query)
{
    chooseExportFile(parent, exportName(document, report.id),
                     [&document, &report, query](const QString& path, const Result<ExportFormat>& format) {
                         runReportExport(document, report, query, path, format);
                     });
}

void addRowCommand(ReportPanel* panel, const char* name, const QString& text,
                   const std::function<void(const Row&)>& run)
{
    auto* action = new QAction(text, panel);
    action->setObjectName(name);
    action->setEnabled(false);
    QObject::connect(panel, &View::currentUrlChanged, action,
                     [panel, action] { action->setEnabled(panel->currentRow() != nullptr); });
    QObject::connect(action, &QAction::triggered, panel, [panel, run] {
        if (const Row* row = panel->currentRow())
            run(*row);
    });
    panel->addCommand(action);
}

} // namespace sitewalk
