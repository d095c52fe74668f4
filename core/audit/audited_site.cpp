#include "audit/audited_site.h"

#include "analysis/engine_verdicts.h"
#include "project/batch.h"
#include "project/page_reader.h"
#include "project/url_table.h"
#include "url/host.h"
#include "url/variants.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

FileType fileTypeOf(std::string_view mediaType)
{
    if (mediaType.empty())
        return FileType::Unknown;
    if (mediaType == "text/html" || mediaType == "application/xhtml+xml")
        return FileType::Html;
    if (mediaType.starts_with("image/"))
        return FileType::Image;
    return mediaType == "text/css" ? FileType::Css : mediaType.ends_with("script") ? FileType::Script : FileType::Other;
}

bool isDeclaration(const PackedLink& link)
{
    return link.kind == LinkKind::Canonical || link.kind == LinkKind::Alternate || link.kind == LinkKind::Pagination ||
           (link.toOwnPage && link.kind == LinkKind::Hyperlink);
}

} // namespace

bool isLocalHost(std::string_view host)
{
    static const QRegularExpression privateRange(
        R"(^(127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|0\.0\.0\.0|\[::1\]|\[f[cd]..:))");
    if (isIpAddress(host))
        return privateRange.match(toQString(host)).hasMatch();
    return host.find('.') == std::string_view::npos ||
           ascii::isOneOf(host.substr(host.rfind('.') + 1), {"localhost", "local", "internal", "lan"});
}

AuditedSite::AuditedSite(Database& database, const CrawlRecord& crawl)
    : m_database(database),
      m_crawl(crawl),
      m_standIn(crawl.standIn()),
      m_isLocal(isLocalHost(crawl.startUrl.host())),
      m_facts(urlIdCount(database)),
      m_summaries(blockIdCount(database)),
      m_hasSitemapAlternates(
          database.run("SELECT 1 FROM sitemap_alternates WHERE crawl_id = ?", crawl.id).single<bool>()),
      m_robots(loadEngineRobots(database, crawl.id)),
      m_pageOf(database,
               QString("SELECT %1 FROM visits JOIN pages p ON p.id = page_id WHERE crawl_id = ? AND url_id = ?")
                   .arg(pageColumns)),
      m_alternatesOf(database, "SELECT language, target_id FROM sitemap_alternates WHERE crawl_id = ? AND url_id = ?"),
      m_block(database, "SELECT links FROM link_blocks WHERE id = ?"),
      m_lostIn(database, "SELECT lost_in FROM url_lives WHERE crawl_id = ? AND url_id = ?")
{
    loadAddresses();
    loadVisits();
    loadDerived();
    seeThroughBlanketNoindex();
    seeThroughCanonicalHost();
    for (const UrlFacts& facts : m_facts) {
        if (facts.depth && facts.reason == Reason::Canonicalized && (*this)[facts.canonical].isPage)
            m_facts[raw(facts.canonical)].isNamedByLinkedCopy = true;
    }
    m_sources = FlatLists<UrlId>::gather(blockCount(), [&](auto add) {
        for (std::uint32_t url = 1; url < urlCount(); ++url) {
            for (const BlockId block : m_blocks[url])
                add(raw(block), UrlId{url});
        }
    });
}

void AuditedSite::loadAddresses()
{
    for (Statement rows = m_database.run("SELECT id, CAST(url AS BLOB) FROM urls WHERE id > 0 ORDER BY id");
         rows.next();) {
        const auto id = rows.get<UrlId>(0);
        const auto text = rows.get<QByteArray>(1);
        m_facts[raw(id)].end = id;
        m_addresses.startList(raw(id));
        m_addresses.addAll(view(text));
    }
    m_home = findUrl(m_database, m_crawl.homeUrl.text());
}

