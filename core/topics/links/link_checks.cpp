#include "base/tr.h"
#include "topics/links/fragments.h"
#include "topics/links/link_facts.h"
#include "topics/links/links.h"
#include "topics/needs.h"
#include "url/host.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

bool leadsToUnpublishedPlace(const SeenLink& link)
{
    // An intranet may well link to its shared folders.
    if (link.target == UrlId::None)
        return !link.site.isLocal() && (link.address.starts_with("file:") || link.address.find(":\\") == 1);
    const auto url = link.to.internal ? std::nullopt : Url::parse(link.address);
    if (!url)
        return false;
    const std::string_view host = url->host();
    const bool isStaging =
        ascii::isOneOf(host.substr(0, host.find('.')), {"staging", "stage", "preprod", "uat", "test"}) &&
        registrableDomain(host) == registrableDomain(link.site.crawl().startUrl.host());
    // A manual may well show its reader their own server's address.
    return isStaging || (!link.site.isLocal() && isLocalHost(host) && link.anchor.find(host) == std::string_view::npos);
}

// A file that the crawl met under either of its addresses is judged as that URL.
bool findUnlinkedFiles(const AuditedSite& site, const AddFinding& add)
{
    for (Statement files = site.database().run("SELECT url_id, other_id FROM disk_files"); files.next();) {
        if (site[files.get<UrlId>(0)].outcome == Outcome::Queued &&
            site[files.get<UrlId>(1)].outcome == Outcome::Queued)
            add(files.get<UrlId>(0), {});
    }
    return true;
}

bool saysNothing(std::string_view anchor)
{
    return anchor.size() >= 3 && anchor.size() <= 18 && std::ranges::none_of(anchor, ascii::isDigit) &&
           vagueAnchors().contains(toQString(anchor), Qt::CaseInsensitive);
}

} // namespace

const QStringList& vagueAnchors()
{
    static const QStringList vague{"click here",    "here",  "more", "read more",    "learn more", "link",
                                   "zde",           "tady",  "více", "klikněte zde", "tutaj",      "więcej",
                                   "kliknij tutaj", "здесь", "тут",  "подробнее"};
    return vague;
}

