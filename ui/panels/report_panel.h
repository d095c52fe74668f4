#pragma once

#include "models/report_model.h"
#include "panels/view.h"

namespace sitewalk {

class DataTable;
class TableControls;

// A report with its filters, its choice of columns and its export. It reads only while it is in sight.
class ReportPanel : public View {
    Q_OBJECT

public:
    enum class Controls { Shown, Hidden };

    ReportPanel(Document& document, const Report& report, Controls controls = Controls::Shown,
                QWidget* parent = nullptr);

    // For a report about one URL; without one it shows nothing.
    void setSubject(UrlId subject);
    void setDepth(std::optional<int> depth);
    void setFolder(const QString& folder);
    // For a report about one cause; without one it shows nothing.
    void setCause(int cause);
    // Makes the first row current whenever there is none.
    void keepARowCurrent() { m_keepsARowCurrent = true; }
    const Report& report() const { return m_report; }
    std::optional<RowKey> selectedKey() const;
    // Clears the filters, and makes that row current once it is there.
    void selectKey(RowKey key);
    void showFacet(const QString& key, const QString& text = {});
    // In place of all filters.
    void showWhere(const Conditions& conditions);
    // Null without one, or while it is being read.
    const Row* currentRow() const;
    // Beside the filters, and in the table's context menu.
    void addCommand(QAction* action);
    DataTable& table() const { return *m_table; }

    void exportRows() override;
    void focusFilter() override;
    UrlId currentUrl() const override { return m_currentUrl; }
    SoughtFinding currentFinding() const override;
    bool listsUrls() const override { return std::ranges::count(m_report.columns, ColumnType::Url, &Column::type) > 0; }

signals:
    void selectionChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Query wantedQuery() const;
    void applyQuery();
    void refresh();
    void rememberSelection();
    void restoreSelection();
    void updateCurrentUrl();
    void updateTexts();
    QString emptyText() const;
    void copySelectedRows();

    Document& m_document;
    const Report& m_report;
    ReportModel* m_model;
    DataTable* m_table;
    TableControls* m_controls = nullptr;
    QString m_filteredProject;
    std::optional<UrlId> m_subject;
    std::optional<int> m_depth;
    QString m_folder;
    std::optional<int> m_cause;
    bool m_keepsARowCurrent = false;
    std::optional<Row> m_announcedRow;
    UrlId m_currentUrl = UrlId::None;
    bool m_isOutdated = false;
    bool m_isReordering = false;
    std::vector<RowKey> m_selectedKeys; // While the rows are reordered.
    std::optional<RowKey> m_currentKey;
    std::optional<RowKey> m_wantedKey;
};

class TabbedView;
ReportPanel* addReportTab(TabbedView& view, Document& document, const Report& report);

void exportReport(Document& document, QWidget* parent, const Report& report, const Query& query);

// An action on the panel's current row, offered only while there is one.
void addRowCommand(ReportPanel* panel, const char* name, const QString& text,
                   const std::function<void(const Row&)>& run);

} // namespace sitewalk
