#pragma once

#include "model/crawl_record.h"
#include "model/visit.h"
#include "store/database.h"

namespace sitewalk {

// Where a URL stands in the crawl's queue. Stored, so that a resumed crawl goes on as it would have.
struct QueuePlace {
    static constexpr int noLevel = INT_MAX; // No click path to it is known.

    int level = noLevel; // The least depth known so far.
    int hops = 0;        // Redirects in a row that led to it.
};

struct VisitRow {
    UrlId url = UrlId::None;
    bool internal = false;
    QueuePlace place;
    Visit visit;
    UrlId redirectTo = UrlId::None;
    UrlId canonical = UrlId::None;
    std::vector<BlockId> blocks;
};

// What one step of a crawl adds to the project. It is committed whole or not at all.
struct Batch {
    struct NewUrl {
        UrlId id;
        std::string text;
    };
    struct NewBlock {
        BlockId id;
        Hash hash;
        std::string links;
    };
    struct RobotsFile {
        std::string origin;
        std::optional<int> status;
        QByteArray content;
    };

    std::vector<NewUrl> urls;
    std::vector<NewBlock> blocks;
    std::vector<VisitRow> visits; // A later row for a URL replaces an earlier one.
    std::vector<RobotsFile> robotsFiles;
    std::optional<CrawlRecord> crawl;

    bool isEmpty() const { return urls.empty() && visits.empty() && robotsFiles.empty() && !crawl; }
    std::size_t approximateBytes() const;
};

// The prepared statements that write batches of one crawl.
class BatchWriter {
public:
    BatchWriter(Database& database, CrawlId crawl);

    void write(const Batch& batch);

private:
    void writeVisit(const VisitRow& row);
    std::optional<qint64> writePage(const std::optional<PageFacts>& page);
    std::optional<qint64> writeBody(const std::optional<Body>& body);

    Database& m_database;
    CrawlId m_crawl;
    Statement m_addUrl;
    Statement m_addBlock;
    Statement m_addHeaders;
    Statement m_addPage;
    Statement m_findBody;
    Statement m_addBody;
    Statement m_addDirective;
    Statement m_setUnrequested;
    Statement m_setVisit;
};

} // namespace sitewalk