void AuditedSite::loadVisits()
{
    Statement rows = m_database.run(
        "SELECT url_id, internal, outcome, note, reason, status, CAST(content_type AS BLOB), coalesce(size, wire_size) / 1024, redirect_id, canonical_id, "
        "page_id AND redirect_kind IS NULL, document_id, queue_flags & ? AND inlinks = 0, depth, inlinks, referrers, rank, link_blocks, template, "
        "iif(image_format = ?, 0, min(image_width, 65535)), min(image_height, 65535), queue_flags & ?, image_format IS NOT NULL, "
        "min(coalesce(kept_wire_size, nullif(wire_size, 0), size), 0xffffffff) "
        "FROM analysed_visits LEFT JOIN url_metrics USING (crawl_id, url_id) WHERE crawl_id = ? AND url_id BETWEEN 1 AND ? ORDER BY url_id",
        Discovery::AsResource, ImageFormat::Svg, Discovery::AsAlternate, m_crawl.id, urlCount() - 1);
    while (rows.next()) {
        UrlFacts& facts = m_facts[raw(rows.get<UrlId>(0))];
        facts.internal = rows.get<bool>(1);
        facts.outcome = rows.get<Outcome>(2);
        facts.note = rows.get<NoteCode>(3);
        facts.reason = rows.get<std::optional<Reason>>(4);
        facts.status = rows.get<std::int16_t>(5);
        facts.type = rows.get<bool>(22) ? FileType::Image : fileTypeOf(view(rows.get<QByteArray>(6)));
        facts.kilobytes = rows.get<int>(7);
        facts.transferredBytes = rows.get<std::uint32_t>(23);
        facts.hasKnownSize = rows.get<std::optional<qint64>>(23).has_value();
        facts.redirectTo = rows.get<UrlId>(8);
        facts.canonical = rows.get<UrlId>(9);
        facts.isPage = facts.internal && isSuccess(facts.status) && rows.get<bool>(10);
        facts.isDocument = rows.get<bool>(11);
        facts.isResource = rows.get<bool>(12);
        facts.depth = rows.get<std::optional<int>>(13);
        facts.inlinks = rows.get<int>(14);
        facts.referrers = rows.get<int>(15);
        facts.rank = static_cast<float>(rows.get<double>(16));
        facts.templateNumber = static_cast<std::uint8_t>(rows.get<int>(18));
        facts.imageWidth = rows.get<std::uint16_t>(19);
        facts.imageHeight = rows.get<std::uint16_t>(20);
        facts.isReadAlternate = !facts.internal && rows.get<bool>(21) && isSuccess(facts.status) &&
                                facts.reason != Reason::Redirect && facts.type == FileType::Html &&
                                facts.note == NoteCode::None;
        m_blocks.startList(raw(rows.get<UrlId>(0)));
        for (const BlockId block : unpackIds<BlockId>(view(rows.get<QByteArray>(17)))) {
            if (raw(block) < blockCount())
                m_blocks.add(block);
        }
    }
}

void AuditedSite::loadDerived()
{
    const auto pages =
        static_cast<double>(std::ranges::count_if(m_facts, [](const UrlFacts& facts) { return facts.isPage; }));
    m_clicksOfAveragePage =
        m_database.run("SELECT total(clicks) FROM search_console").single<double>() / std::max(pages, 1.0);
    for (Statement rows =
             m_database.run("SELECT url_id, clicks FROM search_console WHERE clicks > 0 AND url_id < ?", urlCount());
         rows.next();)
        m_facts[raw(rows.get<UrlId>(0))].clicks = static_cast<float>(rows.get<double>(1) / m_clicksOfAveragePage);
    for (
        Statement rows = m_database.run(
            "SELECT url_id, coalesce(final_id, url_id), hops, loop, temporary FROM redirect_chains WHERE crawl_id = ? AND url_id < ?",
            m_crawl.id, urlCount());
        rows.next();) {
        UrlFacts& facts = m_facts[raw(rows.get<UrlId>(0))];
        facts.end = rows.get<UrlId>(1);
        facts.hops = rows.get<std::int16_t>(2);
        facts.loops = rows.get<bool>(3);
        facts.isTemporary = rows.get<bool>(4);
    }
    for (Statement rows =
             m_database.run("SELECT url_id FROM soft_404s WHERE crawl_id = ? AND url_id < ?", m_crawl.id, urlCount());
         rows.next();)
        m_facts[raw(rows.get<UrlId>(0))].reason = Reason::Soft404;
    for (Statement rows = m_database.run("SELECT url_id FROM sitemap_entries WHERE crawl_id = ? AND url_id < ?",
                                         m_crawl.id, urlCount());
         rows.next();)
        m_facts[raw(rows.get<UrlId>(0))].inSitemap = true;
    for (Statement rows =
             m_database.run("SELECT number, example_id, kind FROM templates WHERE crawl_id = ?", m_crawl.id);
         rows.next();)
        m_templates[static_cast<std::uint8_t>(rows.get<int>(0))] = {rows.get<UrlId>(1), rows.get<PageKind>(2)};
    for (Statement rows =
             m_database.run("SELECT DISTINCT target_id FROM sitemap_alternates WHERE crawl_id = ?", m_crawl.id);
         rows.next();)
        noteAlternate(rows.get<UrlId>(0));
    // Clicks and links follow a redirect.
    for (const UrlFacts& facts : m_facts) {
        if (facts.redirectTo != UrlId::None && (*this)[facts.end].isPage) {
            m_facts[raw(facts.end)].clicks += facts.clicks;
            m_facts[raw(facts.end)].isLinkedThroughRedirect |= facts.inlinks > 0;
        }
    }
}

