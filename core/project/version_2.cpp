#include "project/version_2.h"

#include "base/packing.h"
#include "base/tr.h"

namespace sitewalk {
namespace {

void indexUrls(Database& database, const Progress& progress)
{
    progress.step(Tr::tr("Upgrading the project: URLs"));
    database.run("CREATE INDEX urls_by_text ON urls (url)");
}

void addImageHeaders(Database& database, const Progress&)
{
    for (const QString column : {"image_format", "image_width", "image_height", "kept_wire_size"})
        database.run("ALTER TABLE visits ADD COLUMN " + column + " INTEGER");
}

// Version 1 kept a URL only under the first sitemap that named it, and knew that sitemap by its probe.
void listEverySitemapEntry(Database& database, const Progress& progress)
{
    progress.step(Tr::tr("Upgrading the project: URLs"));
    database.run("ALTER TABLE sitemap_entries RENAME TO first_sitemap_entries");
    database.run(R"(CREATE TABLE sitemap_entries (
        id INTEGER PRIMARY KEY,
        crawl_id INTEGER NOT NULL,
        sitemap_id INTEGER,
        url_id INTEGER,
        location TEXT,
        last_modified TEXT
    ))");
    database.run(
        "INSERT INTO urls (url) SELECT DISTINCT url FROM probes p WHERE id IN (SELECT probe_id FROM first_sitemap_entries) "
        "AND NOT EXISTS (SELECT 1 FROM urls u WHERE u.url = p.url)");
    database.run(
        "INSERT INTO sitemap_entries (crawl_id, sitemap_id, url_id, last_modified) SELECT e.crawl_id, "
        "(SELECT u.id FROM probes p JOIN urls u ON u.url = p.url WHERE p.id = probe_id), url_id, last_modified "
        "FROM first_sitemap_entries e ORDER BY e.crawl_id, probe_id, url_id");
    database.run("DROP TABLE first_sitemap_entries");
    database.run("CREATE INDEX sitemap_entries_by_url ON sitemap_entries (crawl_id, url_id)");
}

// Version 1 wrote these results of the analysis into the tables of facts.
void moveAnalysisOutOfFacts(Database& database, const Progress& progress)
{
    progress.step(Tr::tr("Upgrading the project: analysis"));
    database.run(R"(CREATE TABLE soft_404s (
        crawl_id INTEGER NOT NULL,
        url_id INTEGER NOT NULL,
        PRIMARY KEY (crawl_id, url_id)
    ) WITHOUT ROWID)");
    database.run("INSERT INTO soft_404s (crawl_id, url_id) SELECT crawl_id, url_id FROM visits WHERE reason = 8");
    database.run(
        "UPDATE visits SET reason = NULL WHERE (crawl_id, url_id) IN (SELECT crawl_id, url_id FROM soft_404s)");
    database.run("ALTER TABLE visits RENAME COLUMN reason TO reply_reason");
    database.run(R"(CREATE VIEW analysed_visits AS SELECT
        crawl_id, url_id, internal, outcome, queue_level, queue_hops, queue_flags, note, note_detail,
        coalesce(reply_reason,
                      (SELECT 8 FROM soft_404s s WHERE s.crawl_id = visits.crawl_id AND s.url_id = visits.url_id))
            AS reason,
        robots_line, robots_rule, status, content_type, size, wire_size, response_ms, fetched_at, http2,
        redirect_id, redirect_kind, redirect_temporary, canonical_id, canonical_state, canonical_source,
        canonical_quirks, headers_id, page_id, document_id, body_id, link_blocks, image_format, image_width, image_height, kept_wire_size
    FROM visits)");

