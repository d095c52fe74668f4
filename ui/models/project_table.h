#pragma once

#include "models/table_source.h"

namespace sitewalk {

class Document;

// A report on the crawl on show, kept to the current segment.
class ProjectTable : public TableSource {
    Q_OBJECT

public:
    ProjectTable(Document& document, const Report& report);

    const Report& report() const override { return m_report; }
    Query narrowed(Query query, const TableScope& scope) const override;
    bool canRead(const Query& query) const override;
    bool isReadWhileHidden() const override { return false; }
    QString emptyText(const Query& query, const TableScope& scope) const override;
    QString hiddenOrigin() const override;
    const CrawlRecord* crawl() const override;
    QString exportName() const override;
    void exportRows(const Query& query, const QString& path, const Result<ExportFormat>& format) override;

private:
    void enqueue(Lane lane, const Query& query, const Cancel& cancel, Job job) override;

    Document& m_document;
    const Report& m_report;
    QString m_lastProject;
};

} // namespace sitewalk
