#pragma once

#include "audit/address_index.h"
#include "base/flat_lists.h"
#include "engines/page_verdict.h"
#include "model/crawl_record.h"
#include "model/visit.h"
#include "project/database.h"
#include "project/packed.h"

#include <QCache>

#include <map>

namespace sitewalk {

enum class FileType : std::uint8_t { Unknown, Html, Image, Css, Script, Other };

// What the audit keeps in memory of every URL.
struct UrlFacts {
    UrlId redirectTo = UrlId::None;
    UrlId end = UrlId::None; // Of its chain of redirects; itself if there is none or it loops.
    UrlId canonical = UrlId::None;
    std::optional<int> depth;
    int inlinks = 0;
    int referrers = 0;
    int kilobytes = 0;
    std::uint32_t transferredBytes = 0; // 0 if they are not known.
    float rank = 0;
    float clicks = 0; // Against the average page.

    NoteCode note = NoteCode::None;
    std::optional<Reason> reason;
    std::int16_t status = 0;
    std::int16_t hops = 0;
    std::uint16_t imageWidth = 0; // Of a bitmap, if it is known.
    std::uint16_t imageHeight = 0;
    Outcome outcome : 8 = Outcome::Queued; // Also for a URL that is no row of this crawl.
    FileType type = FileType::Unknown;
    std::uint8_t templateNumber = 0; // From 1.
    bool internal : 1 = false;
    bool isPage : 1 = false; // Internal HTML that answers 2xx and stays where it is.
    bool isDocument : 1 = false;
    bool hasKnownSize : 1 = false;
    bool isResource : 1 = false; // Pages load it, and none links to it.
    bool inSitemap : 1 = false;
    bool isNamedByLinkedCopy : 1 = false; // It is the canonical of a page that links lead to.
    bool isLinkedThroughRedirect : 1 = false;
    bool loops : 1 = false;
    bool isTemporary : 1 = false;
    bool isReadAlternate : 1 = false; // An external page whose hreflang has been read.

    // What a fault on it weighs: 1 for the average page, and 2 with average clicks.
    double importance() const { return (1.0 + rank) / 2 + clicks; }
    bool isIndexable() const { return (isPage || isDocument) && !reason; }
    bool isError() const
    {
        return reason == Reason::ClientError || reason == Reason::ServerError || reason == Reason::NoResponse;
    }
    bool isUnverified() const { return std::ranges::find(unverifiedNotes, note) != std::end(unverifiedNotes); }
};

// What a page's links come to.
struct PageLinks {
    int hyperlinks = 0;
    int internalHyperlinks = 0; // To other pages.
    // Canonicals, alternates (from sitemaps too), pagination, and links to the page's own fragments.
    std::vector<StoredLink> declared;
};

// Another origin that nearly all canonicals name.
struct CanonicalHost {
    std::string origin;
    std::size_t pages = 0;
};

// The stored facts of one crawl, as the checks ask for them. It needs the crawl's analysis.
class AuditedSite {
public:
    using BlockVisitor = std::function<bool(BlockId, std::span<const PackedLink>)>; // False stops.

    AuditedSite(Database& database, const CrawlRecord& crawl);

    Database& database() const { return m_database; }
    const CrawlRecord& crawl() const { return m_crawl; }
    const Settings& settings() const { return m_crawl.settings; }

