#include "analysis/link_details.h"

#include "base/hash.h"
#include "project/packed.h"
#include "project/url_table.h"

#include <deque>
#include <map>

namespace sitewalk {
namespace {

using FreshLinks = std::map<std::pair<LinkKind, UrlId>, std::deque<const Link*>>;

// The first stored link to a target takes after the first fresh one, and so on.
std::string withDetails(std::string_view block, UrlId page, FreshLinks& fresh)
{
    const LinkFlags details =
        LinkFlags(LinkFlag::WithoutAlt) | LinkFlag::WithoutSize | LinkFlag::Blocking | LinkFlag::Fallback;
    std::string completed;
    for (Unpacker in(block); !in.atEnd();) {
        PackedLink link = unpackLink(in);
        if (auto& same = fresh[{link.kind, link.toOwnPage ? page : link.target}];
            !same.empty() && !link.flags.testFlag(LinkFlag::FromHttpHeader)) {
            const Link& read = *same.front();
            same.pop_front();
            link.rel = read.rel;
            link.image = read.image;
            link.flags = (link.flags & ~details) | (read.flags & details);
            link.anchor = read.image ? read.anchor : link.anchor;
        }
        packLink(completed, link);
    }
    return completed;
}

} // namespace

void LinkDetailsWriter::complete(Database& database, UrlId url, qint64 page, std::span<const Link> fresh)
{
    const QString visits =
        " WHERE crawl_id IN (SELECT id FROM crawls) AND url_id = ? AND page_id = ? AND status BETWEEN 200 AND 299";
    Statement stored = database.run("SELECT link_blocks FROM visits" + visits, url, page);
    if (!stored.next())
        return;
    std::vector<BlockId> blocks = unpackIds<BlockId>(view(stored.get<QByteArray>(0)));
    stored.finish();

    FreshLinks unmatched;
    for (const Link& link : fresh) {
        if (!link.target.rest.starts_with("data:"))
            unmatched[{link.kind, idOf(database, link)}].push_back(&link);
    }
    Statement read(database, "SELECT links FROM link_blocks WHERE id = ?");
    for (BlockId& block : blocks) {
        const auto before = read.run(block).single<QByteArray>();
        if (const std::string after = withDetails(view(before), url, unmatched); after != view(before))
            block = store(database, after);
    }
    std::string overlooked;
    for (const auto& [identity, links] : unmatched) {
        for (const Link* link : links) {
            if (link->image)
                packLink(overlooked, packedLinkOf(*link, identity.second, url));
        }
    }
    if (!overlooked.empty())
        blocks.push_back(store(database, overlooked));
    if (!blocks.empty())
        database.run("UPDATE visits SET link_blocks = ?" + visits, toBytes(packIds<BlockId>(blocks)), url, page);
}

// Only an image is worth a new id.
UrlId LinkDetailsWriter::idOf(Database& database, const Link& link)
{
    const std::string& text = link.target.url.text();
    UrlId& id = m_urls[raw(hashOf(text))];
    if (id == UrlId::None && !text.empty())
        id = findUrl(database, text);
    if (id == UrlId::None && !text.empty() && link.image)
        id = static_cast<UrlId>(database.run("INSERT INTO urls (url) VALUES (?)", text).insertedId());
    return id;
}

BlockId LinkDetailsWriter::store(Database& database, const std::string& block)
{
    const Hash hash = hashOf(block);
    if (!m_blocks) {
        m_blocks.emplace();
        for (Statement rows = database.run("SELECT hash, id FROM link_blocks WHERE id > 0"); rows.next();)
            m_blocks->insert(rows.get<quint64>(0), rows.get<BlockId>(1));
    }
    // Between two pages, a crawl may have been deleted or a write rolled back.
    BlockId& id = (*m_blocks)[raw(hash)];
    if (!database.run("SELECT 1 FROM link_blocks WHERE id = ? AND hash = ?", id, hash).single<bool>())
        id = static_cast<BlockId>(
            database.run("INSERT INTO link_blocks (hash, links) VALUES (?, ?)", hash, toBytes(block)).insertedId());
    return id;
}

} // namespace sitewalk
