#pragma once

#include "base/ids.h"
#include "base/progress.h"
#include "sources/import_kind.h"
#include "tabular/table_reading.h"
#include "url/url.h"

namespace sitewalk {

struct ImportRequest {
    QString project;
    ImportKind kind = ImportKind::Logs;
    QStringList paths;
    QString logFormat = {};
    std::optional<Encoding> codePage = {};
    ColumnChoice columns = {};
    EarlierImport earlier = EarlierImport::Ask;
    bool isPreview = false; // It only says what it would do.
};

// All or nothing, and without the network; then the analysis. Returns what to tell the user. A table whose columns are
// in doubt fails with NeedsColumns, and a question about earlier data with NeedsConsent.
Result<QString> importInto(const ImportRequest& request, const Progress& progress);
// How its tables would be read. Logs and files on disk have none.
Result<std::vector<TableReading>> readingsOfImport(const ImportRequest& request, const Cancel& cancel);
// Of that kind, or else the latest. Returns what to tell the user.
Result<QString> undoImport(const QString& project, std::optional<ImportKind> kind, const Progress& progress);

// What a dropped file or folder is. Nothing for a redirect map.
std::optional<ImportKind> kindOfImport(const QString& path);
// The site that a Screaming Frog export is of.
Result<Url> siteOfFrogExport(const ImportRequest& request, const Cancel& cancel);

// By DNS, unless files of ranges are given.
Result<QString> verifyBots(const QString& path, CrawlId crawl, const QStringList& rangeFiles, const Progress& progress);

} // namespace sitewalk
