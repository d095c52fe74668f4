#include "project/core_tables.h"

namespace sitewalk {

std::vector<Table> measurementTables()
{
    return {{.name = "speed_results",
             .kind = TableKind::Fact,
             .statements = {R"(CREATE TABLE speed_results (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            device INTEGER NOT NULL,
            is_sample INTEGER NOT NULL,
            measured_at INTEGER NOT NULL,
            note INTEGER,
            note_detail TEXT,
            withheld_requests INTEGER NOT NULL,
            has_result INTEGER NOT NULL,
            ttfb_ms INTEGER,
            fcp_ms INTEGER,
            lcp_ms INTEGER,
            lcp_element TEXT,
            lcp_box TEXT,
            lcp_cause INTEGER,
            lcp_subject TEXT,
            cls REAL,
            cls_element TEXT,
            cls_box TEXT,
            cls_cause INTEGER,
            cls_subject TEXT,
            tbt_ms INTEGER,
            loads INTEGER,
            was_busy INTEGER,
            screenshot BLOB,
            PRIMARY KEY (crawl_id, url_id)
        ))"},
             .isPerCrawl = true},
            {.name = "speed_requests",
             .kind = TableKind::Fact,
             .statements = {R"(CREATE TABLE speed_requests (
            id INTEGER PRIMARY KEY,
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            url TEXT NOT NULL,
            type INTEGER NOT NULL,
            status INTEGER,
            is_withheld INTEGER NOT NULL,
            is_blocking INTEGER NOT NULL,
            bytes INTEGER NOT NULL,
            start_ms INTEGER NOT NULL,
            first_byte_ms INTEGER,
            end_ms INTEGER,
            server_ms INTEGER NOT NULL
        ))",
                            "CREATE INDEX speed_requests_of_page ON speed_requests (crawl_id, url_id)"},
             .isPerCrawl = true},
            {.name = "accessibility_results",
             .kind = TableKind::Fact,
             .statements = {R"(CREATE TABLE accessibility_results (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            device INTEGER NOT NULL,
            is_sample INTEGER NOT NULL,
            measured_at INTEGER NOT NULL,
            note INTEGER,
            note_detail TEXT,
            withheld_requests INTEGER NOT NULL,
            has_result INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, url_id)
        ))"},
             .isPerCrawl = true},
            {.name = "accessibility_issues",
             .kind = TableKind::Fact,
             .statements = {R"(CREATE TABLE accessibility_issues (
            id INTEGER PRIMARY KEY,
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            rule TEXT NOT NULL,
            needs_review INTEGER NOT NULL,
            impact INTEGER,
            selector TEXT NOT NULL,
            element TEXT NOT NULL,
            markup TEXT,
            explanation TEXT,
            target TEXT
        ))",
                            "CREATE INDEX accessibility_issues_of_page ON accessibility_issues (crawl_id, url_id)",
                            "CREATE INDEX accessibility_issues_of_rule ON accessibility_issues (crawl_id, rule)"},
             .isPerCrawl = true}};
}

} // namespace sitewalk
