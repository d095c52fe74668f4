#include "analysis/duplicates.h"
#include "base/tr.h"
#include "model/index_state.h"
#include "topics/needs.h"
#include "topics/redirects/redirects.h"

namespace sitewalk {
namespace {

// Twins of the home page, and switches such as /?lang=en, belong there.
bool dropsPageForHome(const AuditedSite& site, const Url& url, const UrlFacts& facts)
{
    const Url& home = site.crawl().homeUrl;
    const std::string_view name = url.path().substr(url.folder().size());
    return facts.redirectTo != UrlId::None && facts.end == site.home() && !facts.isResource &&
           url.path() != site.crawl().startUrl.path() && !name.starts_with("index.") &&
           !home.path().starts_with(url.path()) && causesOfDuplicate(url, home).testFlag(DuplicateCause::Other);
}

// A temporary redirect to the home page is usual for a cart or a sign-out link, but not for what was an indexable page.
bool findPagesSentHomeForNow(const AuditedSite& site, const AddFinding& add)
{
    for (Statement rows = site.database().run(
             "SELECT url_id FROM url_lives WHERE crawl_id = ? AND state = ? AND good_page_id IS NOT NULL",
             site.crawl().id, IndexState::Redirected);
         rows.next();) {
        const auto id = rows.get<UrlId>(0);
        const auto url = site[id].isTemporary ? Url::parse(site.address(id)) : std::nullopt;
        if (url && dropsPageForHome(site, *url, site[id]))
            add(id, {});
    }
    return true;
}

} // namespace

CheckList redirectChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "redirect-loop", Error,
            {Tr::tr("Redirect loop"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect in a loop and never reach a page."),
             Tr::tr("Visitors get a “too many redirects” error, and search engines have nothing to index."),
             Tr::tr(
                 "Find the rules that undo each other, such as one that adds a trailing slash or www and another that removes it, and keep only one. Check the CDN, the web server and the CMS; behind a proxy, make sure that the application knows the request came over HTTPS."),
             Tr::tr("Redirects to %1")})
        .on(Applies::Url,
            [](const Subject& s) -> Found { return when(s.facts.loops, s.site.address(s.facts.redirectTo)); })
        .symptomOf({"page-lost"})
        .costing(Impact::Indexing);

