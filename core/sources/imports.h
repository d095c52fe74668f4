#pragma once

#include "base/encoding.h"
#include "base/progress.h"
#include "model/crawl_record.h"
#include "project/database.h"
#include "sources/import_kind.h"

namespace sitewalk {

// Each writes into a transaction of the caller's, and returns what to tell the user. site is the project's latest
// crawl.

// Files, folders and ZIPs. The format may be empty, for the content to tell.
Result<QStringList> importLogs(Database& database, const CrawlRecord& site, const QStringList& paths,
                               const QString& format, const Progress& progress);
void forgetLogs(Database& database);

// These two fail with NeedsConsent if they are to ask, and there is something to replace.
struct SearchConsoleExport;
Result<QStringList> importSearchConsole(Database& database, const CrawlRecord& site,
                                        std::vector<SearchConsoleExport> exports, EarlierImport earlier);
// Reads only names.
Result<QStringList> importDiskFiles(Database& database, const CrawlRecord& site, const QString& root,
                                    EarlierImport earlier, const Progress& progress);

struct FrogExport;
// As a crawl of its own. The project may have none yet.
Result<CrawlRecord> importFrogCrawl(Database& database, FrogExport read);

} // namespace sitewalk
