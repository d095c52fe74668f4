#pragma once

#include "project/database.h"
#include "sources/import_kind.h"

#include <QStringList>

namespace sitewalk {

// The last import of each kind can be undone: the project keeps its tables as they were before it.

struct UndoableImport {
    ImportKind kind = ImportKind::Logs;
    QString files;                      // Their names, for the user.
    CrawlId firstCrawl = CrawlId::None; // Of those that a Screaming Frog import added.
};

// Before the import writes anything, and in its transaction.
void prepareUndo(Database& database, ImportKind kind, const QStringList& paths);
// Since prepareUndo. A Screaming Frog import always has.
bool hasImportChangedAnything(Database& database, ImportKind kind);
// The latest first.
std::vector<UndoableImport> undoableImports(Database& database);
// It leaves the crawls of a Screaming Frog import to the caller.
void restoreTablesBefore(Database& database, ImportKind kind);
void forgetUndo(Database& database, ImportKind kind);

} // namespace sitewalk