    database.run(R"(CREATE TABLE home_probes (
        crawl_id INTEGER NOT NULL,
        engine INTEGER NOT NULL,
        url TEXT NOT NULL,
        status INTEGER,
        note INTEGER,
        note_detail TEXT,
        basis INTEGER,
        state INTEGER,
        PRIMARY KEY (crawl_id, engine)
    ) WITHOUT ROWID)");
    database.run("REPLACE INTO home_probes (crawl_id, engine, url, status, note, note_detail, basis, state) "
                 "SELECT crawl_id, engine, url, status, note, note_detail, basis, state FROM probes WHERE kind = 5");
    database.run("DELETE FROM probes WHERE kind = 5");
    database.run(R"(CREATE VIEW analysed_probes AS
        SELECT id, crawl_id, kind, url, status, note, note_detail, engine, basis, state FROM probes UNION ALL
        SELECT engine, crawl_id, 5, url, status, note, note_detail, engine, basis, state FROM home_probes)");

    database.run(R"(CREATE TABLE migration_verdicts (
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
    ) WITHOUT ROWID)");
    database.run(
        "INSERT INTO migration_verdicts (crawl_id, line_id, source_id, actual_id, verdict, value, mended, suggested) "
        "SELECT crawl_id, id, source_id, actual_id, verdict, value, mended, nullif(mended, coalesce(expected, '')) FROM migration_lines WHERE verdict IS NOT NULL");
    for (const QString column : {"source_id", "actual_id", "verdict", "value", "mended"})
        database.run("ALTER TABLE migration_lines DROP COLUMN " + column);
    database.run(R"(CREATE VIEW analysed_migration_lines AS SELECT
        id, l.crawl_id, line, source, expected, skipped, title, source_id, actual_id, verdict, value, mended,
        suggested, suggestion_reason
        FROM migration_lines l LEFT JOIN migration_verdicts v ON v.crawl_id = l.crawl_id AND line_id = id)");
}

// Version 1 packed a page's lesser facts in one column, as pairs of a number and a text. These are the facts that the
// numbers stand for. It kept too little of the Open Graph tags to be of use, and one mark that nothing read.
constexpr const char* factsOfMarks[] = {"language",
                                        "viewport",
                                        "extra_title",
                                        "title_in_body",
                                        "extra_description",
                                        "description_in_body",
                                        "head_breaker",
                                        "no_doctype",
                                        "meta_charset",
                                        nullptr,
                                        nullptr,
                                        nullptr,
                                        "insecure_form_action",
                                        "password_field",
                                        "script_only_link",
                                        "app_shell",
                                        "json_ld_error",
                                        "json_ld_without_type",
                                        "json_ld_without_context",
                                        "microdata_without_type",
                                        "missing_field",
                                        "placeholder_text",
                                        "garbled_text",
                                        "frameset",
                                        "plugin",
                                        nullptr,
                                        "title_before_scripts",
                                        "canonical_before_scripts",
                                        "noindex_added",
                                        "noindex_removed",
                                        "words_before_scripts",
                                        "links_added",
                                        "console_error",
                                        "forbidden_request",
                                        "unsafe_request",
                                        "withheld_request",
                                        "rewritten_url",
                                        "still_loading",
                                        "failed_request"};

void storeMark(Statement& add, qint64 page, int position, std::string_view fact, std::string_view text)
{
    if (fact == "words_before_scripts" || fact == "links_added")
        add.run(page, position, fact, toQString(text).toLongLong());
    else
        add.run(page, position, fact, text);
}

void unpackMarksIntoFacts(Database& database, const Progress& progress)
{
    const QString step = Tr::tr("Upgrading the project: pages");
    database.run(R"(CREATE TABLE page_facts (
        page_id INTEGER NOT NULL,
        position INTEGER NOT NULL,
        fact TEXT NOT NULL,
        value NOT NULL,
        PRIMARY KEY (page_id, position)
    ) WITHOUT ROWID)");
    Statement add(database,
                  "INSERT INTO page_facts (page_id, position, fact, value) VALUES (?, ?, ?, coalesce(?, ''))");
    const auto total = database.run("SELECT count(*) FROM pages").single<std::size_t>();
    Statement pages = database.run("SELECT id, marks FROM pages ORDER BY id");
    for (std::size_t done = 0; pages.next(); ++done) {
        if (!progress.step(step, done, total))
            return;
        const auto marks = pages.get<QByteArray>(1);
        int position = 0;
        for (Unpacker in(view(marks)); !in.atEnd();) {
            const std::uint64_t kind = in.number();
            const std::string_view text = in.text();
            if (kind < std::size(factsOfMarks) && factsOfMarks[kind])
                storeMark(add, pages.get<qint64>(0), position++, factsOfMarks[kind], text);
        }
    }
    database.run("ALTER TABLE pages DROP COLUMN marks");
    database.run("ALTER TABLE pages RENAME COLUMN likeness TO fingerprint");
    database.run("ALTER TABLE pages ADD COLUMN facts_version INTEGER NOT NULL DEFAULT 1");
    database.run("ALTER TABLE crawls ADD COLUMN facts_version INTEGER NOT NULL DEFAULT 1");
    database.run("ALTER TABLE pages ADD COLUMN layout BLOB");
}

