#include "project/batch.h"

#include "project/crawl_table.h"
#include "project/packed.h"

namespace sitewalk {

namespace {

// Those that a URL has before it is requested, and those that its reply adds.
const QString queueColumns =
    "crawl_id, url_id, internal, outcome, queue_level, queue_hops, queue_flags, note, note_detail, "
    "reply_reason, robots_line, robots_rule";
const QString replyColumns =
    "status, content_type, size, wire_size, response_ms, fetched_at, http2, redirect_id, "
    "redirect_kind, redirect_temporary, canonical_id, canonical_state, canonical_source, "
    "canonical_quirks, headers_id, page_id, document_id, body_id, link_blocks, image_format, image_width, image_height";

} // namespace

std::size_t Batch::approximateBytes() const
{
    std::size_t bytes = sizeof(Batch) + visits.capacity() * sizeof(VisitRow);

    for (const NewBlock& block : blocks)
        bytes += block.links.size();
    for (const VisitRow& row : visits)
        bytes += row.visit.body ? row.visit.body->zstd.size() : 0;
    return bytes;
}

BatchWriter::BatchWriter(Database& database, CrawlId crawl)
    : m_database(database),
      m_crawl(crawl),

      m_addBlock(database, "INSERT INTO link_blocks (id, hash, links) VALUES (?, ?, ?)"),
      m_addHeaders(database, "INSERT INTO headers (fields) VALUES (?)"),
      m_pages(database),
      m_findBody(database, "SELECT id FROM bodies WHERE hash = ?"),
      m_addBody(database, "INSERT INTO bodies (hash, zstd) VALUES (?, ?)"),
      m_addDirective(database, "INSERT INTO directives (crawl_id, url_id, name, value, bot, source, in_body) "
                               "VALUES (?, ?, ?, NULLIF(?, ''), ?, ?, ?)"),
      m_setUnrequested(database, "REPLACE " + sql::intoValues("visits", queueColumns)),
      m_setVisit(database, "REPLACE " + sql::intoValues("visits", queueColumns + ", " + replyColumns)),
      m_keepVisit(
          database,
          "REPLACE INTO visits (" + queueColumns + ", " + replyColumns +
              ", kept_wire_size) SELECT ?, url_id, internal, outcome, ?, ?, ?, note, note_detail, reply_reason, robots_line, robots_rule, status, content_type, size, ?, ?, ?, http2, "
              "redirect_id, redirect_kind, redirect_temporary, canonical_id, canonical_state, canonical_source, canonical_quirks, coalesce(nullif(?, 0), headers_id), page_id, document_id, body_id, link_blocks, image_format, image_width, image_height, coalesce(kept_wire_size, wire_size) FROM visits WHERE crawl_id = ? AND url_id = ?"),
      m_keepDirectives(
          database,
          "INSERT INTO directives (crawl_id, url_id, name, value, bot, source, in_body) "
          "SELECT ?, url_id, name, value, bot, source, in_body FROM directives WHERE crawl_id = ? AND url_id = ? ORDER BY id")
{
}

void BatchWriter::write(const Batch& batch)
{

    for (const Batch::NewBlock& block : batch.blocks)
        m_addBlock.run(block.id, block.hash, toBytes(block.links));
    for (const VisitRow& row : batch.visits) {
        if (row.kept)
            writeKeptVisit(row);
        else
            writeVisit(row);
    }
    for (const Batch::RobotsFile& file : batch.robotsFiles)
        m_database.run("INSERT OR REPLACE INTO robots_files (crawl_id, origin, status, content, unverified) "
                       "VALUES (?, ?, ?, ?, ?)",
                       m_crawl, file.origin, file.status, file.content, file.unverified);
    for (const Probe& probe : batch.probes)
        saveProbe(m_database, m_crawl, probe, writePage(probe.page));
    for (const Batch::SitemapListing& listing : batch.sitemapListings)
        writeSitemapListing(listing);
    if (batch.crawl)
        saveCrawl(m_database, *batch.crawl);
}

void BatchWriter::writeSitemapListing(const Batch::SitemapListing& listing)
{
    if (listing.replacesEarlier)
        m_database.run("DELETE FROM sitemap_entries WHERE crawl_id = ? AND sitemap_id = ?", m_crawl, listing.sitemap);
    Statement add(
        m_database,
        "INSERT INTO sitemap_entries (crawl_id, sitemap_id, url_id, location, last_modified) VALUES (?, ?, ?, NULLIF(?, ''), NULLIF(?, ''))");
    for (const Batch::SitemapEntry& entry : listing.entries)
        add.run(m_crawl, listing.sitemap, entry.url, entry.location, entry.lastModified);
    Statement addAlternate(
        m_database,
        "INSERT OR IGNORE INTO sitemap_alternates (crawl_id, url_id, language, target_id) VALUES (?, ?, ?, coalesce(?, 0))");
    for (const Batch::Alternate& alternate : listing.alternates)
        addAlternate.run(m_crawl, alternate.page, alternate.language, alternate.target);
}

void BatchWriter::writeVisit(const VisitRow& row)
{
    const Visit& visit = row.visit;
    const auto given = [](bool condition, auto value) { return condition ? std::optional(value) : std::nullopt; };
    const auto writeWith = [&](Statement& statement, const auto&... further) {
        const Note note = visit.note.value_or(Note());
        const RobotsRuleHit robots = visit.robots.value_or(RobotsRuleHit());
        statement.run(m_crawl, row.url, row.internal, visit.outcome,
                      given(row.place.level != Discovery::noLevel, row.place.level), row.place.hops,
                      row.place.flags.toInt(), given(visit.note.has_value(), note.code), note.detail, visit.reason,
                      given(visit.robots.has_value(), robots.line), robots.rule, further...);
    };
    if (!visit.fetchedAt.isValid()) {
        writeWith(m_setUnrequested);
        return;
    }

    std::optional<qint64> headersId;
    if (!visit.headers.fields().empty())
        headersId = m_addHeaders.run(toBytes(visit.headers.toText())).insertedId();
    const std::optional<qint64> pageId = writePage(visit.page);
    if (const auto& rendering = visit.rendering)
        m_database.run("INSERT INTO renderings (page_id, raw_page_id, raw_body_id, screenshot) "
                       "VALUES (?, ?, ?, ?)",
                       pageId, writePage(rendering->rawPage), writeBody(rendering->rawBody), rendering->screenshot);
    const ImageHeader image = visit.image.value_or(ImageHeader());
    const ImageSize largest = image.sizes.empty() ? ImageSize() : std::ranges::max(image.sizes, {}, &ImageSize::width);
    const std::string type = visit.headers.mediaType();
    writeWith(m_setVisit, visit.status, given(!type.empty(), type), visit.size, visit.wireSize,
              given(visit.responseTime.has_value(), visit.responseTime.value_or(std::chrono::milliseconds()).count()),
              visit.fetchedAt.toSecsSinceEpoch(), given(visit.status.has_value(), visit.http2), row.redirectTo,
              visit.redirectKind, given(visit.redirectKind.has_value(), visit.redirectIsTemporary), row.canonical,
              visit.canonicalState, visit.canonicalSource,
              given(visit.canonicalQuirks.toInt() != 0, visit.canonicalQuirks.toInt()), headersId, pageId,
              writePage(visit.document), writeBody(visit.body),
              given(!row.blocks.empty(), toBytes(packIds<BlockId>(row.blocks))),
              given(visit.image.has_value(), image.format), given(largest.width > 0, largest.width),
              given(largest.width > 0, largest.height));
    if (row.replacesFetched)
        m_database.run("DELETE FROM directives WHERE crawl_id = ? AND url_id = ?", m_crawl, row.url);
    for (const Directive& directive : visit.directives)
        m_addDirective.run(m_crawl, row.url, directive.name, directive.value, directive.bot, directive.source,
                           directive.inBody);
}

std::optional<qint64> BatchWriter::writePage(const std::optional<PageFacts>& page)
{
    return page ? std::optional(m_pages.add(*page)) : std::nullopt;
}

std::optional<qint64> BatchWriter::writeBody(const std::optional<Body>& body)
{
    if (!body)
        return std::nullopt;
    const auto known = m_findBody.run(body->hash).single<std::optional<qint64>>();
    return known ? *known : m_addBody.run(body->hash, body->zstd).insertedId();
}

void BatchWriter::writeKeptVisit(const VisitRow& row)
{
    const Visit& visit = row.visit;
    const qint64 headersId =
        row.kept->keepsHeaders ? 0 : m_addHeaders.run(toBytes(visit.headers.toText())).insertedId();
    m_keepVisit.run(m_crawl, row.place.level == Discovery::noLevel ? std::nullopt : std::optional(row.place.level),
                    row.place.hops, row.place.flags.toInt(), visit.wireSize, visit.responseTime->count(),
                    visit.fetchedAt.toSecsSinceEpoch(), headersId, row.kept->crawl, row.url);
    m_keepDirectives.run(m_crawl, row.kept->crawl, row.url);
}

} // namespace sitewalk
