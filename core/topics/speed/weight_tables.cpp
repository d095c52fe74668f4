#include "topics/needs.h"
#include "topics/speed/page_files.h"
#include "topics/speed/speed.h"
#include "url/host.h"

#include <map>

namespace sitewalk {
namespace {

struct PageCounts {
    int pages = 0;
    int blockedPages = 0;
};

struct ThirdParty {
    PageCounts counts;
    int files = 0;
    std::optional<qint64> bytes;
    UrlId lastPage = UrlId::None;
    UrlId lastBlockedPage = UrlId::None;
};

struct FileUse {
    PageCounts counts;
    LinkKind kind = LinkKind::Image;
    ThirdParty* host = nullptr;
};

class WeightTally {
public:
    explicit WeightTally(const AuditedSite& site)
        : m_site(site),
          m_ownDomain(registrableDomain(site.crawl().homeUrl.host())),
          m_addWeight(
              site.database(),
              "INSERT " +
                  sql::intoValues(
                      "page_weights",
                      "crawl_id, url_id, weight, images, scripts, style_sheets, files, unknown_files, blocking, third_parties")),
          m_uses(site.urlCount())
    {
    }

    void addPage(UrlId page, std::span<const LoadedFile> files)
    {
        int hosts = 0;
        for (const LoadedFile& file : files) {
            FileUse& use = m_uses[raw(file.url)];
            if (use.counts.pages++ == 0) {
                use.kind = file.kind;
                use.host = addToThirdParty(file.url);
            }
            use.counts.blockedPages += file.isBlocking ? 1 : 0;
            if (use.host && std::exchange(use.host->lastPage, page) != page) {
                ++use.host->counts.pages;
                ++hosts;
            }
            if (use.host && file.isBlocking && std::exchange(use.host->lastBlockedPage, page) != page)
                ++use.host->counts.blockedPages;
        }
        const PageWeight weight = weigh(m_site, page, files);
        m_addWeight.run(m_site.crawl().id, page, weight.bytes, weight.ofImages, weight.ofScripts, weight.ofStyleSheets,
                        weight.files, weight.unknownFiles, weight.blockingFiles, hosts);
    }

    void storeSums()
    {
        Statement addFile(
            m_site.database(),
            "INSERT " + sql::intoValues("page_files", "crawl_id, url_id, kind, pages, blocked_pages, third_party"));
        for (std::size_t url = 1; url < m_uses.size(); ++url) {
            if (const FileUse& use = m_uses[url]; use.counts.pages > 0)
                addFile.run(m_site.crawl().id, url, use.kind, use.counts.pages, use.counts.blockedPages,
                            use.host != nullptr);
        }
        Statement addHost(
            m_site.database(),
            "INSERT " + sql::intoValues("third_parties", "crawl_id, number, host, files, bytes, pages, blocked_pages"));
        int number = 0;
        for (const auto& [name, host] : m_hosts)
            addHost.run(m_site.crawl().id, ++number, name, host.files, host.bytes, host.counts.pages,
                        host.counts.blockedPages);
    }

private:
    // Null for a file of the site's own domain, such as on its static subdomain.
    ThirdParty* addToThirdParty(UrlId file)
    {
        const UrlFacts& facts = m_site[file];
        const auto url = facts.internal ? std::nullopt : Url::parse(m_site.address(file));
        if (!url || (!isIpAddress(url->host()) && registrableDomain(url->host()) == m_ownDomain))
            return nullptr;
        ThirdParty& host = m_hosts[std::string(url->hostAndPort())];
        ++host.files;
        if (isSuccess(facts.status) && facts.transferredBytes > 0)
            host.bytes = host.bytes.value_or(0) + facts.transferredBytes;
        return &host;
    }

    const AuditedSite& m_site;
    const std::string m_ownDomain;
    Statement m_addWeight;
    std::vector<FileUse> m_uses;
    std::map<std::string, ThirdParty> m_hosts;
};

} // namespace

Schema weightTables()
{
    return tablesAddedIn(2, {{.name = "page_weights",
                              .kind = TableKind::Derived,
                              .statements = {R"(CREATE TABLE page_weights (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            weight INTEGER NOT NULL,
            images INTEGER NOT NULL,
            scripts INTEGER NOT NULL,
            style_sheets INTEGER NOT NULL,
            files INTEGER NOT NULL,
            unknown_files INTEGER NOT NULL,
            blocking INTEGER NOT NULL,
            third_parties INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, url_id)
        ) WITHOUT ROWID)"},
                              .isPerCrawl = true},
                             {.name = "page_files",
                              .kind = TableKind::Derived,
                              .statements = {R"(CREATE TABLE page_files (
            crawl_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            kind INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            blocked_pages INTEGER NOT NULL,
            third_party INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, url_id)
        ) WITHOUT ROWID)"},
                              .isPerCrawl = true},
                             {.name = "third_parties",
                              .kind = TableKind::Derived,
                              .statements = {R"(CREATE TABLE third_parties (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            host TEXT NOT NULL,
            files INTEGER NOT NULL,
            bytes INTEGER,
            pages INTEGER NOT NULL,
            blocked_pages INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"},
                              .isPerCrawl = true}});
}

void weighPages(const AuditedSite& site, const Progress& progress)
{
    // An import has no links, and older links do not tell which of them a browser loads.
    if (site.crawl().kind == CrawlKind::Import || !needs::linkDetails().isMet(site))
        return;
    WeightTally tally(site);
    forEachPageWithFiles(site, [&](UrlId page, std::span<const LoadedFile> files) {
        tally.addPage(page, files);
        return !progress.cancel.requested();
    });
    tally.storeSums();
}

} // namespace sitewalk
