#include "model/probe.h"
#include "model/visit.h"
#include "project/core_tables.h"

namespace sitewalk {

std::vector<Table> derivedTables()
{
    using enum TableKind;
    return {
        {.name = "url_metrics",
         .kind = Derived,
         .statements = {R"(CREATE TABLE url_metrics (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             depth INTEGER,
             found_on_id INTEGER,
             inlinks INTEGER NOT NULL,
             referrers INTEGER NOT NULL,
             rank REAL,
             outlinks INTEGER NOT NULL,
            template INTEGER,
            redirected_clicks INTEGER,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "templates",
         .kind = Derived,
         .statements = {R"(CREATE TABLE templates (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            kind INTEGER NOT NULL,
            example_id INTEGER NOT NULL,
            example TEXT NOT NULL,
            pages INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "url_referrers",
         .kind = Derived,
         .statements = {R"(CREATE TABLE url_referrers (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             sources BLOB,
             blocks BLOB,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "block_sources",
         .kind = Derived,
         .statements = {R"(CREATE TABLE block_sources (
             crawl_id INTEGER NOT NULL,
             block_id INTEGER NOT NULL,
             sources BLOB NOT NULL,
             PRIMARY KEY (crawl_id, block_id)
         ))"},
         .isPerCrawl = true},
        {.name = "redirect_chains",
         .kind = Derived,
         .statements = {R"(CREATE TABLE redirect_chains (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             final_id INTEGER,
             hops INTEGER NOT NULL,
             loop INTEGER NOT NULL,
             temporary INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "engine_verdicts",
         .kind = Derived,
         .statements = {R"(CREATE TABLE engine_verdicts (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             disagree INTEGER NOT NULL,
             google INTEGER NOT NULL, google_basis INTEGER NOT NULL, google_note INTEGER NOT NULL, google_detail TEXT,
             bing INTEGER NOT NULL, bing_basis INTEGER NOT NULL, bing_note INTEGER NOT NULL, bing_detail TEXT,
             yandex INTEGER NOT NULL, yandex_basis INTEGER NOT NULL, yandex_note INTEGER NOT NULL, yandex_detail TEXT,
             seznam INTEGER NOT NULL, seznam_basis INTEGER NOT NULL, seznam_note INTEGER NOT NULL, seznam_detail TEXT,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "forbidden_visits",
         .kind = Derived,
         .statements = {R"(CREATE TABLE forbidden_visits (
             crawl_id INTEGER NOT NULL,
             visit_id INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, visit_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "check_results",
         .kind = Derived,
         .statements = {R"(CREATE TABLE check_results (
             crawl_id INTEGER NOT NULL,
             check_id TEXT NOT NULL,
             state INTEGER NOT NULL,
             count INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, check_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "causes",
         .kind = Derived,
         .statements = {R"(CREATE TABLE causes (
             crawl_id INTEGER NOT NULL,
             number INTEGER NOT NULL,
             check_id TEXT NOT NULL,
             standing INTEGER NOT NULL,
             scope INTEGER NOT NULL,
             target TEXT,
             position INTEGER,
             pages INTEGER NOT NULL,
             weight REAL NOT NULL,
             entries BLOB NOT NULL,
             root INTEGER,
             severity INTEGER,
             value_count INTEGER,
             example_id INTEGER,
             example_value TEXT,
             example_extra TEXT,
             example_pages INTEGER,
             clicks INTEGER,
             health_cost REAL,
             stands_for INTEGER,
             PRIMARY KEY (crawl_id, number)
         ))"},
         .isPerCrawl = true},
        {.name = "duplicates",
         .kind = Derived,
         .statements = {R"(CREATE TABLE duplicates (
             crawl_id INTEGER NOT NULL,
             member INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             group_number INTEGER NOT NULL,
             kind INTEGER NOT NULL,
             representative_id INTEGER NOT NULL,
             similarity REAL NOT NULL,
             causes INTEGER,
             PRIMARY KEY (crawl_id, member)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "soft_404s",
         .kind = Derived,
         .statements = {R"(CREATE TABLE soft_404s (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "home_probes",
         .kind = Derived,
         .statements = {R"(CREATE TABLE home_probes (
             crawl_id INTEGER NOT NULL,
             engine INTEGER NOT NULL,
             url TEXT NOT NULL,
             status INTEGER,
             note INTEGER,
             note_detail TEXT,
             basis INTEGER,
             state INTEGER,
             PRIMARY KEY (crawl_id, engine)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "migration_verdicts",
         .kind = Derived,
         .statements = {R"(CREATE TABLE migration_verdicts (
             crawl_id INTEGER NOT NULL,
             line_id INTEGER NOT NULL,
             source_id INTEGER,
             actual_id INTEGER,
             verdict INTEGER,
             value REAL,
             mended TEXT,
            suggested TEXT,
            suggestion_reason INTEGER,
             PRIMARY KEY (crawl_id, line_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "url_lives",
         .kind = History,
         .statements = {R"(CREATE TABLE url_lives (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             state INTEGER NOT NULL,
             bad_crawls INTEGER NOT NULL,
             ever_indexed INTEGER NOT NULL,
             came_back INTEGER NOT NULL,
             first_seen INTEGER NOT NULL,
             last_fetched INTEGER,
             last_changed INTEGER,
             comparisons INTEGER NOT NULL,
             changes INTEGER NOT NULL,
             crawls_unfetched INTEGER NOT NULL,
             good_page_id INTEGER,
             advice INTEGER,
             suggested_id INTEGER,
            suggestion_reason INTEGER,
            listed_by INTEGER,
            loss INTEGER,
            lost_in INTEGER,
            moved_from_id INTEGER,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "settled_lives",
         .kind = History,
         .statements = {"CREATE TABLE settled_lives (crawl_id INTEGER PRIMARY KEY)"},
         .isPerCrawl = true},
        {.name = "search_texts", .kind = Cache},
        {.name = "search_index", .kind = Cache},
    };
}

// Facts as the analysis sees them.
std::vector<Table> analysedViews()
{
    static_assert(raw(Reason::Soft404) == 8 && raw(ProbeKind::Home) == 5);
    using enum TableKind;
    return {
        {.name = "analysed_visits", .kind = View, .statements = {R"(CREATE VIEW analysed_visits AS SELECT
             crawl_id, url_id, internal, outcome, queue_level, queue_hops, queue_flags, note, note_detail,
             coalesce(reply_reason,
                      (SELECT 8 FROM soft_404s s WHERE s.crawl_id = visits.crawl_id AND s.url_id = visits.url_id))
                 AS reason,
             robots_line, robots_rule, status, content_type, size, wire_size, response_ms, fetched_at, http2,
             redirect_id, redirect_kind, redirect_temporary, canonical_id, canonical_state, canonical_source,
             canonical_quirks, headers_id, page_id, document_id, body_id, link_blocks, image_format, image_width, image_height, kept_wire_size
         FROM visits)"}},
        {.name = "analysed_probes", .kind = View, .statements = {R"(CREATE VIEW analysed_probes AS
             SELECT id, crawl_id, kind, url, status, note, note_detail, engine, basis, state FROM probes UNION ALL
             SELECT engine, crawl_id, 5, url, status, note, note_detail, engine, basis, state FROM home_probes)"}},
        {.name = "analysed_migration_lines",
         .kind = View,
         .statements = {R"(CREATE VIEW analysed_migration_lines AS SELECT
             id, l.crawl_id, line, source, expected, skipped, title, source_id, actual_id, verdict, value, mended,
            suggested, suggestion_reason
            FROM migration_lines l LEFT JOIN migration_verdicts v ON v.crawl_id = l.crawl_id AND line_id = id)"}},
    };
}

} // namespace sitewalk
