#include "sources/import_undo.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace sitewalk {

namespace {

QStringList tablesOfImport(ImportKind kind)
{
    switch (kind) {
    case ImportKind::Logs:
        return {"log_visits", "log_days", "log_addresses", "log_minutes"};
    case ImportKind::SearchConsole:
        return {"search_console"};
    case ImportKind::Files:
        return {"disk_files"};
    case ImportKind::ScreamingFrog:
        break;
    }
    return {};
}

QString columnNamesOf(Database& database, const QString& table)
{
    return database.run("SELECT group_concat(name) FROM pragma_table_info(?)", table).single<QString>();
}

bool holdSameRows(Database& database, const QString& one, const QString& other)
{
    return database
        .run(QString("SELECT CASE WHEN (SELECT count(*) FROM %1) = (SELECT count(*) FROM %2) "
                     "THEN NOT EXISTS (SELECT %3 FROM %1 EXCEPT SELECT %3 FROM %2) ELSE 0 END")
                 .arg(one, other, columnNamesOf(database, one)))
        .single<bool>();
}

void replaceRows(Database& database, const QString& from, const QString& to)
{
    const QString columns = columnNamesOf(database, from);
    database.run("DELETE FROM " + to);
    database.run(QString("INSERT INTO %1 (%2) SELECT %2 FROM %3").arg(to, columns, from));
}

} // namespace

void prepareUndo(Database& database, ImportKind kind, const QStringList& paths)
{
    constexpr qsizetype filesNamed = 3;
    QStringList names;
    for (const QString& path : paths.mid(0, filesNamed))
        names << QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).fileName();
    if (paths.size() > filesNamed)
        names << "…";
    for (const QString& table : tablesOfImport(kind))
        replaceRows(database, table, table + "_before");
    database.run(
        "REPLACE INTO last_imports (kind, files, first_crawl_id) VALUES (?, ?, (SELECT coalesce(max(id), 0) + 1 FROM crawls))",
        kind, names.join(", "));
}

bool hasImportChangedAnything(Database& database, ImportKind kind)
{
    const QStringList tables = tablesOfImport(kind);
    return tables.isEmpty() || !std::ranges::all_of(tables, [&](const QString& table) {
               return holdSameRows(database, table, table + "_before");
           });
}

std::vector<UndoableImport> undoableImports(Database& database)
{
    std::vector<UndoableImport> imports;
    for (Statement rows = database.run(
             "SELECT kind, files, first_crawl_id FROM last_imports WHERE kind BETWEEN 0 AND ? ORDER BY id DESC",
             ImportKind::Files);
         rows.next();)
        imports.push_back({rows.get<ImportKind>(0), rows.get<QString>(1), rows.get<CrawlId>(2)});
    return imports;
}

void restoreTablesBefore(Database& database, ImportKind kind)
{
    for (const QString& table : tablesOfImport(kind))
        replaceRows(database, table + "_before", table);
    forgetUndo(database, kind);
}

void forgetUndo(Database& database, ImportKind kind)
{
    for (const QString& table : tablesOfImport(kind))
        database.run("DELETE FROM " + table + "_before");
    database.run("DELETE FROM last_imports WHERE kind = ?", kind);
}

} // namespace sitewalk