void addTemplates(Database& database, const Progress&)
{
    database.run(R"(CREATE TABLE templates (
        crawl_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        kind INTEGER NOT NULL,
        example_id INTEGER NOT NULL,
        example TEXT NOT NULL,
        pages INTEGER NOT NULL,
        PRIMARY KEY (crawl_id, number)
    ) WITHOUT ROWID)");
    database.run("ALTER TABLE url_metrics ADD COLUMN template INTEGER");
}

void extendHistory(Database& database, const Progress& progress)
{
    progress.step(Tr::tr("Upgrading the project: analysis"));
    for (const QString column : {"suggestion_reason", "listed_by", "loss", "lost_in", "moved_from_id"})
        database.run("ALTER TABLE url_lives ADD COLUMN " + column + " INTEGER");
    database.run("ALTER TABLE url_metrics ADD COLUMN redirected_clicks INTEGER");
    // What was new or indexed was listed by the engines that could index it. What had broken, but not with 410, is
    // lost.
    database.run(
        "UPDATE url_lives AS l SET listed_by = coalesce((SELECT (google = 0) + 2 * (bing = 0) + 4 * (yandex = 0) + 8 * (seznam = 0) "
        "FROM engine_verdicts e WHERE e.crawl_id = l.crawl_id AND e.url_id = l.url_id), 15) WHERE state IN (0, 1)");
    database.run(
        "UPDATE url_lives AS l SET listed_by = 15, loss = 1, lost_in = crawl_id WHERE state = 2 OR (state = 3 AND EXISTS "
        "(SELECT 1 FROM visits v WHERE v.crawl_id = l.crawl_id AND v.url_id = l.url_id AND status <> 410))");
}

void extendCauses(Database& database, const Progress&)
{
    for (const QString column :
         {"root INTEGER", "severity INTEGER", "value_count INTEGER", "example_id INTEGER", "example_value TEXT",
          "example_extra TEXT", "example_pages INTEGER", "clicks INTEGER", "health_cost REAL", "stands_for INTEGER"})
        database.run("ALTER TABLE causes ADD COLUMN " + column);
}

void addLastSeenOfAddresses(Database& database, const Progress&)
{
    database.run("ALTER TABLE log_addresses ADD COLUMN last_seen INTEGER");
}

// Version 1 kept no days, which a null says.
void addDaysOfHits(Database& database, const Progress&)
{
    database.run("ALTER TABLE log_visits ADD COLUMN days BLOB");
    database.run("ALTER TABLE log_addresses ADD COLUMN days BLOB");
    database.run("UPDATE log_addresses SET days = x'' WHERE hits = 0");
}

void addUndoOfImports(Database& database, const Progress&)
{
    database.run(
        "CREATE TABLE last_imports (id INTEGER PRIMARY KEY, kind INTEGER NOT NULL UNIQUE, files TEXT NOT NULL, "
        "first_crawl_id INTEGER NOT NULL)");
    for (const char* table :
         {"search_console_before (url_id, clicks, impressions, reason)", "disk_files_before (url_id, other_id)",
          "log_visits_before (id, url_id, bot, hits, not_modified, last_seen, last_status, redirects, errors, days)",
          "log_days_before (id, day, bot, status, hits, bytes)",
          "log_addresses_before (id, bot, address, hits, verdict, host_name, last_seen, days)",
          "log_minutes_before (minute, requests)"})
        database.run(QString("CREATE TABLE ") + table);
}

} // namespace

std::vector<Migration> migrationsToVersion2()
{
    return {{2, indexUrls},
            {2, addImageHeaders},
            {2, listEverySitemapEntry},
            {2, moveAnalysisOutOfFacts},
            {2, unpackMarksIntoFacts},
            {2, addTemplates},
            {2, extendHistory},
            {2, extendCauses},
            {2, addLastSeenOfAddresses},
            {2, addDaysOfHits},
            {2, addUndoOfImports}};
}

} // namespace sitewalk
