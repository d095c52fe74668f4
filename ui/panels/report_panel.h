#pragma once

#include "models/report_model.h"
#include "models/table_source.h"
#include "panels/view.h"

namespace sitewalk {

class DataTable;
class Document;
class FacetCounter;
class Navigation;
class TableControls;
enum class ChangePart;

// A table with its filters, its choice of columns, copying and export, over rows from any source.
class ReportPanel : public View {
    Q_OBJECT

public:
    enum class Controls { Shown, Compact, Hidden };
    // What the user has chosen, to come back to.
    struct State {
        QString facet;
        QString text;
        Conditions conditions;
        std::optional<RowKey> selected;
    };

    // It takes the source over.
    explicit ReportPanel(TableSource* source, Controls controls = Controls::Shown, QWidget* parent = nullptr);
    ReportPanel(Document& document, const Report& report, Controls controls = Controls::Shown,
                QWidget* parent = nullptr);

    // For a report about one URL; without one it shows nothing.
    void setSubject(UrlId subject, CrawlId crawl = CrawlId::None);
    void setDepth(std::optional<int> depth);
    void setFolder(const QString& folder);
    void setDays(const DayRange& days);
    // For a report about one cause; without one it shows nothing.
    void setCause(int cause);

    void selectFirstRowByDefault() { m_selectsFirstRow = true; }
    const Report& report() const { return m_source->report(); }
    std::optional<RowKey> selectedKey() const;
    // Clears the filters, and makes that row current once it is there.
    void selectKey(RowKey key);
    void showFacet(const QString& key, const QString& text = {});
    // In place of all filters.
    void showWhere(const Conditions& conditions);
    State state() const;
    void restore(const State& state);
    // Null without one, or while it is being read.
    const Row* currentRow() const;
    QString currentAddress() const;
    // Beside the filters, and in the table's context menu.
    void addCommand(QAction* action);
    void addBesideFilters(QWidget* widget);
    void addAboveTable(QWidget* widget);
    // Going to a row's URL, testing, explaining and rehearsing it. A table of the project has them already.
    void addUrlCommands(Navigation& navigation);
    DataTable& table() const { return *m_table; }

    void exportRows() override;
    void focusFilter() override;
    UrlId currentUrl() const override { return m_currentUrl; }
    SoughtFinding currentFinding() const override;
    bool listsUrls() const override { return std::ranges::count(report().columns, ColumnType::Url, &Column::type) > 0; }

signals:
    void selectionChanged();
    // The current cell has moved or has been read again. It was picked if the user or selectKey moved it.
    void currentCellRead(bool wasPicked);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut(Controls controls);
    void followSource();
    void followTable();
    bool shouldRead() const { return isVisible() || m_source->isReadWhileHidden(); }
    Query wantedQuery() const;
    void applyQuery();
    void startOver();
    void refresh();
    void rememberSelection();
    void restoreSelection();
    void announceCurrentRow();
    void updateTexts();
    void copySelectedRows();
    void measureSelectedRows(Navigation& navigation);
    void rehearseSelectedRows(Navigation& navigation, ChangePart part);

    TableSource* m_source;
    ReportModel* m_model;
    FacetCounter* m_counter;
    DataTable* m_table;
    TableControls* m_controls = nullptr;
    QAction* m_export = nullptr;
    TableScope m_scope;
    bool m_selectsFirstRow = false;
    std::optional<Row> m_announcedRow;
    UrlId m_currentUrl = UrlId::None;
    bool m_hasUnannouncedCell = false;
    bool m_wasCellPicked = false;
    bool m_isOutdated = false;
    bool m_isReordering = false;
    std::vector<RowKey> m_formerSelection;
    std::optional<RowKey> m_formerCurrent;
    std::optional<RowKey> m_wantedKey;
};

void exportReport(Document& document, QWidget* parent, const Report& report, const Query& query);

// An action on the panel's current row, offered only while there is one.
void addRowCommand(ReportPanel* panel, const char* name, const QString& text,
                   const std::function<void(const Row&)>& run);

} // namespace sitewalk
