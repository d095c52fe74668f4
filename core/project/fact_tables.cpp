#include "project/core_tables.h"

namespace sitewalk {

std::vector<Table> crawlTables()
{
    using enum TableKind;
    return {
        {.name = "crawls", .kind = Fact, .statements = {R"(CREATE TABLE crawls (
             id INTEGER PRIMARY KEY,
             kind INTEGER NOT NULL,
             state INTEGER NOT NULL,
             start_url TEXT NOT NULL,
             home_url TEXT,
             hosts TEXT NOT NULL,
             settings TEXT NOT NULL,
             credentials TEXT NOT NULL,
             extractor_version INTEGER NOT NULL,
             partial INTEGER NOT NULL,
             analysed INTEGER NOT NULL,
             started_at INTEGER NOT NULL,
             finished_at INTEGER,
             based_on INTEGER,
             held_fields TEXT,
             facts_version INTEGER NOT NULL DEFAULT 1
         ))"}},
        {.name = "visits",
         .kind = Fact,
         .statements = {R"(CREATE TABLE visits (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             internal INTEGER NOT NULL,
             outcome INTEGER NOT NULL,
             queue_level INTEGER,
             queue_hops INTEGER NOT NULL,
             queue_flags INTEGER NOT NULL,
             note INTEGER,
             note_detail TEXT,
             reply_reason INTEGER,
             robots_line INTEGER,
             robots_rule TEXT,
             status INTEGER,
             content_type TEXT,
             size INTEGER,
             wire_size INTEGER,
             response_ms INTEGER,
             fetched_at INTEGER,
             http2 INTEGER,
             redirect_id INTEGER,
             redirect_kind INTEGER,
             redirect_temporary INTEGER,
             canonical_id INTEGER,
             canonical_state INTEGER,
             canonical_source INTEGER,
             canonical_quirks INTEGER,
             headers_id INTEGER,
             page_id INTEGER,
             document_id INTEGER,
             body_id INTEGER,
             link_blocks BLOB,
             image_format INTEGER,
             image_width INTEGER,
             image_height INTEGER,
             kept_wire_size INTEGER,
             PRIMARY KEY (crawl_id, url_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "directives",
         .kind = Fact,
         .statements = {R"(CREATE TABLE directives (
             id INTEGER PRIMARY KEY,
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             name TEXT NOT NULL,
             value TEXT,
             bot TEXT NOT NULL,
             source INTEGER NOT NULL,
             in_body INTEGER NOT NULL
         ))",
                        "CREATE INDEX directives_by_url ON directives (crawl_id, url_id)"},
         .isPerCrawl = true},
        {.name = "robots_files",
         .kind = Fact,
         .statements = {R"(CREATE TABLE robots_files (
             crawl_id INTEGER NOT NULL,
             origin TEXT NOT NULL,
             status INTEGER,
             content BLOB,
             unverified INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, origin)
         ))"},
         .isPerCrawl = true},
        {.name = "probes",
         .kind = Fact,
         .statements = {R"(CREATE TABLE probes (
             id INTEGER PRIMARY KEY,
             crawl_id INTEGER NOT NULL,
             kind INTEGER NOT NULL,
             url TEXT NOT NULL,
             status INTEGER,
             note INTEGER,
             note_detail TEXT,
             engine INTEGER NOT NULL,
             basis INTEGER,
             state INTEGER,
             page_id INTEGER,
             UNIQUE (crawl_id, kind, url, engine)
         ))"},
         .isPerCrawl = true},
        {.name = "sitemap_entries",
         .kind = Fact,
         .statements = {R"(CREATE TABLE sitemap_entries (
            id INTEGER PRIMARY KEY,
            crawl_id INTEGER NOT NULL,
            sitemap_id INTEGER,
            url_id INTEGER,
            location TEXT,
            last_modified TEXT
        ))",
                        "CREATE INDEX sitemap_entries_by_url ON sitemap_entries (crawl_id, url_id)"},
         .isPerCrawl = true},
        {.name = "sitemap_alternates",
         .kind = Fact,
         .statements = {R"(CREATE TABLE sitemap_alternates (
             crawl_id INTEGER NOT NULL,
             url_id INTEGER NOT NULL,
             language TEXT NOT NULL,
             target_id INTEGER NOT NULL,
             PRIMARY KEY (crawl_id, url_id, language, target_id)
         ) WITHOUT ROWID)"},
         .isPerCrawl = true},
        {.name = "migration_lines",
         .kind = Fact,
         .statements = {R"(CREATE TABLE migration_lines (
             id INTEGER PRIMARY KEY,
             crawl_id INTEGER NOT NULL,
             line INTEGER,
             source TEXT NOT NULL,
             expected TEXT,
             skipped INTEGER,
             title TEXT
         ))"},
         .isPerCrawl = true},
    };
}

std::vector<Table> sharedFactTables()
{
    using enum TableKind;
    return {
        {.name = "urls",
         .kind = Fact,
         .statements = {"CREATE TABLE urls (id INTEGER PRIMARY KEY, url TEXT NOT NULL)",
                        "CREATE INDEX urls_by_text ON urls (url)"}},
        {.name = "link_blocks",
         .kind = Fact,
         .statements =
             {"CREATE TABLE link_blocks (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL, links BLOB NOT NULL)"}},
        {.name = "renderings",
         .kind = Fact,
         .statements =
             {"CREATE TABLE renderings (page_id INTEGER PRIMARY KEY, raw_page_id INTEGER NOT NULL, raw_body_id INTEGER, screenshot BLOB)"},
         .unusedRows = "page_id NOT IN (SELECT coalesce(page_id, 0) FROM visits)"},
        {.name = "pages",
         .kind = Fact,
         .statements = {R"(CREATE TABLE pages (
             id INTEGER PRIMARY KEY,
             content_hash INTEGER NOT NULL,
             fingerprint INTEGER NOT NULL,
             words INTEGER NOT NULL,
             encoding TEXT NOT NULL,
             title TEXT,
             description TEXT,
             h1 TEXT,
             h2 TEXT,
             headings BLOB,
             signature BLOB,
             anchors BLOB,
            facts_version INTEGER NOT NULL DEFAULT 1,
            layout BLOB
         ))"},
         .unusedRows =
             "id NOT IN (SELECT raw_page_id FROM renderings UNION ALL SELECT coalesce(page_id, document_id, 0) FROM visits "
             "UNION ALL SELECT coalesce(page_id, 0) FROM probes UNION ALL SELECT coalesce(good_page_id, 0) FROM url_lives)"},
        {.name = "page_facts",
         .kind = Fact,
         .statements = {R"(CREATE TABLE page_facts (
             page_id INTEGER NOT NULL,
             position INTEGER NOT NULL,
             fact TEXT NOT NULL,
             value NOT NULL,
             PRIMARY KEY (page_id, position)
         ) WITHOUT ROWID)"},
         .unusedRows = "page_id NOT IN (SELECT id FROM pages)"},
        {.name = "headers",
         .kind = Fact,
         .statements = {"CREATE TABLE headers (id INTEGER PRIMARY KEY, fields BLOB NOT NULL)"},
         .unusedRows = "id NOT IN (SELECT coalesce(headers_id, 0) FROM visits)"},
        {.name = "bodies",
         .kind = Fact,
         .statements =
             {"CREATE TABLE bodies (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL UNIQUE, zstd BLOB NOT NULL)"},
         .unusedRows =
             "id NOT IN (SELECT coalesce(body_id, 0) FROM visits UNION ALL SELECT coalesce(raw_body_id, 0) FROM renderings)"},
    };
}

} // namespace sitewalk
