#include "topics/languages/hreflang.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "topics/languages/language_codes.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<HreflangSource>()
{
    static const EnumLabels labels{{HreflangSource::Head, "head", Tr::tr("Head")},
                                   {HreflangSource::Header, "header", Tr::tr("HTTP header")},
                                   {HreflangSource::Sitemap, "sitemap", Tr::tr("Sitemap")},
                                   {HreflangSource::Body, "body", Tr::tr("Outside the head"), Tone::Caution}};
    return labels;
}

template <>
const EnumLabels& enumLabels<HreflangState>()
{
    using enum HreflangState;
    static const EnumLabels labels{
        {Ok, "ok", Tr::tr("OK"), Tone::Good},
        {PageNotIndexable, "page-not-indexable", Tr::tr("Page not indexable"), Tone::Muted},
        {InvalidCode, "invalid-code", Tr::tr("Invalid code"), Tone::Bad},
        {BrokenTarget, "broken-target", Tr::tr("Broken target"), Tone::Bad},
        {Conflicting, "conflicting", Tr::tr("Conflicting URLs"), Tone::Bad},
        {TargetNotIndexable, "target-not-indexable", Tr::tr("Target not indexable"), Tone::Caution},
        {NoReturnLink, "no-return-link", Tr::tr("No return link"), Tone::Caution},
        {OutsideHead, "outside-head", Tr::tr("Outside the head"), Tone::Caution},
        {Relative, "relative-url", Tr::tr("Relative URL"), Tone::Caution},
        {TargetNotRead, "target-not-read", Tr::tr("Target not read"), Tone::Muted},
        {Missing, "missing", Tr::tr("Missing"), Tone::Caution}};
    return labels;
}

bool isHreflang(const StoredLink& link)
{
    return link.kind == LinkKind::Alternate && !link.anchor.empty();
}

bool isDefaultHreflang(const StoredLink& link)
{
    return ascii::equalsIgnoringCase(link.anchor, "x-default");
}

bool isRelativeHreflang(const StoredLink& link)
{
    return link.target != UrlId::None && link.flags.testFlag(LinkFlag::Relative);
}

bool hasBrokenTarget(const AuditedSite& site, const StoredLink& link)
{
    const UrlFacts& target = site[link.target];
    return link.target == UrlId::None ||
           (target.isError() && (target.internal || target.status == 404 || target.status == 410));
}

bool hasUnindexableTarget(const AuditedSite& site, const StoredLink& link)
{
    const UrlFacts& target = site[link.target];
    // Another site may forbid this crawler what it allows search engines.
    return (target.internal || target.reason == Reason::Redirect || target.isReadAlternate) && target.reason &&
           !target.isError() && !(target.reason == Reason::Redirect && isDefaultHreflang(link));
}

std::optional<bool> isReturned(const AuditedSite& site, UrlId page, const StoredLink& link)
{
    const UrlId target = site[link.target].end;
    const std::span<const UrlId> named = site.alternatesOf(target);
    if (link.target == page || std::ranges::binary_search(named, page))
        return true;
    // Another site's sitemaps are not read, and its scripts are not run.
    const bool mayDeclareElsewhere =
        named.empty() && (link.flags.testFlag(LinkFlag::FromSitemap) || site.settings().render);
    const bool isRead =
        site[target].isPage || site[target].isDocument || (site[target].isReadAlternate && !mayDeclareElsewhere);
    return isRead ? std::optional(false) : std::nullopt;
}

bool lacksReturnLink(const AuditedSite& site, UrlId page, const StoredLink& link)
{
    const UrlFacts& target = site[link.target];
    return (target.isIndexable() || (target.isReadAlternate && !target.reason)) &&
           isReturned(site, page, link) == false;
}

std::set<std::string> conflictingCodes(std::span<const StoredLink> declared)
{
    std::map<std::string, UrlId> targets;
    std::set<std::string> conflicting;
    for (const StoredLink& link : declared) {
        if (!isHreflang(link))
            continue;
        if (const auto first = targets.try_emplace(ascii::lowered(link.anchor), link.target).first;
            first->second != link.target)
            conflicting.insert(first->first);
    }
    return conflicting;
}

HreflangSource sourceOfHreflang(const StoredLink& link)
{
    if (link.flags.testFlag(LinkFlag::FromSitemap))
        return HreflangSource::Sitemap;
    if (link.flags.testFlag(LinkFlag::FromHttpHeader))
        return HreflangSource::Header;
    return link.position == LinkPosition::Head ? HreflangSource::Head : HreflangSource::Body;
}

HreflangState stateOfHreflang(const AuditedSite& site, UrlId page, const StoredLink& link, bool conflicts)
{
    using enum HreflangState;
    const std::pair<bool, HreflangState> states[] = {{site[page].reason.has_value(), PageNotIndexable},
                                                     {!isValidHreflang(link.anchor), InvalidCode},
                                                     {hasBrokenTarget(site, link), BrokenTarget},
                                                     {conflicts, Conflicting},
                                                     {hasUnindexableTarget(site, link), TargetNotIndexable},
                                                     {lacksReturnLink(site, page, link), NoReturnLink},
                                                     {link.position != LinkPosition::Head, OutsideHead},
                                                     {isRelativeHreflang(link), Relative},
                                                     {!isReturned(site, page, link), TargetNotRead},
                                                     {true, Ok}};
    return std::ranges::find(states, true, &std::pair<bool, HreflangState>::first)->second;
}

} // namespace sitewalk