CheckList linkChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "broken-fragment", Error,
            {Tr::tr("Broken anchor link"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link to %1, but the target page has no element with that id."),
             Tr::tr(
                 "Visitors are not taken to the section that the link promised. Search engines ignore the part after the #, so rankings are not affected."),
             Tr::tr(
                 "Correct the part after the # in the link, or add the id to the target page: <h2 id=\"pricing\">. If a heading was renamed, restoring its old id fixes every link at once.")})
        .on({LinkRule::Hyperlinks, brokenFragmentElsewhere})
        .on(Applies::Page, brokenFragmentHere)
        .needing(needs::targets())
        .reading({&facts::appShell})
        .costing(Impact::Minor);

    checks
        .add(
            "link-malformed", Error,
            {Tr::tr("Malformed link URL"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages refer to “%1”, which is not a valid URL."),
             Tr::tr(
                 "Browsers and search engines cannot request it, so the link leads nowhere or the file does not load."),
             Tr::tr(
                 "Correct the href or src on the pages that contain it. Look for a missing host, a space in the host name, a mistyped protocol or an unfilled template variable; a valid URL looks like https://example.com/page/.")})
        .on({LinkRule::All, [](const SeenLink& link) -> Found {
                 return link.when(
                     link.target == UrlId::None && !link.toOwnPage &&
                     (ascii::startsWithIgnoringCase(link.address, "http") || link.address.starts_with("//")));
             }});

    checks
        .add(
            "link-to-staging", Warning,
            {Tr::tr("Link to staging or localhost"),
             QT_TRANSLATE_N_NOOP(
                 "Tr",
                 "%Ln pages refer to %1, which looks like a staging site, a local host or a file on someone’s computer."),
             Tr::tr(
                 "Visitors get an error or an unfinished copy of the site. If a staging site is open to the public, search engines can follow the link and index it."),
             Tr::tr(
                 "Replace it with the public URL on the pages that contain it. If there are many, check the site’s base URL setting and search the content for the old host. Protect a staging site with a password.")})
        .on({LinkRule::All, [](const SeenLink& link) -> Found { return link.when(leadsToUnpublishedPlace(link)); }})
        .costing(Impact::Visitors);

    checks
        .add(
            "link-needs-script", Warning,
            {Tr::tr("Uncrawlable JavaScript link"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages navigate with the script “%1” instead of a regular link."),
             Tr::tr(
                 "Search engines do not click, and reliably follow only <a> elements with a URL in href. The target gains nothing from this link, and may go undiscovered if no other leads to it."),
             Tr::tr(
                 "If the target should be found in search, use a regular link: <a href=\"https://example.com/page/\">Page name</a>. Buttons for actions, such as adding to the cart or signing out, can stay as they are.")})
        .on(Applies::Page, [](const Subject& s) -> Found { return s.found(facts::scriptOnlyLink); })
        .byValue()
        .reading({&facts::scriptOnlyLink});

    checks
        .add(
            "orphan-page", Warning,
            {Tr::tr("Orphan page"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages cannot be reached by following links from the home page."),
             Tr::tr(
                 "Visitors cannot browse to an orphan page. Search engines may still find it in the sitemap, but without internal links they tend to crawl it less and rank it lower."),
             Tr::tr(
                 "Link to the page from a related page, a category or the menu. If it is obsolete, redirect it to its direct replacement, or return 404 or 410 and remove it from the sitemap. A campaign page that is unlinked on purpose can stay as it is.")})
        .on(Applies::Reply,
            [](const Subject& s) -> Found {
                return when(s.facts.isIndexable() && !s.facts.depth && !s.facts.isResource &&
                            !s.facts.isNamedByLinkedCopy);
            })
        .on(findUnlinkedFiles)
        .needing(needs::wholeSite());

    checks
        .add(
            "page-only-nofollow", Notice,
            {Tr::tr("Only nofollow inlinks"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs are linked only with nofollow, so this crawl did not request them."),
             Tr::tr(
                 "Search engines generally do not follow such links, so they may never discover the page. That is harmless for sign-in, cart or filter URLs."),
             Tr::tr(
                 "If the page should be found in search, remove rel=\"nofollow\" from the links to it, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header.")})
        .on(Applies::Url, [](const Subject& s) -> Found { return when(s.facts.note == NoteCode::Nofollow); })
        .aboutNoindex()
        .symptomOf({"home-nofollow"}, Via::Site);

    checks
        .add(
            "page-too-deep", Notice,
            {Tr::tr("High click depth"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln indexable pages are many clicks away from the home page."),
             Tr::tr(
                 "Deep pages are harder for visitors to find, and search engines tend to crawl them less often and treat them as less important. This is normal for old archive pages."),
             Tr::tr(
                 "Link to the pages that matter from the home page, a category or another page near the top. In long lists, offer page numbers or subcategories as well as a “Next” link."),
             Tr::tr("Click depth: %1")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                return when(s.facts.depth >= s.settings.deepClicks, s.facts.depth.value_or(0));
            })
        .needing(needs::wholeSite());

    checks
        .add(
            "page-single-inlink", Notice,
            {Tr::tr("Only one internal inlink"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln indexable pages are each linked from only one other page."),
             Tr::tr(
                 "Such a page usually has a low link score (internal PageRank), and becomes an orphan page if that link is removed. One link can be enough for a minor page."),
             Tr::tr(
                 "For the pages that you want to rank, add links from related articles, products or categories, with anchor text that describes the page.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found {
                return when(s.facts.inlinks == 1 && !s.facts.isLinkedThroughRedirect && s.id != s.site.home());
            })
        .needing(needs::wholeSite());

    checks
        .add(
            "page-dead-end", Notice,
            {Tr::tr("Dead-end page"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln indexable pages have no links to other pages of the site."),
             Tr::tr(
                 "Visitors who arrive from search have nowhere to go next, and the page passes no link score (internal PageRank) to the rest of the site."),
             Tr::tr(
                 "Add the site’s menu, breadcrumbs or links to related pages. If the page has a menu that a script builds, put its links in the HTML as <a href> elements.")})
        .on(Applies::Indexable,
            [](const Subject& s) -> Found { return when(s.links.internalHyperlinks == 0 && s.facts.inlinks > 0); })
        .symptomOf({"needs-javascript", "frameset", "page-empty"});

    checks
        .add(
            "page-too-many-links", Notice,
            {Tr::tr("Too many links on page"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have more links than the limit set for this audit."),
             Tr::tr(
                 "Each link passes on a smaller share of the page’s link score, and visitors struggle to find the one they need. There is no search penalty for the number alone."),
             Tr::tr(
                 "Shorten the menus, filters and footer that repeat on every page, or split a long list into several pages. Make sure that every page is still linked from somewhere."),
             Tr::tr("Links: %1; the limit is %2")})
        .on(Applies::Page, [](const Subject& s) -> Found {
            return when(s.links.hyperlinks > s.settings.manyLinks, s.links.hyperlinks, s.settings.manyLinks);
        });

    checks
        .add(
            "internal-nofollow", Notice,
            {Tr::tr("Nofollow internal link"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link with nofollow to %1, which is indexable."),
             Tr::tr(
                 "The link generally passes no link score (internal PageRank) to the target, and nofollow does not keep the target out of the index."),
             Tr::tr(
                 "Remove rel=\"nofollow\" from the link, or nofollow from the linking page’s robots meta tag or X-Robots-Tag header. If the target should not be in search, give it noindex, or a canonical to the original if it is a sorted or filtered copy.")})
        .on({LinkRule::Hyperlinks,
             [](const SeenLink& link) -> Found {
                 return link.when(link.flags.testFlag(LinkFlag::Nofollow) && link.end.isIndexable());
             }})
        .byValue(Blame::Markup)
        .aboutNoindex()
        .symptomOf({"home-nofollow"}, Via::Site);

    checks
        .add(
            "anchor-empty", Notice,
            {Tr::tr("Missing anchor text"), QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link to %1 with no anchor text."),
             Tr::tr(
                 "The link tells search engines nothing about its target, and screen reader users cannot tell where it leads."),
             Tr::tr(
                 "Put descriptive text inside the link. Give a linked image alt text, and a link that is only an icon a label: <a href=\"https://example.com/cart/\" aria-label=\"Shopping cart\">.")})
        .on({LinkRule::Hyperlinks,
             [](const SeenLink& link) -> Found { return link.when(link.anchor.empty() && link.to.internal); }})
        .byValue(Blame::Markup);

    checks
        .add(
            "anchor-vague", Notice,
            {Tr::tr("Non-descriptive anchor text"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link to %1 with generic anchor text such as “%2”."),
             Tr::tr(
                 "Words like “click here” or “read more” tell search engines and screen reader users nothing about the target. It matters little if a descriptive link to the same page stands next to it."),
             Tr::tr(
                 "Say in the link what the target is: <a href=\"https://example.com/delivery/\">Delivery prices</a>."),
             Tr::tr("“%2” links to %1")})
        .on({LinkRule::Hyperlinks,
             [](const SeenLink& link) -> Found {
                 return link.when(link.to.internal && saysNothing(link.anchor), link.anchor);
             }})
        .byValue(Blame::Markup);
    return checks;
}

} // namespace sitewalk