    std::size_t urlCount() const { return m_facts.size(); }
    std::size_t blockCount() const { return m_summaries.size(); }
    const UrlFacts& operator[](UrlId url) const { return m_facts[raw(url) < m_facts.size() ? raw(url) : 0]; }
    std::string_view address(UrlId url) const;
    const AddressIndex& addresses() const;
    // The page that the template is named after.
    UrlId exampleOfTemplate(std::uint8_t number) const { return m_templates[number].example; }
    // That of most pages of its template.
    PageKind kindOf(UrlId page) const { return m_templates[(*this)[page].templateNumber].kind; }
    // The crawl in which its open loss began.
    CrawlId lostIn(UrlId url) const;
    // The unit of UrlFacts::clicks.
    double clicksOfAveragePage() const { return m_clicksOfAveragePage; }
    // If there is one, the pages are audited as if their canonicals named this site.
    const std::optional<CanonicalHost>& canonicalHost() const { return m_canonicalHost; }
    // Every page says noindex. They are audited as if none did.
    bool isAllNoindex() const { return m_isAllNoindex; }
    UrlId home() const { return m_home; }
    const StandIn& standIn() const { return m_standIn; }
    // It is on this computer or a private network.
    bool isLocal() const { return m_isLocal; }
    bool isPreview() const { return m_isLocal && m_canonicalHost; }
    const EngineRobots& robotsOf(const Url& url) const { return m_robots[url.origin()]; }

    // Once, before linksOf is of use.
    void readBlocks(const BlockVisitor& visit);
    std::span<const UrlId> sourcesOf(BlockId block) const { return m_sources[raw(block)]; }
    PageLinks linksOf(UrlId page) const;
    // Those that this crawl uses, in ascending order.
    void forEachBlock(const BlockVisitor& visit) const;
    std::span<const BlockId> blocksOf(UrlId url) const { return m_blocks[raw(url)]; }
    void forEachLink(UrlId from, const std::function<void(const PackedLink&)>& visit) const;
    bool hasHreflang() const { return m_hasHreflang; }
    // The URLs that its hreflang names, after any redirects, in ascending order.
    std::span<const UrlId> alternatesOf(UrlId page) const;
    bool hasUnreadAlternates() const { return m_hasUnreadAlternates; }
    bool hasHyperlink(UrlId from, UrlId to) const;
    // Among its declared links, after any redirects.
    bool declaresLink(UrlId from, LinkKind kind, UrlId to) const;
    // The same URL for all pages that name each other with hreflang; else the page itself.
    UrlId firstLanguageVersion(UrlId page) const;
    // Whether a redirect on the way from there names a fragment, which then replaces that of a link.
    bool redirectsToFragment(UrlId url) const;
    // Whether the crawl has a row in that table that meets a condition in SQL.
    bool hasRow(const QString& table, const QString& condition) const;

    // Null for what is no page. It stays valid until the next call.
    const PageFacts* pageOf(UrlId url) const;

private:
    struct Template {
        UrlId example = UrlId::None;
        PageKind kind = PageKind::Other;
    };

    struct BlockSummary {
        int hyperlinks = 0;
        int internalHyperlinks = 0;
    };

    void loadAddresses();
    void loadVisits();
    void loadDerived();
    void seeThroughBlanketNoindex();
    void seeThroughCanonicalHost();
    void noteAlternate(UrlId target);

    Database& m_database;
    const CrawlRecord& m_crawl;
    StandIn m_standIn;
    UrlId m_home = UrlId::None;
    bool m_isLocal = false;
    bool m_isAllNoindex = false;
    std::vector<UrlFacts> m_facts;
    FlatLists<char> m_addresses;
    mutable std::optional<AddressIndex> m_addressIndex;
    std::array<Template, UINT8_MAX + 1> m_templates{};
    double m_clicksOfAveragePage = 0;
    std::optional<CanonicalHost> m_canonicalHost;
    FlatLists<BlockId> m_blocks;
    FlatLists<UrlId> m_sources;
    std::vector<BlockSummary> m_summaries;
    FlatLists<char> m_declarations; // Of each block, packed.
    bool m_hasSitemapAlternates = false;
    bool m_hasHreflang = false;
    bool m_hasUnreadAlternates = false; // On other sites.
    mutable std::optional<FlatLists<UrlId>> m_alternates;
    mutable std::map<std::string, EngineRobots> m_robots;
    mutable Statement m_pageOf;
    mutable Statement m_alternatesOf;
    mutable Statement m_block;
    mutable Statement m_lostIn;
    mutable QCache<quint32, PageFacts> m_pages{2000};
};

// localhost, a private or loopback address, or a name that no public DNS has.
bool isLocalHost(std::string_view host);

} // namespace sitewalk
