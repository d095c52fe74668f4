#pragma once

#include "base/progress.h"
#include "project/database.h"

#include <functional>
#include <vector>

namespace sitewalk {

constexpr std::uint32_t applicationId = 0x53574c4b; // "SWLK"
constexpr int formatVersion = 2;

// Where a table's rows come from, which decides what copying, analysing and deleting a crawl do with them.
enum class TableKind {
    Fact,     // What a crawl saw. A recheck copies it, and no analysis changes it.
    Imported, // From the user's files.
    User,     // The user's decisions.
    Derived,  // Replaced by each analysis.
    History,  // Derived from the crawl before, and so kept when that crawl is deleted.
    Cache,    // Made on first use by its owner, and dropped when a crawl is deleted.
    View,
};

struct Table {
    const char* name;
    TableKind kind;
    std::vector<const char*> statements = {}; // They create it and its indexes.
    bool isPerCrawl = false;                  // It has a column crawl_id.
    // Of a table that crawls share: a condition for the rows that nothing uses any more. Tables are cleaned in order.
    const char* unusedRows = nullptr;
    // Of an imported table: the columns that hold the ids of URLs, which a running crawl may have to renumber.
    std::vector<const char*> urlColumns = {};
};

// A step towards a format version. Once released it never changes, so it spells out its own SQL and numbers.
struct Migration {
    int version; // The one that it leads to.
    std::function<void(Database&, const Progress&)> run;
};

// Every table of a project, registered once, and the way to them from each older format.
struct Schema {
    std::vector<Table> tables;
    std::vector<Migration> migrations; // Those of one version run in this order.
};

// Without the tables of topics.
Schema coreSchema();

Status createTables(Database& database, const Schema& schema);

// Tables that a format version added, with the step that creates them. If one changes after that version's release, it
// needs steps that spell out both forms.
Schema tablesAddedIn(int version, const std::vector<Table>& tables);

} // namespace sitewalk
