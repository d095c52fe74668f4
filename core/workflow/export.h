#pragma once

#include "report/row_writer.h"

namespace sitewalk {

// Writes a file whole or not at all, and never over a project.
Status writeExport(const QString& path, const std::function<Status(QIODevice&)>& write);

// Each returns the number of rows written, and reads one unchanging view of the project.
Result<qint64> exportRows(Database& project, const Report& report, const Query& query, const RowWriter::Target& target,
                          const Cancel& cancel);

Result<qint64> exportToFile(Database& project, const Report& report, const Query& query, ExportFormat format,
                            const QString& path, const Cancel& cancel);
// Every report of the crawl, a file for each.
Result<qint64> exportAllAsZip(Database& project, CrawlId crawl, ExportFormat format, const QString& path,
                              const Cancel& cancel);

Query wholeReport(const Report& report, CrawlId crawl);

} // namespace sitewalk
