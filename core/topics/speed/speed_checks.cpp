#include "base/ascii.h"
#include "base/tr.h"
#include "topics/needs.h"
#include "topics/speed/page_files.h"
#include "topics/speed/speed.h"

namespace sitewalk {
namespace {

bool isText(const Subject& s)
{
    return s.facts.type == FileType::Html || s.facts.type == FileType::Css || s.facts.type == FileType::Script;
}

Found pastEngineLimit(const Subject& s)
{
    const int limit = *mainBotOf(Engine::Google).sizeLimitMegabytes;
    return when(isText(s) && s.size > bytesInMegabytes(limit), s.size >> 10, limit);
}

bool isStaticFile(const Subject& s)
{
    return s.facts.isResource && s.facts.type != FileType::Html;
}

Found forbidsCaching(const Subject& s)
{
    const std::string_view control = s.headers.find("Cache-Control").value_or("");
    return when(isStaticFile(s) && ascii::findIgnoringCase(control, "no-store") != std::string_view::npos, control);
}

Found heavyResource(const SeenLink& link)
{
    const std::int64_t kilobytes = link.end.transferredBytes / 1024;
    const bool isCodeOrFont =
        link.kind == LinkKind::Script || link.kind == LinkKind::Stylesheet || link.kind == LinkKind::Font;
    return link.when(isCodeOrFont && isLoadedWithPage(link) && isSuccess(link.end.status) &&
                         kilobytes > link.site.settings().maxFileKilobytes,
                     kilobytes);
}

bool findHeavyPages(const AuditedSite& site, const AddFinding& add)
{
    const int limit = site.settings().maxPageKilobytes;
    forEachPageWithFiles(site, [&](UrlId page, std::span<const LoadedFile> files) {
        if (const qint64 kilobytes = weigh(site, page, files).bytes / 1024; kilobytes > limit)
            add(page, {std::to_string(kilobytes), std::to_string(limit)});
        return true;
    });
    return true;
}

void addWeightChecks(CheckList& checks)
{
    using enum Severity;
    checks
        .add(
            "resource-too-large", Notice,
            {Tr::tr("Large script, style sheet or font"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln pages load %1, which transfers %2 kB and is over the size limit set for this crawl."),
             Tr::tr(
                 "On a mobile connection, each 200 kB takes about a second. A large script also keeps a phone busy while it is compiled and run."),
             Tr::tr(
                 "Minify and compress the file, remove what these pages do not use, and load the rest only where it is needed. Reduce a font to the characters of your languages, as WOFF2."),
             Tr::tr("%1: %2 kB")})
        .on({LinkRule::OtherResources, heavyResource})
        .withLineForEachValue()
        .symptomOf({"over-size-limit"}, Via::Target)
        .costing(Impact::Listing);

    checks
        .add(
            "page-too-heavy", Notice,
            {Tr::tr("Heavy page"),
             QT_TRANSLATE_N_NOOP(
                 "Tr",
                 "%Ln pages weigh more, with their images, scripts and style sheets, than the limit set for this crawl."),
             Tr::tr(
                 "A heavy page loads slowly on a phone and uses up mobile data. Lazy-loaded images count too, since a visitor who scrolls gets them all."),
             Tr::tr(
                 "Find out whether images, scripts or style sheets weigh most, and begin with the largest files. Show fewer items on a long list, or use smaller thumbnails."),
             Tr::tr("%1 kB; the limit is %2 kB")})
        .on(findHeavyPages)
        .needing(needs::linkDetails())
        .symptomOf({"image-oversized", "resource-too-large"});

    checks
        .add(
            "render-blocking-script", Notice,
            {Tr::tr("Render-blocking script"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages show nothing until the script %1 has been loaded and run."),
             Tr::tr(
                 "A script in the head without defer or async stops the browser, so the page stays blank for longer. That delays First Contentful Paint (FCP) and Largest Contentful Paint (LCP)."),
             Tr::tr(
                 "Add defer, which keeps the order of the scripts: <script src=\"app.js\" defer></script>. Check that no inline script relies on it earlier. A script that must run first is better written into the page.")})
        .on({LinkRule::OtherResources,
             [](const SeenLink& link) -> Found {
                 return link.when(link.kind == LinkKind::Script && link.target != UrlId::None && blocksRendering(link));
             }})
        .byValue(Blame::Markup)
        .needing(needs::linkDetails())
        .symptomOf({"broken-resource"}, Via::SameTarget);
}

} // namespace

CheckList speedChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "over-size-limit", Warning,
            {Tr::tr("File exceeds Googlebot’s size limit"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln HTML, CSS or JavaScript files are larger than Googlebot will fetch."),
             Tr::tr(
                 "Googlebot stops at its size limit, which applies to the uncompressed file. Text and links after that point are not indexed, and a truncated script or stylesheet can break rendering."),
             Tr::tr(
                 "In HTML, move inline scripts, styles, data and base64 images into separate files, or paginate a very long list. Split large JavaScript and CSS bundles into smaller files."),
             Tr::tr("%1 kB; the limit is %2 MB")})
        .on(Applies::Reply, pastEngineLimit);

    checks
        .add(
            "slow-response", Notice,
            {Tr::tr("Slow server response time"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages took longer to respond than the limit set for this audit."),
             Tr::tr(
                 "A slow response delays everything else on the page, including Largest Contentful Paint, and search engines crawl a slow server less. The load of this crawl may have added to the times."),
             Tr::tr(
                 "First time the pages in a browser while the server is not busy. If the pages are still slow, turn on page caching or a CDN, and look for slow database queries and calls to other services."),
             Tr::tr("About %1 ms; the limit is %2 ms")})
        .on(Applies::Page,
            [](const Subject& s) -> Found {
                return when(s.responseMilliseconds > s.settings.slowMilliseconds, s.responseMilliseconds / 100 * 100,
                            s.settings.slowMilliseconds);
            })
        .costing(Impact::Listing);

    checks
        .add(
            "uncompressed", Notice,
            {Tr::tr("Text compression not enabled"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln HTML, CSS or JavaScript files are served without compression."),
             Tr::tr(
                 "Uncompressed text is usually several times larger, so pages load more slowly, especially on mobile connections."),
             Tr::tr(
                 "Turn on Brotli or gzip in the web server or CDN. In nginx: gzip on; gzip_types text/css text/javascript application/javascript;")})
        .on(Applies::Reply, [](const Subject& s) -> Found {
            return when(isText(s) && s.size > 2048 && !s.headers.find("Content-Encoding"));
        });

    checks
        .add(
            "file-not-cacheable", Notice,
            {Tr::tr("Static file without caching headers"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln static files have neither a Cache-Control nor an Expires header."),
             Tr::tr(
                 "Browsers have to guess how long to keep these files, so returning visitors may download them again or see an outdated copy. There is no direct effect on rankings."),
             Tr::tr(
                 "For files whose URL changes with every version, send Cache-Control: max-age=31536000, immutable. For the rest, use a short lifetime, such as max-age=3600, so that updates reach visitors.")})
        .on(Applies::Reply, [](const Subject& s) -> Found {
            return when(isStaticFile(s) && !s.headers.find("Cache-Control") && !s.headers.find("Expires"));
        });

    checks
        .add(
            "file-caching-off", Notice,
            {Tr::tr("Caching turned off for static file"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln static files are served with Cache-Control: no-store."),
             Tr::tr(
                 "Browsers download these files again for every page that a visitor opens. Often a header that was meant for private pages is sent for the whole site."),
             Tr::tr(
                 "Keep no-store for pages and files with personal data. For public images, scripts and style sheets, send a lifetime, such as Cache-Control: max-age=3600.")})
        .on(Applies::Reply, forbidsCaching);
    addWeightChecks(checks);
    addVitalChecks(checks);
    return checks;
}

const Check& speedCheck(const char* id)
{
    static const CheckList checks = speedChecks();
    return *checks.find(id);
}

} // namespace sitewalk
