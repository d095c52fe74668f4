#include "analysis/outdated_facts.h"

#include "analysis/link_details.h"
#include "base/logging.h"
#include "base/tr.h"
#include "html/extractor.h"
#include "project/crawl_data.h"
#include "project/page_reader.h"
#include "project/page_writer.h"

#include <QDeadlineTimer>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <span>

namespace sitewalk {
namespace {

// Pages differ a thousandfold in their cost, so the number taken at once follows from how long the last ones took.
constexpr std::size_t fewestPagesAtOnce = 4;
constexpr std::size_t mostPagesAtOnce = 512;
constexpr qsizetype mostCompressedBytesAtOnce = 8 << 20;
constexpr std::chrono::milliseconds timeForOneStep{400};

struct OutdatedPage {
    qint64 id = 0;
    Url url;
    PageFacts facts;
    StoredBody body;
    std::optional<StoredBody> servedBody; // Of a rendered page, whose own body is its DOM.
    std::string mediaType;
    UrlId urlId = UrlId::None;
    std::optional<std::vector<Link>> links; // If the stored ones lack their details.
};

// An empty reply has no stored body, and needs none.
std::vector<UrlId> urlsWithOutdatedFacts(Database& database, CrawlId crawl, int version)
{
    std::vector<UrlId> urls;
    for (Statement rows = database.run("SELECT url_id FROM visits JOIN pages ON pages.id = page_id WHERE crawl_id = ? "
                                       "AND facts_version < ? AND (body_id OR size = 0)",
                                       crawl, version);
         rows.next();)
        urls.push_back(rows.get<UrlId>(0));
    return urls;
}

// Takes them off the front of the URLs.
std::vector<OutdatedPage> loadSomePages(Database& database, CrawlId crawl, std::span<const UrlId>& urls,
                                        std::size_t pagesAtOnce)
{
    Statement row(
        database,
        QString(
            "SELECT url, b.zstd, served.zstd, %1, content_type FROM visits v JOIN urls u ON u.id = url_id JOIN pages p ON p.id = v.page_id "
            "LEFT JOIN bodies b ON b.id = body_id LEFT JOIN renderings r ON r.page_id = p.id "
            "LEFT JOIN bodies served ON served.id = raw_body_id WHERE crawl_id = ? AND url_id = ?")
            .arg(pageColumns));
    std::vector<OutdatedPage> pages;
    for (qsizetype bytes = 0; !urls.empty() && pages.size() < pagesAtOnce && bytes < mostCompressedBytesAtOnce;
         urls = urls.subspan(1)) {
        if (!row.run(crawl, urls.front()).next())
            continue;
        OutdatedPage& page = pages.emplace_back(OutdatedPage{
            row.get<qint64>(3), Url::parse(row.get<std::string>(0)).value_or(Url()), *readPageFacts(row, 3)});
        page.body = {row.get<QByteArray>(1), page.facts.encoding, true};
        if (const auto served = row.get<std::optional<QByteArray>>(2))
            page.servedBody = {*served, page.facts.encoding, true};
        page.mediaType = row.get<std::string>(3 + pageColumnCount);
        page.urlId = urls.front();
        bytes += page.body.zstd.size();
    }
    return pages;
}

void extractAgain(OutdatedPage& page, const FactSet& factSet, const CrawlRecord& crawl)
{
    const auto extract = [&](const StoredBody& body) {
        const std::string type = page.mediaType + "; charset=" + std::string(body.encoding.name());
        return extractHtml(view(body.bytes()), type, page.url, crawl.settings.maxLinksPerPage, factSet);
    };
    Extraction extraction = extract(page.body);
    if (page.facts.factsVersion < linkDetailsVersion) {
        const StandIn standIn = crawl.standIn();
        for (Link& link : page.links.emplace(std::move(extraction.links)))
            link.target.url = standIn.onPreview(std::move(link.target.url));
    }
    PageFacts fresh = std::move(extraction.facts);
    fresh.encoding = page.facts.encoding;
    if (page.servedBody) // A stored DOM always has a byte order mark.
        fresh.values.remove(facts::evidentEncoding);
    if (page.servedBody)
        factSet.copyServedValues(extract(*page.servedBody).facts.values, fresh.values);
    for (const FactValue& value : page.facts.values.list()) {
        if (std::ranges::any_of(facts::ofBrowser, [&](const Fact* fact) { return value.isOf(*fact); }))
            fresh.values.append(value);
    }
    page.facts = std::move(fresh);
}

void storeExtractedPages(Database& database, const std::vector<OutdatedPage>& pages, LinkDetailsWriter& links)
{
    // Its crawl may have been deleted meanwhile, and its id given to a new page.
    Statement isStillOutdated(database, "SELECT 1 FROM pages WHERE id = ? AND facts_version < ?");
    PageWriter writer(database);
    links.forgetUrls();
    for (const OutdatedPage& page : pages) {
        if (!isStillOutdated.run(page.id, page.facts.factsVersion).single<bool>())
            continue;
        writer.replace(page.id, page.facts);
        if (page.links)
            links.complete(database, page.urlId, page.id, *page.links);
    }
}

} // namespace

Status extractOutdatedFacts(Database& reader, const CrawlRecord& crawl, const FactSet& factSet,
                            const WriteChange& write, const Progress& progress)
{
    if (crawl.kind == CrawlKind::Import) // Its facts come from another tool, whatever size that gave.
        return {};
    const std::vector<UrlId> urls = urlsWithOutdatedFacts(reader, crawl.id, factSet.version());
    if (!urls.empty())
        qCInfo(logAnalysis) << "Pages whose facts are extracted again:" << urls.size();
    LinkDetailsWriter links;
    std::size_t pagesAtOnce = fewestPagesAtOnce;
    for (std::span<const UrlId> rest = urls; !rest.empty();) {
        if (!progress.step(Tr::tr("Reading the stored pages again"),
                           1 - static_cast<double>(rest.size()) / static_cast<double>(urls.size())))
            return Cancel::error();
        const QDeadlineTimer step(timeForOneStep);
        std::vector<OutdatedPage> pages = loadSomePages(reader, crawl.id, rest, pagesAtOnce);
        // A pool of its own, for the caller may hold a thread of the shared one.
        QThreadPool pool;
        QtConcurrent::blockingMap(&pool, pages, [&](OutdatedPage& page) {
            if (!progress.cancel.requested())
                extractAgain(page, factSet, crawl);
        });
        if (progress.cancel.requested())
            return Cancel::error();
        pagesAtOnce =
            std::clamp(step.hasExpired() ? pagesAtOnce / 2 : pagesAtOnce * 2, fewestPagesAtOnce, mostPagesAtOnce);
        Status written = write([&](Database& database, const Progress&) {
            storeExtractedPages(database, pages, links);
            if (rest.empty())
                deleteUnusedLinkBlocks(database);
            return Status();
        });
        if (!written)
            return written;
    }
    return reader.status();
}

} // namespace sitewalk
