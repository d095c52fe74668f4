#include "project/schema.h"

#include "project/core_tables.h"
#include "project/version_2.h"

#include <algorithm>

namespace sitewalk {
namespace {

void runStatementsOf(Database& database, const std::vector<Table>& tables)
{
    for (const Table& table : tables) {
        for (const char* statement : table.statements)
            database.run(statement);
    }
}

} // namespace

Schema coreSchema()
{
    Schema schema{.migrations = migrationsToVersion2()};
    for (const auto part :
         {crawlTables, sharedFactTables, importedTables, undoTables, userTables, derivedTables, analysedViews})
        std::ranges::move(part(), std::back_inserter(schema.tables));
    for (const auto part : {labelAndSummaryTables, measurementTables}) {
        const Schema added = tablesAddedIn(2, part());
        std::ranges::copy(added.tables, std::back_inserter(schema.tables));
        std::ranges::copy(added.migrations, std::back_inserter(schema.migrations));
    }
    return schema;
}

Status createTables(Database& database, const Schema& schema)
{
    // Rows of pages and links are long, and would leave much of a smaller page empty.
    database.run("PRAGMA page_size = 8192");
    Transaction transaction(database);
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
    runStatementsOf(database, schema.tables);
    return transaction.commit();
}

Schema tablesAddedIn(int version, const std::vector<Table>& tables)
{
    return {tables, {{version, [tables](Database& database, const Progress&) { runStatementsOf(database, tables); }}}};
}

} // namespace sitewalk
