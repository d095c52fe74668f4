#pragma once

#include "models/refresh_pacer.h"
#include "panels/view.h"
#include "tables/report_set.h"

namespace sitewalk {

class Document;
class ListTable;
class ReportPanel;

// A table whose columns depend on the crawl. It is read while it is in sight.
class DynamicReportView : public View {
    Q_OBJECT

public:
    DynamicReportView(Document& document, const DynamicReport& report);

    void exportRows() override;
    void focusFilter() override;
    UrlId currentUrl() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void showTable(const ComputedTable& table);

    Document& m_document;
    const DynamicReport& m_report;
    ListTable* m_rows = nullptr;
    ReportPanel* m_table = nullptr;
    Cancel m_cancelRead;
    RefreshPacer m_pacer;
};

} // namespace sitewalk
