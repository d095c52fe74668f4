#pragma once

#include "model/crawl_record.h"
#include "model/probe.h"
#include "model/visit.h"
#include "project/database.h"
#include "project/page_writer.h"

namespace sitewalk {

// How a URL was come upon. Stored, so that a resumed crawl goes on as it would have.
struct Discovery {
    static constexpr int noLevel = INT_MAX; // No click path to it is known.

    enum Flag : std::uint8_t {
        AsResource = 1, // An image, a script or the like; not a frame.
        Nofollow = 2,
        // Named as a canonical, an alternate or a redirect's target by a wanted page, which gives it no depth.
        VouchedFor = 4,
        FromRepeat = 8,   // Only pages that repeat other pages' content link to it.
        Demanded = 16,    // The user gave it, or what they gave redirects to it.
        AsAlternate = 32, // An hreflang names it, so it is read for its return link even if it is external.
    };

    int level = noLevel; // The least depth known so far.
    int hops = 0;        // Redirects in a row that led to it.
    QFlags<Flag> flags = {};

    bool operator==(const Discovery&) const = default;
};

// What a visit shares with an earlier one, because the page has not changed.
struct KeptContent {
    CrawlId crawl = CrawlId::None;
    bool keepsHeaders = false;
};

struct VisitRow {
    UrlId url = UrlId::None;
    bool internal = false;
    Discovery place;
    Visit visit;
    UrlId redirectTo = UrlId::None;
    UrlId canonical = UrlId::None;
    std::vector<BlockId> blocks;
    bool replacesFetched = false;
    std::optional<KeptContent> kept;
};

// What one step of a crawl adds to the project. It is committed whole or not at all.
struct Batch {

    struct NewBlock {
        BlockId id;
        Hash hash;
        std::string links;
    };
    struct RobotsFile {
        std::string origin;
        std::optional<int> status; // Nothing if no whole reply came.
        QByteArray content;
        bool unverified = false; // A firewall answered.
    };

    struct Alternate {
        UrlId page;
        UrlId target;
        std::string language;
    };

    struct SitemapEntry {
        UrlId url;            // None for what is no URL of the site,
        std::string location; // which is kept as it was written.
        std::string lastModified;
    };
    struct SitemapListing {
        UrlId sitemap;
        bool replacesEarlier = false; // An interrupted run may have stored a part of it.
        std::vector<SitemapEntry> entries;
        std::vector<Alternate> alternates;
    };

    std::vector<NewBlock> blocks;
    std::vector<VisitRow> visits; // A later row for a URL replaces an earlier one.
    std::vector<RobotsFile> robotsFiles;
    std::vector<Probe> probes;
    std::vector<SitemapListing> sitemapListings;
    std::optional<CrawlRecord> crawl;

    bool isEmpty() const
    {
        return visits.empty() && robotsFiles.empty() && probes.empty() && sitemapListings.empty() && !crawl;
    }
    std::size_t approximateBytes() const;
};

// The prepared statements that write batches of one crawl.
class BatchWriter {
public:
    BatchWriter(Database& database, CrawlId crawl);

    void write(const Batch& batch);

private:
    void writeSitemapListing(const Batch::SitemapListing& listing);
    void writeVisit(const VisitRow& row);
    void writeKeptVisit(const VisitRow& row);
    std::optional<qint64> writePage(const std::optional<PageFacts>& page);
    std::optional<qint64> writeBody(const std::optional<Body>& body);

    Database& m_database;
    CrawlId m_crawl;

    Statement m_addBlock;
    Statement m_addHeaders;
    PageWriter m_pages;
    Statement m_findBody;
    Statement m_addBody;
    Statement m_addDirective;
    Statement m_setUnrequested;
    Statement m_setVisit;
    Statement m_keepVisit;
    Statement m_keepDirectives;
};

} // namespace sitewalk
