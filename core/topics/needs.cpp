#include "topics/needs.h"

#include "topics/home_page.h"

#include <array>

namespace sitewalk {
namespace {

// Those links were meant for pages of this site.
bool linksToCanonicalHost(const AuditedSite& site)
{
    return site.canonicalHost() &&
           std::ranges::any_of(site.addresses().startingWith(site.canonicalHost()->origin + '/'),
                               [&](UrlId url) { return site[url].inlinks > 0; });
}

bool fetchedAllTargets(const AuditedSite& site)
{
    const CrawlRecord& crawl = site.crawl();
    return crawl.kind == CrawlKind::Site && crawl.state == CrawlState::Finished && !crawl.partial &&
           !homeNeedsScripts(site) && !linksToCanonicalHost(site) &&
           (site.settings().followNofollow || !homeSaysNofollow(site));
}

bool sawEveryLink(const AuditedSite& site)
{
    using enum NoteCode;
    // Engines do not follow the links of blocked pages either, so those leave no doubt.
    constexpr std::array hidingLinks{Excluded,     NotIncluded,      OutsideFolder, RobotsUnreadable, TooManyLinks,
                                     BodyTooLarge, MarkupUnreadable, RenderHung,    RenderCrashed,    BaseTooLong};
    return fetchedAllTargets(site) && !site.hasRow("visits", "internal AND (" + sql::isAnyOf("note", hidingLinks) +
                                                                 " OR " + sql::isAnyOf("note", unverifiedNotes) + ')');
}

} // namespace

Need needs::targets()
{
    return {fetchedAllTargets, Need::Otherwise::ClearIsInconclusive};
}

Need needs::wholeSite()
{
    return {sawEveryLink, Need::Otherwise::Inconclusive};
}

Need needs::externalLinks()
{
    return {
        [](const AuditedSite& site) { return site.settings().checkExternal && site.crawl().kind == CrawlKind::Site; }};
}

Need needs::linkDetails()
{
    return {[](const AuditedSite& site) {
        return !site.hasRow("visits JOIN pages ON pages.id = page_id",
                            QString("facts_version < %1").arg(linkDetailsVersion));
    }};
}

Need needs::liveSite()
{
    return {[](const AuditedSite& site) { return !site.isPreview(); }};
}

Need needs::https()
{
    return {[](const AuditedSite& site) { return site.crawl().homeUrl.isHttps(); }};
}

} // namespace sitewalk
