#include "audit/population.h"
#include "base/tr.h"
#include "html/directives.h"
#include "model/probe.h"
#include "robots/robots_lint.h"
#include "topics/home_page.h"
#include "topics/robots/robots.h"
#include "topics/site_rules.h"
#include "url/purpose.h"

namespace sitewalk {
namespace {

const Directive* directiveNamed(const Subject& s, std::initializer_list<std::string_view> names)
{
    const auto found = std::ranges::find_if(
        s.directives, [&](const Directive& directive) { return ascii::isOneOf(directive.name, names); });
    return found == s.directives.end() ? nullptr : &*found;
}

Found saying(const Subject& s, std::initializer_list<std::string_view> names)
{
    const Directive* directive = directiveNamed(s, names);
    return directive ? Found(Evidence{directive->name, directive->bot}) : std::nullopt;
}

Found contradiction(const Subject& s)
{
    for (const Directive& a : s.directives) {
        for (const Directive& b : s.directives) {
            if (a.bot == b.bot && (a.name == "index" || a.name == "follow") &&
                (b.name == "no" + a.name || b.name == "none"))
                return Evidence{a.name, b.name};
        }
    }
    return std::nullopt;
}

Found closedToGoogle(const SeenLink& link)
{
    if (!link.to.internal)
        return std::nullopt;
    const auto url = Url::parse(link.address);
    const auto verdict = url ? link.site.robotsOf(*url).rulesOf(Engine::Google).check(*url) : RobotsVerdict();
    return link.when(!verdict.allowed && verdict.decidedBy, verdict.decidedBy ? verdict.decidedBy->line : 0);
}

bool findRobotsErrors(const AuditedSite& site, const AddFinding& add)
{
    for (Statement files =
             site.database().run("SELECT origin, content FROM robots_files WHERE crawl_id = ?", site.crawl().id);
         files.next();) {
        for (const LintFinding& finding : lintRobots(view(files.get<QByteArray>(1)))) {
            if (finding.severity == Severity::Error)
                add(site.home(), {files.get<std::string>(0) + "/robots.txt", std::to_string(finding.line)});
        }
    }
    return true;
}

// What this crawl did not fetch may hide one too.
bool findHiddenNoindex(const AuditedSite& site, const AddFinding& add)
{
    rowsOf(
        QString(
            "SELECT DISTINCT url_id, '', '' FROM directives JOIN engine_verdicts USING (crawl_id, url_id) WHERE crawl_id = ? AND name IN ('noindex', 'none') AND "
            "((google = %1 AND bot IN ('*', 'googlebot')) OR (bing = %1 AND bot IN ('*', 'bingbot')))")
            .arg(raw(Verdict::Blocked)))(site, add);
    return !site.database()
                .run("SELECT 1 FROM visits WHERE crawl_id = ? AND internal AND outcome = ?", site.crawl().id,
                     Outcome::Blocked)
                .single<bool>();
}

// A URL with a query is more likely a print view or an old revision than the page itself.
bool findClosedContent(const AuditedSite& site, const AddFinding& add)
{
    constexpr std::size_t fewestPages = 5;
    for (const PageKind kind : {PageKind::Product, PageKind::Article}) {
        std::vector<UrlId> closed;
        std::size_t indexable = 0;
        for (std::uint32_t number = 1; number < site.urlCount(); ++number) {
            const UrlId url{number};
            if (!site[url].isPage || site.kindOf(url) != kind)
                continue;
            indexable += site[url].isIndexable() ? 1 : 0;
            if (site[url].reason == Reason::Noindex && site.address(url).find('?') == std::string_view::npos)
                closed.push_back(url);
        }
        if (closed.size() >= fewestPages && isNearlyAllOf(closed.size(), closed.size() + indexable)) {
            for (const UrlId url : closed)
                add(url, {});
        }
    }
    return true;
}

} // namespace

CheckList robotsChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "robots-txt-fails", Error,
            {Tr::tr("Robots.txt is unreachable"), QT_TRANSLATE_NOOP("Tr", "The file %1 could not be loaded."),
             Tr::tr(
                 "When robots.txt returns a server error or does not respond, Google pauses crawling of the whole host, then falls back on the last copy it has. New and changed pages may not be picked up in the meantime."),
             Tr::tr(
                 "Make /robots.txt return 200 with your rules, or 404 if you have none. Check the server’s error log, and any redirect, firewall or CDN rule that applies to the file.")})
        .on(probesWhere(QString("kind = %1 AND state = %2").arg(raw(ProbeKind::Robots)).arg(raw(ProbeState::Problem))))
        .byValue()
        .costing(Impact::Site);

    checks
        .add(
            "robots-txt-error", Warning,
            {Tr::tr("Errors in robots.txt"), QT_TRANSLATE_NOOP("Tr", "The file %1 has an error in line %2."),
             Tr::tr(
                 "Crawlers skip or misread faulty lines, so they may crawl URLs that you meant to block, or stay away from pages that you want indexed."),
             Tr::tr(
                 "Correct that line of robots.txt on the server, and look for the same mistake in the other lines. It must be plain text in UTF-8, with every Allow and Disallow rule under a User-agent line."),
             Tr::tr("%1, line %2")})
        .on(findRobotsErrors)
        .byValue();

    checks
        .add(
            "home-nofollow", Warning,
            {Tr::tr("Home page is nofollow"),
             QT_TRANSLATE_NOOP("Tr", "The home page tells crawlers not to follow its links to other pages."),
             Tr::tr(
                 "Search engines generally do not follow these links either, so they have to find the other pages through sitemaps or other sites. Those pages also get no link value from the home page."),
             Tr::tr(
                 "Remove nofollow from the home page’s robots meta tag, X-Robots-Tag header or links; it is often left over from development.")})
        .on([](const AuditedSite& site, const AddFinding& add) {
            if (homeSaysNofollow(site))
                add(site.home(), {});
            return true;
        })
        .at("meta[content*=nofollow i], meta[content*=none i], a[rel~=nofollow i]")
        .offering(Workaround::FollowNofollow)
        .aboutNoindex()
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag")
        .symptomOf({"home-closed"});

    checks
        .add(
            "resource-blocked", Warning,
            {Tr::tr("JavaScript or CSS blocked by robots.txt"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages load %1, which line %2 of robots.txt blocks for Googlebot."),
             Tr::tr(
                 "Google renders the page without this file, so it may miss content or see a broken layout. Blocking a script that only does tracking is harmless."),
             Tr::tr(
                 "If the file affects what the page shows, narrow the Disallow rule in robots.txt or add a more specific rule to the same group, such as Allow: /assets/js/."),
             Tr::tr("%1, blocked by line %2")})
        .on({LinkRule::OtherResources,
             [](const SeenLink& link) -> Found {
                 const bool shapesPage = link.kind == LinkKind::Script || link.kind == LinkKind::Stylesheet;
                 return shapesPage && !servesOnlyVisitors(link.address) ? closedToGoogle(link) : std::nullopt;
             },
             [](const AuditedSite& site, UrlId page) { return !site[page].reason; }});

    checks
        .add(
            "noindex-behind-block", Warning,
            {Tr::tr("Noindex page blocked by robots.txt"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln URLs have a noindex that Google or Bing cannot see, because robots.txt blocks crawling."),
             Tr::tr(
                 "A search engine has to fetch a page to see its noindex. While the page is blocked, its URL can still appear in results if something links to it."),
             Tr::tr(
                 "To keep the page out of results, allow it in robots.txt and keep the noindex. If the page should be indexed, remove both the block and the noindex.")})
        .on(findHiddenNoindex)
        .aboutNoindex()
        .at("meta[content*=noindex i]")
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "directives-conflict", Warning,
            {Tr::tr("Conflicting robots directives"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln URLs have robots directives that contradict each other, such as index and noindex."),
             Tr::tr(
                 "Google obeys the stricter directive, while Yandex may obey the more permissive one. A page can therefore vanish from one search engine and stay in another."),
             Tr::tr(
                 "Decide which directive you mean and remove the other. Check both the robots meta tags and the X-Robots-Tag header, since the extra one often comes from a second plugin or the server configuration."),
             Tr::tr("%1 conflicts with %2")})
        .on(Applies::Reply, contradiction)
        .at("meta[name=robots i]")
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "directive-unknown", Notice,
            {Tr::tr("Unknown robots directive"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs use the unknown robots directive “%1”."),
             Tr::tr(
                 "Search engines ignore directives that they do not know. That is harmless, unless it is a typo of one that you rely on, such as “no-index” for noindex."),
             Tr::tr(
                 "If it is a typo and you still want the rule, correct it in the robots meta tag or X-Robots-Tag header. Otherwise, remove it, or keep it if it is meant for another crawler.")})
        .on(Applies::Reply,
            [](const Subject& s) -> Found {
                const auto odd = std::ranges::find_if_not(s.directives, isKnownDirective, &Directive::name);
                return odd == s.directives.end() ? std::nullopt : Found(Evidence{odd->name});
            })
        .byValue()
        .at("meta[name=robots i]")
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "directive-outside-head", Notice,
            {Tr::tr("Robots meta tag outside the head"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have a robots meta tag outside the <head>."),
             Tr::tr("Google obeys the tag in the body too, but other search engines may ignore it."),
             Tr::tr(
                 "Check that the directive is intended, then move the tag into the <head>. If it is already there in the source, look above it for an element such as <div> or <img> that ends the head early.")})
        .on(Applies::Page,
            [](const Subject& s) -> Found { return when(std::ranges::any_of(s.directives, &Directive::inBody)); })
        .at("body meta[name]")
        .symptomOf({"head-invalid", "title-outside-head"})
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "page-expired", Notice,
            {Tr::tr("Expired unavailable_after date"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have an unavailable_after date that has passed."),
             Tr::tr(
                 "Google stops showing a page in search results after this date. That is fine for an offer or event that has ended."),
             Tr::tr(
                 "If the page should still appear in search, remove unavailable_after from its robots meta tag or X-Robots-Tag header, or set a later date. Otherwise, no change is needed.")})
        .on(rowsOf(
            QString("SELECT url_id, google_detail, '' FROM engine_verdicts WHERE crawl_id = ? AND google_note = %1")
                .arg(raw(NoteCode::Expired))))
        .at("meta[content*=unavailable_after i]")
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "template-noindex", Warning,
            {Tr::tr("Products or articles are noindex"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln product pages or articles are marked noindex, which is nearly all of their kind."),
             Tr::tr(
                 "These are usually the pages that bring a site its search traffic. With noindex, search engines leave them out of their results."),
             Tr::tr(
                 "Remove noindex from their template, or allow indexing for this content type in the CMS or SEO plugin. If they are meant only for members, no change is needed.")})
        .on(findClosedContent)
        .at("meta[content*=noindex i], meta[content*=none i]")
        .aboutNoindex()
        .symptomOf({"page-deindexed", "home-closed"})
        .costing(Impact::Indexing)
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "page-noindex", Notice,
            {Tr::tr("Noindex page"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs are marked noindex."),
             Tr::tr(
                 "The search engines that the directive applies to keep these URLs out of their results. That is right for carts, logins and internal search, but costs any other page its search traffic."),
             Tr::tr(
                 "Decide which of these pages should be found in search. On those, remove noindex (or none) from the robots meta tag or X-Robots-Tag header, which is often a setting in the CMS or SEO plugin."),
             Tr::tr("%1 (user agent: %2)")})
        .on(Applies::Reply, [](const Subject& s) -> Found { return saying(s, {"noindex", "none"}); })
        .at("meta[content*=noindex i], meta[content*=none i]")
        .aboutNoindex()
        .symptomOf({"page-deindexed", "template-noindex"})
        .symptomOf({"redirect-to-unindexable"}, Via::Referrer)
        .symptomOf({"sitemap-lists-noindex"})
        .costing(Impact::Listing)
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "page-nofollow", Notice,
            {Tr::tr("Nofollow page"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have a nofollow directive that covers every link on the page."),
             Tr::tr(
                 "Search engines generally do not follow these links or pass link value through them, internal links included. Pages that are linked only from here may not be discovered."),
             Tr::tr(
                 "Unless this is intended, remove nofollow from the robots meta tag or X-Robots-Tag header; if it says none, write noindex instead to keep the page out of results. Mark individual untrusted links with rel=\"nofollow\" or rel=\"ugc\"."),
             Tr::tr("%1 (user agent: %2)")})
        .on(Applies::Page, [](const Subject& s) -> Found { return saying(s, {"nofollow", "none"}); })
        .at("meta[content*=nofollow i], meta[content*=none i]")
        .aboutNoindex()
        .symptomOf({"home-nofollow"}, Via::Site)
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "page-nosnippet", Notice,
            {Tr::tr("Snippet blocked by nosnippet"), QT_TRANSLATE_N_NOOP("Tr", "%Ln pages have a nosnippet directive."),
             Tr::tr(
                 "The page can still rank, but its result shows no description, which usually means fewer clicks. Google also does not use its text as direct input for AI Overviews."),
             Tr::tr(
                 "Unless this is intended, remove nosnippet from the robots meta tag or X-Robots-Tag header. To keep just one passage out of Google’s snippets, wrap it in <span data-nosnippet>.")})
        .on(Applies::Indexable, [](const Subject& s) -> Found { return saying(s, {"nosnippet"}); })
        .at("meta[content*=nosnippet i]")
        .documentedAt("https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag");

    checks
        .add(
            "page-blocked", Notice,
            {Tr::tr("Page blocked by robots.txt"), QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs are blocked by robots.txt."),
             Tr::tr(
                 "Search engines cannot read a blocked page, though they may still list its URL without a description. Blocking is normal for carts, internal search and filters."),
             Tr::tr(
                 "If a page should appear in search, remove or narrow the Disallow rule that matches it. To keep a page out of results for certain, allow crawling and add <meta name=\"robots\" content=\"noindex\">. Leave intended blocks as they are.")})
        .on(Applies::Url,
            [](const Subject& s) -> Found { return when(s.facts.outcome == Outcome::Blocked && !s.facts.isResource); })
        .symptomOf({"page-deindexed"})
        .symptomOf({"sitemap-lists-blocked"})
        .costing(Impact::Listing);

    checks
        .add(
            "engines-disagree", Notice,
            {Tr::tr("Indexability differs between search engines"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln URLs are treated differently by Google, Bing, Yandex and Seznam."),
             Tr::tr(
                 "A page may appear in one search engine and be missing from another. The usual cause is a rule aimed at one crawler, or one that not all of them support."),
             Tr::tr(
                 "Look in robots.txt, the robots meta tags and the X-Robots-Tag header for rules that name one crawler. If the difference is not intended, make the robots.txt groups and robots directives say the same for all crawlers.")})
        .on(rowsOf(
            QString(
                "SELECT url_id, '', '' FROM engine_verdicts WHERE crawl_id = ? AND disagree AND %1 NOT IN (google, bing, yandex, seznam) AND google <> %2")
                .arg(raw(Verdict::Unknown))
                .arg(raw(Verdict::Redirect))))
        .symptomOf({"page-deindexed"})
        .symptomOf({"canonical-other-host", "preview-of-live-site"}, Via::Site);
    return checks;
}

} // namespace sitewalk