CrawlId AuditedSite::lostIn(UrlId url) const
{
    return m_lostIn.run(m_crawl.id, url).single<CrawlId>();
}

// A staging site is closed as a whole, which is one finding. Its pages still need their audit.
void AuditedSite::seeThroughBlanketNoindex()
{
    const auto isClosed = [](const UrlFacts& facts) { return facts.isPage && facts.reason == Reason::Noindex; };
    if (!isClosed((*this)[m_home]) || std::ranges::count_if(m_facts, isClosed) < 2 ||
        std::ranges::any_of(m_facts, [&](const UrlFacts& facts) { return facts.isPage && !isClosed(facts); }))
        return;
    m_isAllNoindex = true;
    for (UrlFacts& facts : m_facts) {
        if (facts.reason == Reason::Noindex)
            facts.reason = facts.canonical == UrlId::None || &(*this)[facts.canonical] == &facts
                               ? std::nullopt
                               : std::optional(Reason::Canonicalized);
    }
}

// So is a preview, or a site with a wrong base URL, whose canonicals all name another host.
void AuditedSite::seeThroughCanonicalHost()
{
    const auto originOfCanonical = [&](const UrlFacts& facts) {
        const std::string_view canonical =
            facts.isPage && !(*this)[facts.canonical].internal ? address(facts.canonical) : "";
        return canonical.substr(0, canonical.size() - pathAndQueryOf(canonical).size());
    };
    std::map<std::string_view, std::size_t> pagesOf;
    std::size_t pages = 0;
    for (const UrlFacts& facts : m_facts) {
        if (facts.isPage && (!facts.reason || facts.reason == Reason::Canonicalized)) {
            ++pages;
            ++pagesOf[originOfCanonical(facts)];
        }
    }
    const auto host = std::ranges::find_if(
        pagesOf, [&](const auto& origin) { return !origin.first.empty() && origin.second * 5 >= pages * 4; });
    if (host == pagesOf.end())
        return;

    m_canonicalHost = {std::string(host->first), host->second};
    for (std::uint32_t url = 1; url < urlCount(); ++url) {
        UrlFacts& facts = m_facts[url];
        if (originOfCanonical(facts) != host->first)
            continue;
        const UrlId here = addresses().find(m_crawl.homeUrl.origin().append(pathAndQueryOf(address(facts.canonical))));
        facts.canonical = (*this)[here].isPage ? here : UrlId{url};
        if (facts.reason == Reason::Canonicalized && facts.canonical == UrlId{url})
            facts.reason.reset();
    }
}

const AddressIndex& AuditedSite::addresses() const
{
    if (!m_addressIndex)
        m_addressIndex.emplace(m_addresses, urlCount());
    return *m_addressIndex;
}

std::string_view AuditedSite::address(UrlId url) const
{
    const std::span<const char> text = m_addresses[raw(url)];
    return {text.data(), text.size()};
}

void AuditedSite::forEachBlock(const BlockVisitor& visit) const
{
    std::vector<PackedLink> links;
    for (Statement rows = m_database.run("SELECT id, links FROM link_blocks WHERE id > 0 ORDER BY id"); rows.next();) {
        const auto block = rows.get<BlockId>(0);
        if (sourcesOf(block).empty())
            continue;
        const auto packed = rows.get<QByteArray>(1);
        links.clear();
        for (Unpacker in(view(packed)); !in.atEnd();)
            links.push_back(unpackLink(in));
        if (!visit(block, links))
            return;
    }
}

void AuditedSite::readBlocks(const BlockVisitor& visit)
{
    std::string declarations;
    forEachBlock([&](BlockId block, std::span<const PackedLink> links) {
        BlockSummary& summary = m_summaries[raw(block)];
        declarations.clear();
        for (const PackedLink& link : links) {
            summary.hyperlinks += link.kind == LinkKind::Hyperlink ? 1 : 0;
            summary.internalHyperlinks += link.kind == LinkKind::Hyperlink && (*this)[link.target].internal ? 1 : 0;
            if (const UrlFacts& framed = (*this)[link.target]; link.kind == LinkKind::Frame && framed.isPage &&
                                                               framed.inlinks == 0 && !framed.inSitemap &&
                                                               link.target != m_home)
                m_facts[raw(link.target)].isResource = true;
            if (link.kind == LinkKind::Alternate && !link.anchor.empty())
                noteAlternate(link.target);
            if (isDeclaration(link))
                packLink(declarations, link);
        }
        m_declarations.startList(raw(block));
        m_declarations.addAll(declarations);
        return visit(block, links);
    });
}

