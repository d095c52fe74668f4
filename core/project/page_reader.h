#pragma once

#include "model/page.h"
#include "project/database.h"

namespace sitewalk {

// The columns of pages, as p, that readPageFacts takes from the given column on.
constexpr auto pageColumns =
    "p.id, p.content_hash, p.fingerprint, p.words, p.encoding, CAST(p.title AS BLOB), CAST(p.description AS BLOB), p.headings, p.signature, "
    "(SELECT pack_facts(fact, value) FROM page_facts f WHERE f.page_id = p.id), p.anchors, p.facts_version";
constexpr int pageColumnCount = 12;

// Nothing where the join found no page.
std::optional<PageFacts> readPageFacts(const Statement& row, int first);

// SQL for the first value that the page p has of a fact. It is NULL if there is none, or if it is outdated.
QString factSql(const Fact& fact);

struct StoredBody {
    QByteArray zstd;
    Encoding encoding;
    bool isHtml = false; // Else a style sheet, or the text of a document.

    QByteArray bytes() const;
    std::string utf8() const;
};

// For "SELECT " bodyColumns " FROM visits v " bodyJoins.
constexpr auto bodyColumns = "b.zstd, p.encoding, v.page_id IS NOT NULL";
constexpr auto bodyJoins = "JOIN bodies b ON b.id = v.body_id LEFT JOIN pages p ON p.id = v.page_id";
StoredBody readBody(const Statement& row, int first);
// Nothing if it was not kept.
std::optional<StoredBody> loadBody(Database& database, CrawlId crawl, UrlId url);

// Hands out a crawl's directives to a reader that goes through its URLs in ascending order.
class DirectiveReader {
public:
    DirectiveReader(Database& database, CrawlId crawl);
    std::vector<Directive> take(UrlId url);
    // For a reader that starts again, at that URL.
    void seek(UrlId url);

private:
    CrawlId m_crawl;
    Statement m_rows;
    bool m_hasRow = false;
};

} // namespace sitewalk
