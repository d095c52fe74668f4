#pragma once

#include "models/document.h"

// Exports of the open project.
namespace sitewalk {

// It gives the number of rows, or -1 for what has none.
using ExportJob = std::function<Result<qint64>(Database&, const Cancel&)>;

// Runs it on a connection of its own, after the analysis if that is missing, and posts how it went.
// A caveat that the job leaves in caveatOfJob is posted with that.
void runExport(Document& document, const QString& targetPath, ExportJob job,
               const std::shared_ptr<const QString>& caveatOfJob = {});

void runReportExport(Document& document, const Report& report, const Query& query, const QString& path,
                     const Result<ExportFormat>& format);

// A file name that tells the site and the report.
QString exportName(const Document& document, const QString& report);

} // namespace sitewalk