void AuditedSite::noteAlternate(UrlId target)
{
    const UrlFacts& end = (*this)[(*this)[target].end];
    m_hasHreflang = true;
    m_hasUnreadAlternates =
        m_hasUnreadAlternates || (target != UrlId::None && !end.internal && !end.isReadAlternate && !end.isError());
}

std::span<const UrlId> AuditedSite::alternatesOf(UrlId page) const
{
    if (!m_alternates) {
        m_alternates.emplace();
        for (std::uint32_t url = 1; m_hasHreflang && url < urlCount(); ++url) {
            std::vector<UrlId> targets;
            for (const StoredLink& link : linksOf(UrlId{url}).declared) {
                if (link.kind == LinkKind::Alternate && !link.anchor.empty())
                    targets.push_back((*this)[link.target].end);
            }
            std::ranges::sort(targets);
            m_alternates->startList(url);
            m_alternates->addAll(targets);
        }
    }
    return (*m_alternates)[raw(page)];
}

PageLinks AuditedSite::linksOf(UrlId page) const
{
    PageLinks links;
    for (const BlockId block : m_blocks[raw(page)]) {
        links.hyperlinks += m_summaries[raw(block)].hyperlinks;
        links.internalHyperlinks += m_summaries[raw(block)].internalHyperlinks;
        const std::span<const char> packed = m_declarations[raw(block)];
        appendUnpackedLinks({packed.data(), packed.size()}, page, links.declared);
    }
    if (m_hasSitemapAlternates) {
        for (m_alternatesOf.run(m_crawl.id, page); m_alternatesOf.next();)
            links.declared.push_back(
                {{LinkKind::Alternate, LinkPosition::Head, LinkFlag::FromSitemap, m_alternatesOf.get<std::string>(0)},
                 m_alternatesOf.get<UrlId>(1)});
    }
    return links;
}

void AuditedSite::forEachLink(UrlId from, const std::function<void(const PackedLink&)>& visit) const
{
    for (const BlockId block : m_blocks[raw(from)]) {
        const auto packed = m_block.run(block).single<QByteArray>();
        for (Unpacker in(view(packed)); !in.atEnd();)
            visit(unpackLink(in));
    }
}

bool AuditedSite::hasHyperlink(UrlId from, UrlId to) const
{
    bool isFound = false;
    forEachLink(from, [&](const PackedLink& link) {
        isFound = isFound || (link.kind == LinkKind::Hyperlink && link.target != UrlId::None &&
                              (*this)[link.target].end == (*this)[to].end);
    });
    return isFound;
}

bool AuditedSite::redirectsToFragment(UrlId url) const
{
    bool isFound = false;
    for (int hops = (*this)[url].hops; hops > 0; --hops, url = (*this)[url].redirectTo)
        forEachLink(url, [&](const PackedLink& link) {
            isFound = isFound || (link.kind == LinkKind::Redirect && link.rest.starts_with('#'));
        });
    return isFound;
}

UrlId AuditedSite::firstLanguageVersion(UrlId page) const
{
    const std::span<const UrlId> alternates = alternatesOf(page);
    const auto first = std::ranges::find_if(alternates, [this](UrlId url) { return (*this)[url].isPage; });
    return first != alternates.end() && *first < page && std::ranges::binary_search(alternatesOf(*first), page) ? *first
                                                                                                                : page;
}

bool AuditedSite::declaresLink(UrlId from, LinkKind kind, UrlId to) const
{
    return std::ranges::any_of(linksOf(from).declared, [&](const StoredLink& link) {
        return link.kind == kind && (*this)[link.target].end == to;
    });
}

bool AuditedSite::hasRow(const QString& table, const QString& condition) const
{
    return m_database.run("SELECT 1 FROM " + table + " WHERE crawl_id = ? AND " + condition + " LIMIT 1", m_crawl.id)
        .single<bool>();
}

const PageFacts* AuditedSite::pageOf(UrlId url) const
{
    if ((*this)[url].isPage && !m_pages.contains(raw(url)) && m_pageOf.run(m_crawl.id, url).next())
        m_pages.insert(raw(url), new PageFacts(*readPageFacts(m_pageOf, 0)));
    return m_pages.object(raw(url));
}

} // namespace sitewalk
