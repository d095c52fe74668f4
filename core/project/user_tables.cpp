#include "project/core_tables.h"

namespace sitewalk {

std::vector<Table> importedTables()
{
    using enum TableKind;
    return {
        {.name = "search_console",
         .kind = Imported,
         .statements =
             {"CREATE TABLE search_console (url_id INTEGER PRIMARY KEY, clicks INTEGER, impressions INTEGER, reason TEXT)"},
         .urlColumns = {"url_id"}},
        {.name = "disk_files",
         .kind = Imported,
         .statements = {"CREATE TABLE disk_files (url_id INTEGER PRIMARY KEY, other_id INTEGER)"},
         .urlColumns = {"url_id", "other_id"}},
        {.name = "log_visits",
         .kind = Imported,
         .statements = {R"(CREATE TABLE log_visits (
             id INTEGER PRIMARY KEY,
             url_id INTEGER NOT NULL,
             bot TEXT NOT NULL,
             hits INTEGER NOT NULL,
             not_modified INTEGER NOT NULL,
             last_seen INTEGER NOT NULL,
             last_status INTEGER NOT NULL,
             redirects INTEGER NOT NULL,
             errors INTEGER NOT NULL,
             days BLOB,
             UNIQUE (url_id, bot)
         ))"},
         .urlColumns = {"url_id"}},
        {.name = "log_days", .kind = Imported, .statements = {R"(CREATE TABLE log_days (
             id INTEGER PRIMARY KEY,
             day INTEGER NOT NULL,
             bot TEXT NOT NULL,
             status INTEGER NOT NULL,
             hits INTEGER NOT NULL,
             bytes INTEGER NOT NULL,
             UNIQUE (day, bot, status)
         ))"}},
        {.name = "log_addresses", .kind = Imported, .statements = {R"(CREATE TABLE log_addresses (
             id INTEGER PRIMARY KEY,
             bot TEXT NOT NULL,
             address TEXT NOT NULL,
             hits INTEGER NOT NULL,
             verdict INTEGER,
             host_name TEXT,
             last_seen INTEGER,
             days BLOB,
             UNIQUE (bot, address)
         ))"}},
        {.name = "log_minutes",
         .kind = Imported,
         .statements = {"CREATE TABLE log_minutes (minute INTEGER PRIMARY KEY, requests BLOB NOT NULL)"}},
    };
}

std::vector<Table> userTables()
{
    using enum TableKind;
    return {
        {.name = "ignored", .kind = User, .statements = {R"(CREATE TABLE ignored (
             id INTEGER PRIMARY KEY,
             check_id TEXT NOT NULL,
             scope INTEGER NOT NULL,
             subject TEXT NOT NULL,
             reason TEXT NOT NULL,
             added_at INTEGER NOT NULL,
             UNIQUE (check_id, scope, subject)
         ))"}},
        {.name = "segments",
         .kind = User,
         .statements = {"CREATE TABLE segments (name TEXT PRIMARY KEY, conditions TEXT NOT NULL)"}},
        {.name = "custom_columns",
         .kind = User,
         .statements =
             {"CREATE TABLE custom_columns (id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind INTEGER NOT NULL, expression TEXT NOT NULL)"}},
    };
}

std::vector<Table> labelAndSummaryTables()
{
    using enum TableKind;
    return {
        {.name = "crawl_labels",
         .kind = User,
         .statements =
             {"CREATE TABLE crawl_labels (crawl_id INTEGER PRIMARY KEY, name TEXT, note TEXT, baseline INTEGER)"},
         .isPerCrawl = true},
        {.name = "project_values",
         .kind = User,
         .statements = {"CREATE TABLE project_values (key TEXT PRIMARY KEY, value)"}},
        {.name = "cause_notes", .kind = User, .statements = {R"(CREATE TABLE cause_notes (
            id INTEGER PRIMARY KEY,
            check_id TEXT NOT NULL,
            members BLOB NOT NULL,
            note TEXT,
            ticket TEXT
        ))"}},
        {.name = "rechecked_causes",
         .kind = User,
         .statements =
             {"CREATE TABLE rechecked_causes (crawl_id INTEGER NOT NULL, check_id TEXT NOT NULL, scope INTEGER NOT NULL, target TEXT, example_id INTEGER)"},
         .isPerCrawl = true},
        {.name = "redirect_decisions",
         .kind = User,
         .statements =
             {"CREATE TABLE redirect_decisions (source TEXT PRIMARY KEY, decision INTEGER NOT NULL, target TEXT)"}},
        {.name = "audit_summaries",
         .kind = Derived,
         .statements = {R"(CREATE TABLE audit_summaries (
            crawl_id INTEGER PRIMARY KEY,
            health INTEGER,
            errors INTEGER NOT NULL,
            warnings INTEGER NOT NULL,
            notices INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            indexable INTEGER NOT NULL,
            partial INTEGER NOT NULL,
            measured_warnings INTEGER NOT NULL,
            measured_notices INTEGER NOT NULL,
            new_errors INTEGER,
            new_warnings INTEGER,
            fixed INTEGER
        ))"},
         .isPerCrawl = true},
    };
}

} // namespace sitewalk
