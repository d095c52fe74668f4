#pragma once

#include "models/table_source.h"
#include "tables/row_list.h"

namespace sitewalk {

// Rows that are held in memory, such as the hits of a search.
class ListTable : public TableSource {
    Q_OBJECT

public:
    ListTable(std::shared_ptr<const Report> report, RowList rows);
    explicit ListTable(const Report& report) : ListTable(std::make_shared<const Report>(report), {}) {}

    void setRows(RowList rows);
    // It shows with the next rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }
    void setHiddenOrigin(const QString& origin) { m_hiddenOrigin = origin; }

    const Report& report() const override { return *m_report; }
    bool isReadWhileHidden() const override { return true; }
    QString emptyText(const Query& query, const TableScope& scope) const override;
    QString hiddenOrigin() const override { return m_hiddenOrigin; }
    QString exportName() const override { return m_report->id; }
    void exportRows(const Query& query, const QString& path, const Result<ExportFormat>& format) override;

private:
    void enqueue(Lane lane, const Query& query, const Cancel& cancel, Job job) override;

    std::shared_ptr<const Report> m_report; // Work on other threads may outlive the table.
    RowList m_rows;
    QString m_emptyText;
    QString m_hiddenOrigin;
};

} // namespace sitewalk
