#include "models/address_router.h"

#include "base/tr.h"
#include "url/typed_address.h"

namespace sitewalk {
namespace {

bool isInnerPage(const TypedAddress& typed, const CrawlRecord& crawl)
{
    const auto isAt = [&](const Url& start) { return typed.url.pathAndQuery() == start.pathAndQuery(); };
    return !crawl.homeUrl.isEmpty() && crawl.scope.contains(typed.url) && typed.url.pathAndQuery() != "/" &&
           !isAt(crawl.startUrl) && !isAt(crawl.homeUrl);
}

} // namespace

AddressRouter::AddressRouter(Document& document, CrawlControl& control, SiteList& sites)
    : m_document(document), m_control(control), m_sites(sites)
{
    connect(
        &document, &Document::opened, this,
        [this] {
            if (const QString page = std::exchange(m_pageToExplain, {});
                !page.isEmpty() && m_document.path() == m_projectOfPage)
                explain(page);
        },
        Qt::QueuedConnection);
}

void AddressRouter::submit(const QString& typed)
{
    m_control.logins().takeAddressTyped(typed);
    if (isPageOfOpenSite(typed)) {
        explain(typed);
        return;
    }
    const auto address = parseTypedAddress(typed);
    const auto holdsIt = [&](const CrawlRecord& crawl) { return crawl.scope.contains(address->url); };
    if (!address || m_control.wantsNewProject() || std::ranges::any_of(m_document.crawls(), holdsIt)) {
        m_control.start(typed);
        return;
    }
    m_sites.whenRead([this, typed, address] {
        const SiteCard* site = m_sites.siteOf(address->url);
        if (!site) {
            m_control.start(typed);
        } else if (!isInnerPage(*address, *site->crawl)) {
            m_control.startIn(site->path, typed);
        } else {
            m_pageToExplain = typed;
            m_projectOfPage = site->path;
            m_document.open(site->path);
        }
    });
}

bool AddressRouter::isPageOfOpenSite(const QString& typed) const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    if (!crawl || crawl->homeUrl.isEmpty())
        return false;
    const auto address = parseTypedAddress(typed);
    return typed.trimmed().startsWith('/') || (address && isInnerPage(*address, *crawl));
}

void AddressRouter::explain(const QString& typed)
{
    const auto address = parseTypedAddress(typed);
    const CrawlRecord& crawl = *m_document.shownCrawl();
    if (typed.trimmed().startsWith('/') || !address) {
        emit m_document.navigation().explanationWanted(typed);
        return;
    }
    // Without a scheme, the site's own is meant.
    const QString url =
        (address->httpFallback && !crawl.homeUrl.isHttps() ? *address->httpFallback : address->url).toString();
    emit m_document.navigation().explanationWanted(url);
    m_document.messages().post({Tone::Accent,
                                Tr::tr("This is a page of a site that you have crawled, so Sitewalk explains it."),
                                Tr::tr("Crawl from this URL instead"), [this, url] { m_control.start(url); }});
}

} // namespace sitewalk
