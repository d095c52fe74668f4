#include "project/core_tables.h"

namespace sitewalk {

std::vector<Table> undoTables()
{
    using enum TableKind;
    return {
        {.name = "last_imports", .kind = Imported, .statements = {R"(CREATE TABLE last_imports (
             id INTEGER PRIMARY KEY,
             kind INTEGER NOT NULL UNIQUE,
             files TEXT NOT NULL,
             first_crawl_id INTEGER NOT NULL
         ))"}},
        {.name = "search_console_before",
         .kind = Imported,
         .statements = {"CREATE TABLE search_console_before AS SELECT * FROM search_console"},
         .urlColumns = {"url_id"}},
        {.name = "disk_files_before",
         .kind = Imported,
         .statements = {"CREATE TABLE disk_files_before AS SELECT * FROM disk_files"},
         .urlColumns = {"url_id", "other_id"}},
        {.name = "log_visits_before",
         .kind = Imported,
         .statements = {"CREATE TABLE log_visits_before AS SELECT * FROM log_visits"},
         .urlColumns = {"url_id"}},
        {.name = "log_days_before",
         .kind = Imported,
         .statements = {"CREATE TABLE log_days_before AS SELECT * FROM log_days"}},
        {.name = "log_addresses_before",
         .kind = Imported,
         .statements = {"CREATE TABLE log_addresses_before AS SELECT * FROM log_addresses"}},
        {.name = "log_minutes_before",
         .kind = Imported,
         .statements = {"CREATE TABLE log_minutes_before AS SELECT * FROM log_minutes"}},
    };
}

} // namespace sitewalk
