#include "project/page_reader.h"

#include "base/compression.h"
#include "base/packing.h"
#include "project/packed.h"

namespace sitewalk {

namespace {

FactValues unpackFactValues(std::string_view packed)
{
    FactValues values;
    for (Unpacker rest(packed); !rest.atEnd();) {
        std::string key(rest.text());
        if (rest.number() != 0)
            values.append({std::move(key), static_cast<std::int64_t>(rest.number())});
        else
            values.append({std::move(key), std::string(rest.text())});
    }
    return values;
}

} // namespace

QString factSql(const Fact& fact)
{
    return QString(
               "(SELECT value FROM page_facts f WHERE f.page_id = p.id AND fact = %1 AND p.facts_version >= %2 ORDER BY position)")
        .arg(sql::quoted(fact.key), QString::number(fact.version));
}

std::optional<PageFacts> readPageFacts(const Statement& row, int first)
{
    if (!row.get<std::optional<qint64>>(first))
        return std::nullopt;
    const auto bytes = [&](int column) { return row.get<QByteArray>(first + column); };
    const auto text = [&](int column) { return row.get<std::optional<std::string>>(first + column); };
    return PageFacts{.encoding = Encoding::forLabel(row.get<std::string>(first + 4)).value_or(Encoding()),
                     .title = text(5),
                     .description = text(6),
                     .headings = unpackHeadings(row.get<std::string_view>(first + 7)),
                     .words = row.get<int>(first + 3),
                     .contentHash = row.get<Hash>(first + 1),
                     .fingerprint = row.get<Hash>(first + 2),
                     .signature = unpackSignature(bytes(8)),
                     .anchors = unpackHashes(bytes(10)),
                     .values = unpackFactValues(row.get<std::string_view>(first + 9)),
                     .factsVersion = row.get<int>(first + 11)};
}

QByteArray StoredBody::bytes() const
{
    return decompress(Coding::Zstd, view(zstd), qsizetype{500} << 20).bytes;
}

std::string StoredBody::utf8() const
{
    const QByteArray source = bytes();
    return Encoding::fromBom(view(source)).value_or(encoding).toUtf8(view(source));
}

StoredBody readBody(const Statement& row, int first)
{
    return {row.get<QByteArray>(first), Encoding::forLabel(row.get<std::string>(first + 1)).value_or(Encoding()),
            row.get<bool>(first + 2)};
}

std::optional<StoredBody> loadBody(Database& database, CrawlId crawl, UrlId url)
{
    Statement row = database.run(
        QString("SELECT %1 FROM visits v %2 WHERE crawl_id = ? AND url_id = ?").arg(bodyColumns, bodyJoins), crawl,
        url);
    return row.next() ? std::optional(readBody(row, 0)) : std::nullopt;
}

DirectiveReader::DirectiveReader(Database& database, CrawlId crawl)
    : m_crawl(crawl),
      m_rows(
          database,
          "SELECT url_id, name, value, bot, source, in_body FROM directives WHERE crawl_id = ? AND url_id >= ? ORDER BY url_id, id")
{
    seek(UrlId::None);
}

void DirectiveReader::seek(UrlId url)
{
    m_hasRow = m_rows.run(m_crawl, raw(url)).next();
}

std::vector<Directive> DirectiveReader::take(UrlId url)
{
    std::vector<Directive> found;
    for (; m_hasRow && m_rows.get<UrlId>(0) <= url; m_hasRow = m_rows.next()) {
        if (m_rows.get<UrlId>(0) == url)
            found.push_back({m_rows.get<std::string>(1), m_rows.get<std::string>(2), m_rows.get<std::string>(3),
                             m_rows.get<DirectiveSource>(4), m_rows.get<bool>(5)});
    }
    return found;
}

} // namespace sitewalk