    checks
        .add(
            "redirect-without-target", Error,
            {Tr::tr("Missing or invalid redirect target"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect without a valid target URL."),
             Tr::tr(
                 "Browsers and search engines have nowhere to go, so visitors get an error or an empty page and nothing is indexed."),
             Tr::tr(
                 "Correct the redirect rule so that it sends a valid URL: Location: https://example.com/new-page/. If the page has been removed and has no replacement, return 404 or 410 instead.")})
        .on(Applies::Url,
            [](const Subject& s) -> Found {
                return when(s.facts.note == NoteCode::RedirectWithoutTarget ||
                                (s.facts.note == NoteCode::RedirectToNonWeb && s.noteDetail.starts_with("http")),
                            s.noteDetail);
            })
        .costing(Impact::Indexing);

    checks
        .add(
            "redirect-to-error", Warning,
            {Tr::tr("Broken redirect"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect to a page that returns an error."),
             Tr::tr(
                 "Visitors end up on an error page. If the error persists, the rankings and backlinks that the old URL had earned benefit no page."),
             Tr::tr(
                 "Restore the target if it should exist, or change the redirect to the working page that replaces the old one. If there is no replacement, remove the redirect, let the old URL return 404 or 410, and remove the links to it."),
             Tr::tr("Ends at %1")})
        .on(Applies::Url,
            [](const Subject& s) -> Found {
                return when(s.facts.end != s.id && s.site[s.facts.end].isError() && s.site[s.facts.end].status != 401 &&
                                s.site[s.facts.end].status != 403,
                            s.site.address(s.facts.end));
            })
        .byValue(Blame::Page)
        .needing(needs::targets())
        .symptomOf({"page-lost"})
        .symptomOf({"broken-link", "broken-image", "broken-resource", "css-file-missing", "open-graph-image-broken"},
                   Via::Referrer)
        .costing(Impact::Visitors);

    checks
        .add(
            "redirect-chain", Warning,
            {Tr::tr("Redirect chain"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs go through two or more redirects in a row."),
             Tr::tr(
                 "Each hop adds a request and delays the page. A short chain does little harm to rankings, but search engines give up on long ones; Googlebot follows up to 10 hops."),
             Tr::tr(
                 "Change the first redirect so that it points straight to the final URL, and keep the later ones for links that still use them. Where you can, handle HTTPS, www and the trailing slash in a single rule."),
             Tr::tr("%2 hops to %1")})
        .on(Applies::Url, [](const Subject& s) -> Found {
            // A way to a sign-in form has nothing to lose.
            const bool isDetour = s.facts.isTemporary && !s.site[s.facts.end].isIndexable();
            return when(s.facts.hops > 1 && !s.facts.loops && !isDetour, s.site.address(s.facts.end), s.facts.hops);
        });

    checks
        .add(
            "redirect-to-home", Warning,
            {Tr::tr("Redirect to the home page"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect to the home page."),
             Tr::tr(
                 "Google may treat such a redirect as a soft 404, so the old page’s rankings are not carried over. Visitors do not find what they came for."),
             Tr::tr(
                 "Redirect each URL to the page that replaces it, or return 404 or 410 if there is none. Keep the redirect only where the content has really moved to the home page.")})
        .on(Applies::Url,
            [](const Subject& s) -> Found {
                return when(!s.facts.isTemporary && dropsPageForHome(s.site, s.url, s.facts));
            })
        .on(findPagesSentHomeForNow)
        .symptomOf({"page-lost", "page-deindexed"})
        .costing(Impact::Indexing);

    checks
        .add(
            "redirect-to-http", Warning,
            {Tr::tr("HTTPS to HTTP redirect"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect from HTTPS to HTTP."),
             Tr::tr(
                 "At least one request travels unencrypted, where it can be read or altered. If the redirect ends on HTTP, search engines are also steered towards the insecure URL."),
             Tr::tr(
                 "Change the rule to point to the https:// URL, after checking that it does not redirect back. Behind a proxy or CDN, send X-Forwarded-Proto: https and set the application to trust it."),
             Tr::tr("Redirects to %1")})
        .on(Applies::Url, [](const Subject& s) -> Found {
            return when(s.url.isHttps() && s.site[s.facts.redirectTo].internal &&
                            s.site.address(s.facts.redirectTo).starts_with("http:"),
                        s.site.address(s.facts.redirectTo));
        });

    checks
        .add(
            "redirect-temporary", Notice,
            {Tr::tr("Temporary redirect"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs return a temporary redirect, such as 302 or 307."),
             Tr::tr(
                 "Search engines may keep showing the old URL in results instead of the target. That is what you want for a sign-in page, a language choice or a short-lived change."),
             Tr::tr(
                 "If the page has moved for good, return 301 or 308 instead. Otherwise leave the redirect as it is."),
             Tr::tr("Redirects to %1")})
        .on(Applies::Url, [](const Subject& s) -> Found {
            return when(s.redirectKind == RedirectKind::HttpStatus && s.facts.redirectTo != UrlId::None &&
                            s.facts.status != 301 && s.facts.status != 308,
                        s.site.address(s.facts.redirectTo));
        });

    checks
        .add(
            "redirect-by-refresh", Notice,
            {Tr::tr("Meta refresh redirect"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs redirect with a meta refresh tag or a Refresh header."),
             Tr::tr(
                 "The browser has to load the old page first, which is slower than a server redirect. Google treats an instant refresh as permanent and a delayed one as temporary, but other search engines may read it differently."),
             Tr::tr(
                 "For a permanent move, have the server return 301 with the new URL in the Location header. If your hosting cannot do that, use a delay of 0: <meta http-equiv=\"refresh\" content=\"0; url=https://example.com/new-page/\">."),
             Tr::tr("Redirects to %1")})
        .on(Applies::Url,
            [](const Subject& s) -> Found {
                return when(s.redirectKind == RedirectKind::MetaRefresh ||
                                s.redirectKind == RedirectKind::RefreshHeader,
                            s.site.address(s.facts.redirectTo));
            })
        .at("meta[http-equiv=refresh i]");

    checks
        .add(
            "redirect-to-unindexable", Notice,
            {Tr::tr("Redirect to non-indexable page"),
             QT_TRANSLATE_N_NOOP("Tr",
                                 "%Ln URLs permanently redirect to %1, which is noindex or blocked by robots.txt."),
             Tr::tr(
                 "The old URL drops out of search results and the target cannot take its place, so any search traffic that it had is lost."),
             Tr::tr(
                 "If the target should be in search, remove its noindex or the robots.txt rule that blocks it. If the redirect points to the wrong page, change it to the right one. A redirect to a private page, such as a sign-in form, can stay."),
             Tr::tr("Ends at %1")})
        .on(Applies::Url,
            [](const Subject& s) -> Found {
                const UrlFacts& end = s.site[s.facts.end];
                return when(s.facts.end != s.id && end.internal && !s.facts.isTemporary &&
                                (end.reason == Reason::Noindex || end.reason == Reason::Blocked),
                            s.site.address(s.facts.end));
            })
        .byValue(Blame::Page)
        .symptomOf({"page-deindexed"});

    checks
        .add(
            "link-to-redirect", Notice,
            {Tr::tr("Internal link to a redirect"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link to %1, which redirects to %2."),
             Tr::tr(
                 "Every click costs visitors and search engines an extra request. The effect on rankings is small, since a permanent redirect passes its signals on."),
             Tr::tr(
                 "On the linking pages, or in the menu or template they share, replace the link with the final URL, and keep the redirect for outside links. Leave the link alone if the redirect depends on the visitor, as with sign-in or language selection."),
             Tr::tr("%1 redirects to %2")})
        .on({LinkRule::Hyperlinks,
             [](const SeenLink& link) -> Found {
                 return link.when(link.to.internal && link.to.redirectTo != UrlId::None && !link.end.isError() &&
                                      !link.to.loops,
                                  link.site.address(link.to.end));
             }})
        .symptomOf({"redirect-chain", "redirect-to-home"}, Via::Target)
        .symptomOf({"link-to-http"}, Via::SameTarget)
        .costing(Impact::Listing);

    checks
        .add(
            "resource-redirects", Notice,
            {Tr::tr("Redirected page resource"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages load the resource %1, which redirects to %2."),
             Tr::tr(
                 "The browser needs an extra request before it gets the file. For a style sheet or a blocking script, that delays the display of the whole page."),
             Tr::tr(
                 "Put the final URL in the src or href on these pages, or in the template they share. Keep the original if the redirect is there to pick the current version of the file or a temporary signed URL."),
             Tr::tr("%1 redirects to %2")})
        .on({LinkRule::Resources, [](const SeenLink& link) -> Found {
                 return link.when(link.to.internal && link.to.redirectTo != UrlId::None && !link.end.isError(),
                                  link.site.address(link.to.end));
             }});

    checks
        .add(
            "external-link-moved", Notice,
            {Tr::tr("External link to a redirect"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages link to %1 on another site, which permanently redirects to %2."),
             Tr::tr(
                 "The link still works and does not harm rankings, but the other site may drop the redirect, or it may now lead to something else."),
             Tr::tr(
                 "Open the new URL and, if it is still the content you meant, link to it directly; otherwise replace or remove the link. Leave affiliate links and permanent identifiers such as DOIs as they are."),
             Tr::tr("%1 redirects to %2")})
        .on({LinkRule::Hyperlinks,
             [](const SeenLink& link) -> Found {
                 return link.when(!link.to.internal && link.to.redirectTo != UrlId::None && !link.to.isTemporary &&
                                      !link.end.isError(),
                                  link.site.address(link.to.end));
             }})
        .needing(needs::externalLinks());
    return checks;
}

} // namespace sitewalk
