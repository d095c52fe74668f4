#include "audit/check.h"
#include "catalogue/catalogue.h"
#include "html/selector.h"
#include "model/index_state.h"
#include "model/probe.h"
#include "support/check_cases.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

struct Case {
    const char* id;
    CleanSite faulty;
    CleanSite clean; // Often the nearest thing that is no fault.
};

Reply rtf(const QByteArray& text)
{
    return {"{\\rtf1 " + text + '}', 200, "application/rtf"};
}

Reply bitmapOf(int width, int height)
{
    return {imageOf(width, height, "bmp"), 200, "image/bmp"};
}

QString onP(const QString& column, NoteCode value)
{
    return QString("UPDATE visits SET %1 = %2 WHERE url_id = (SELECT id FROM urls WHERE url LIKE '%/p')")
        .arg(column)
        .arg(raw(value));
}

QString ofProbe(ProbeKind kind, NoteCode note)
{
    return QString("UPDATE probes SET note = %1 WHERE kind = %2").arg(raw(note)).arg(raw(kind));
}

CleanSite withProducts(const QString& directive)
{
    CleanSite site;
    for (const QString& path : numbered("/mug", 5))
        site.on("/p").linked(path).head("<meta property=og:type content=product>").meta(directive);
    return site;
}

// A search engine's visits to the path.
QString logged(const QString& path, int status, int hits = 1)
{
    return QString(
               "INSERT INTO log_visits SELECT NULL, id, 'googlebot', %2, 0, 1, %3, 0, 0, NULL FROM urls WHERE url GLOB '*[0-9]%1'")
        .arg(path)
        .arg(hits)
        .arg(status);
}

QString clicked(const QString& path)
{
    return "INSERT INTO search_console SELECT id, 5, 9, NULL FROM urls WHERE url GLOB '*[0-9]" + path + '\'';
}

const QString unlinked = "INSERT INTO urls SELECT NULL, url || 'x' FROM urls WHERE url LIKE '%/p';";

// As if an imported crawl had left /x in that state.
QString lived(IndexState state)
{
    return QString(
               "INSERT INTO crawls (id, kind, state, start_url, home_url, hosts, settings, credentials, extractor_version, partial, analysed, started_at) SELECT 2, 3, state, start_url, home_url, hosts, settings, '', 1, 0, 1, 1 FROM crawls;"
               " INSERT INTO url_lives SELECT 2, id, %1, 0, 1, 0, 1, 1, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, 15, NULL, NULL, NULL FROM urls WHERE url LIKE '%/x'")
        .arg(raw(state));
}

QString asMirror(NoteCode note)
{
    return QString("UPDATE probes SET kind = %1, note = %2 WHERE kind = %3")
        .arg(raw(ProbeKind::Mirror))
        .arg(raw(note))
        .arg(raw(ProbeKind::IndexFile));
}

Reply pictureOf(qsizetype bytes)
{
    return {QByteArray(bytes, 'x'), 200, "image/png"};
}

Reply scriptOf(qsizetype bytes)
{
    return {QByteArray(bytes, ' '), 200, "text/javascript"};
}

const std::vector<Case>& cases()
{
    using S = CleanSite;
    static const std::vector<Case> all{
        {"broken-link", S().linkTo(redirect("/none")), S().linkTo(plain("", 403))},
        {"broken-image", S().image("/none.png"), S().image("/i.png")},
        {"broken-resource", S().head("<script src=/none.js></script>"),
         S().head("<script src=/cdn-cgi/a.js></script>")},
        {"css-file-missing", S().head("<style>.a{background:url(/none.png)}</style>"),
         S().body("<b style=background:url(/none.png)></b>")},
        {"resource-wrong-type", S().head("<link rel=stylesheet href=/q>"), S().body("<iframe src=/q></iframe>")},
        {"external-link-unreachable", S().linkAbroad(plain("", 500)), S().linkAbroad(plain("", 999))},
        {"link-unverified", S().linkAbroad(plain("", 403)), S().linkAbroad(plain("", 404))},
        {"link-to-restricted", S().linkTo(plain("", 401)), S().linkTo(plain("", 404))},
        {"server-error", S().linkTo(plain("", 500)), S().linkTo(plain("", 404))},
        {"no-response", S().linkTo(raw({"nonsense"})), S().linkTo(plain("", 500))},
        {"page-not-found", S().link("/none"), S().linkTo(plain("", 410))},
        {"page-gone", S().linkTo(plain("", 410)), S().link("/none")},
        {"client-error", S().linkTo(plain("", 400)), S().link("/none")},
        {"soft-404", S().link("/none").unknownGets(page("Nicht da")),
         S().linkTo(page("404 Not Found")).unknownGets(page("Nicht da"))},
        {"page-empty", S().linkTo({}), S().linkTo({.status = 204})},
        {"page-needs-cookies", S().stored(onP("note", NoteCode::NeedsCookies)), S()},
        {"page-read-in-part", S().setting("max-links", 2), S()},
        {"redirect-loop", S().linkTo(redirect("/x")), S().linkTo(redirect("/q"))},
        {"redirect-without-target", S().linkTo(plain("", 301)), S().linkTo(redirect("mailto:a@b.test"))},
        {"redirect-to-error", S().linkTo(redirect("/none")), S().linkTo(redirect("/q"))},
        {"redirect-chain", S().linkTo(redirect("/y")).serve("/y", redirect("/q")), S().linkTo(redirect("/q"))},
        {"redirect-to-home", S().linkTo(redirect("/")), S().link("/index.php").serve("/index.php", redirect("/"))},
        {"redirect-to-http",
         S().https()
             .linkTo(redirect("/q"))
             .stored("UPDATE urls SET url = replace(url, 'https:', 'http:') WHERE url LIKE '%/q'"),
         S().https().linkTo(redirect("/q"))},
        {"redirect-temporary", S().linkTo(redirect("/q", 307)), S().linkTo(redirect("/q", 308))},
        {"redirect-by-refresh", S().head("<meta http-equiv=refresh content='0;/q'>"),
         S().head("<meta http-equiv=refresh content=30>")},
        {"redirect-to-unindexable", S().linkTo(redirect("/q")).on("/q").meta("noindex"), S().linkTo(redirect("/q"))},
        {"link-to-redirect", S().linkTo(redirect("/q")), S().image("/x").serve("/x", redirect("/i.png"))},
        {"resource-redirects", S().image("/x").serve("/x", redirect("/i.png")), S().linkTo(redirect("/q"))},
        {"external-link-moved", S().linkAbroad(redirect("/new")), S().linkAbroad(redirect("/new", 302))},
        {"robots-txt-fails", S().serve("/robots.txt", plain("", 500)).setting("robots", false),
         S().serve("/robots.txt", plain("", 404))},
        {"robots-txt-error", S().robots("Alow: /"), S().robots("Crawl-delay: 0")},
        {"resource-blocked", S().robots("Disallow: /a.js").head("<script src=/a.js></script>"),
         S().robots("Disallow: /i.png").image("/i.png")},
        {"noindex-behind-block", S().robots("Allow: /\nUser-agent: Googlebot\nDisallow: /p").meta("noindex"),
         S().meta("noindex")},
        {"directives-conflict", S().meta("index").header("X-Robots-Tag", "noindex"),
         S().meta("index").header("X-Robots-Tag", "bingbot: noindex")},
        {"directive-unknown", S().meta("noidnex"), S().meta("max-snippet:9, noarchive")},
        {"directive-outside-head", S().body("<meta name=robots content=all>"), S().meta("all")},
        {"page-expired", S().meta("unavailable_after: 2020-01-01"), S().meta("unavailable_after: 2999-01-01")},
        {"page-noindex", S().meta("none"), S().meta("nofollow")},
        {"template-noindex", withProducts("noindex"), withProducts("nofollow")},
        {"page-nofollow", S().meta("nofollow"), S().meta("noindex")},
        {"page-nosnippet", S().meta("nosnippet"), S().meta("noarchive")},
        {"page-blocked", S().robots("Disallow: /q"), S().robots("Disallow: /i.png").image("/i.png")},
        {"engines-disagree", S().head("<meta name=yandex content=noindex>"), S().meta("noindex")},
        {"canonical-conflicting", S().header("Link", "<@/q>; rel=canonical"),
         S().header("Link", "<@/p>; rel=canonical")},
        {"canonical-invalid", S().canonical("http://"), S()},
        {"canonical-to-error", S().canonical("@/none"), S().canonical("@/q")},
        {"canonical-loop", S().canonical("@/q").on("/q").canonical("@/p"),
         S().canonical("@/q").on("/q").canonical("@/")},
        {"canonical-outside-head", S().swap("<link", "<div></div><link"),
         S().swap("<link", "<noscript><img src=/i.png></noscript><link")},
        {"canonical-qualified", S().canonical("@/p hreflang=en"), S()},
        {"canonical-chain", S().canonical("@/q").on("/q").canonical("@/"), S().canonical("@/q")},
        {"canonical-to-redirect", S().canonical("@/x").serve("/x", redirect("/q")), S().canonical("@/q")},
        {"canonical-to-noindex", S().canonical("@/q").on("/q").meta("noindex"), S().canonical("@/q")},
        {"canonical-to-blocked", S().canonical("@/q").robots("Disallow: /q"), S().canonical("@/q")},
        {"canonical-to-http", S().https().canonical("http://other.invalid/"), S().https().canonical("@/q")},
        {"canonical-unlike-content", S().canonical("@/q"), S().canonical("@/q").text(prose("/q"))},
        {"canonical-other-site", S().canonical("http://other.invalid/"), S().canonical("@/q")},
        {"canonical-with-noindex", S().canonical("@/q").meta("noindex"), S().meta("noindex")},
        {"canonical-missing", S().swap("<link[^>]*>", ""), S().swap("<link[^>]*>", "").meta("noindex")},
        {"canonical-repeated", S().head("<link rel=canonical href=@/p>"), S().head("<link rel=canonical href=@/q>")},
        {"canonical-relative", S().canonical("/p"), S()},
        {"canonical-with-fragment", S().canonical("@/p#a"), S()},
        {"link-to-canonicalized", S().canonical("@/q"), S()},
        {"title-missing", S().title(" "), S().body("<svg><title></title></svg>")},
        {"title-duplicate", S().title("Same").on("/q").title("Same"),
         S().title("Same").on("/q").title("Same").meta("noindex")},
        {"title-several", S().head("<title>B</title>"), S().body("<svg><title>B</title></svg>")},
        {"title-outside-head", S().swap("<title", "<div></div><title"), S()},
        {"title-too-long", S().title(QString(61, u'я')), S().title(QString("e\u0301").repeated(60))},
        {"title-too-wide", S().title(QString(40, 'W')), S().title(QString(60, 'i'))},
        {"title-too-short", S().title("Mugs"), S().title(QString(20, u'陶'))},
        {"title-equals-h1", S().title("About /p"), S()},
        {"description-several", S().head("<meta name=description content=B>"),
         S().head("<meta property=og:description content=B>")},
        {"description-outside-head", S().swap("<meta name=desc", "<div></div><meta name=desc"), S()},
        {"description-missing", S().description(""), S()},
        {"description-duplicate", S().description("Same").on("/q").description("Same"),
         S().description("").on("/q").description("")},
        {"description-too-long", S().description(QString(156, 'i')), S().description(QString(155, 'i'))},
        {"description-too-wide", S().description(QString(100, 'W')), S().description(QString(155, 'i'))},
        {"description-too-short", S().description(QString(69, 'i')), S().description(QString(70, 'i'))},
        {"h1-missing", S().swap("<h1>.*</h1>", ""), S().swap("<h1>.*</h1>", "<h1><img src=/i.png alt=Logo></h1>")},
        {"h1-several", S().body("<h1>B</h1>"), S().body("<h2>B</h2>")},
        {"h1-duplicate", S().swap("About /p", "About /q"), S()},
        {"h1-too-long", S().swap("About /p", QString(71, 'a')), S().swap("About /p", QString(70, 'a'))},
        {"h2-missing", S().text(prose("long", 500)), S().text(prose("long", 500)).body("<h2>B</h2>")},
        {"heading-skips-level", S().body("<h3>B</h3>"), S().body("<h2>B</h2><h3>C</h3><h1>D</h1>")},
        {"duplicate-content", S().linkTo(page("A")).link("/y").serve("/y", page("A")),
         S().linkTo(page("A")).link("/y").serve("/y", page("A", {}, "<link rel=canonical href=/x>"))},
        {"near-duplicate", S().text(prose("/q")), S().text(prose("/q", 110) + ' ' + prose("half", 110))},
        {"needs-javascript", S().linkTo({"<div id=root></div><script src=a.js></script>"}),
         S().linkTo({"<p>Soon<script src=a.js></script>"})},
        {"garbled-text", S().body("cafÃ©"), S().body("café São Ðakovo")},
        {"placeholder-text", S().body("Lorem ipsum dolor sit"), S().body("What lorem ipsum is")},
        {"thin-content", S().text("Soon").body("<aside>" + prose("aside") + "</aside>"),
         S().text(QString("私たちは小さな工房で器を作っています。").repeated(40))},
        {"document-damaged", S().linkTo({"PK cut", 200, "application/msword"}), S().linkTo(rtf("Text"))},
        {"document-without-text", S().linkTo(rtf("")), S().linkTo(rtf("Text"))},
        {"document-without-title", S().linkTo(rtf("Text")), S().linkTo(rtf("{\\info{\\title T}}Text"))},
        {"broken-fragment", S().link("#none"),
         S().link("/q#%C5%BE").body("<a href=#tab role=tab>T</a>").link("#/route").on("/q").body("<a name=ž></a>")},
        {"link-malformed", S().link("http://a b/"), S().link("mailto:a@b.test")},
        {"link-to-staging", S().named("shop.example").link("http://localhost:3000/"),
         S().named("shop.example").body("<a href=http://localhost:3000/>localhost:3000</a>")},
        {"link-needs-script", S().body("<div onclick='location.href=1'>Go</div>"),
         S().body("<a href='javascript:void(0)' onclick='toggle()'>Menu</a>")},
        {"orphan-page", S().on("/lone").listed(sitemapEntry("/lone")),
         S().on("/lone").meta("noindex").listed(sitemapEntry("/lone"))},
        {"page-only-nofollow", S().body("<a rel=nofollow href=/x>X</a>"), S().body("<a rel=nofollow href=/q>Q</a>")},
        {"page-too-deep", S().setting("deep", 1), S().setting("deep", 2)},
        {"page-single-inlink", S().link("/x").on("/x"), S()},
        {"page-dead-end", S().swap("<nav>.*</nav>", ""), S()},
        {"page-too-many-links", S().setting("many-links", 2), S().setting("many-links", 3)},
        {"internal-nofollow", S().body("<a rel=nofollow href=/q>Q</a>"),
         S().body("<a rel=nofollow href=/q>Q</a>").on("/q").meta("noindex")},
        {"anchor-empty", S().body("<a href=/q></a>"), S().body("<a href=/q><svg><title>Bowls</title></svg></a>")},
        {"anchor-vague", S().body("<a href=/q>Click here</a>"), S().body("<a href=/q>More bowls</a>")},
        {"crawl-trap", S().stored(onP("note", NoteCode::Trap)), S()},
        {"url-session-id", S().link("/q?PHPSESSID=9f8a7b6c5d4e3f2a1b0c9d8e7f6a5b4c"), S().link("/q?sid=12")},
        {"link-with-tracking", S().link("/q?utm_source=a"), S().link("http://other.invalid/?utm_source=a")},
        {"url-parameters", S().linked("/x?a=1"), S().linked("/x?a=1").canonical("@/q")},
        {"url-capitals", S().linked("/Mugs"), S().linked("/%C5%BE")},
        {"url-spaces", S().linked("/a%20b"), S().linked("/a-b")},
        {"url-double-slash", S().linked("/a//b"), S().linked("/a/b")},
        {"url-repeats-segment", S().linked("/a/b/a/b/a"), S().linked("/01/01/01")},
        {"url-too-long", S().linked('/' + QString(120, 'a')), S().linked('/' + QString("%D1%8F").repeated(40))},
        {"image-alt-missing", S().image("/i.png", ""), S().image("/i.png", "alt=''")},
        {"image-alt-too-long", S().image("/i.png", "alt=" + QString(101, 'a')),
         S().image("/i.png", "alt=" + QString(100, u'я'))},
        {"image-too-large", S().image("/x").serve("/x", pictureOf(110'000)), S().image("/i.png")},
        {"image-size-missing", S().image("/i.png", "width=9"), S().image("/i.png")},
        {"image-larger-than-shown", S().image("/x", "alt=Mug width=100 height=50").serve("/x", bitmapOf(400, 200)),
         S().image("/x", "alt=Mug width=200 height=100").serve("/x", bitmapOf(400, 200))},
        {"image-lazy-first", S().swap("<p>", "<img src=/i.png alt=Mug width=600 height=300 loading=lazy><p>"),
         S().image("/i.png", "alt=Mug width=600 height=300 loading=lazy")},
        {"hreflang-invalid-code", S().alternates("en-UK=@/p"), S().alternates("en-gb=@/p zh-Hant-TW=@/q x-default=@/")},
        {"hreflang-to-error", S().alternates("cs=@/none"), S().alternates("cs=@/q")},
        {"hreflang-conflicting", S().alternates("cs=@/q cs=@/"), S().alternates("cs=@/q sk=@/q")},
        {"hreflang-no-return", S().alternates("cs=@/q"),
         S().alternates("cs=@/q").listed("<url><loc>@/q</loc><x:link hreflang='en' href='@/p'/></url>")},
        {"hreflang-to-unindexable", S().alternates("cs=@/x").serve("/x", redirect("/q")),
         S().alternates("x-default=@/x").serve("/x", redirect("/q"))},
        {"hreflang-outside-head", S().head("<div></div>").alternates("en=@/p"), S().alternates("en=@/p")},
        {"hreflang-relative", S().alternates("en=/p"), S().header("Link", "<@/p>; rel=alternate; hreflang=en")},
        {"hreflang-no-self", S().alternates("cs=@/q"), S().alternates("en=@/p cs=@/q")},
        {"hreflang-no-default", S().alternates("cs=@/q"), S().alternates("cs=@/q x-default=@/p")},
        {"hreflang-against-lang", S().alternates("cs=@/p"), S().alternates("en-GB=@/p")},
        {"language-invalid", S().swap("lang=en", "lang=cz"), S().swap("lang=en", "lang=es-419")},
        {"language-missing", S().swap(" lang=en", ""), S()},
        {"pagination-to-error", S().head("<link rel=next href=/none>"), S().head("<link rel=next href=/q>")},
        {"pagination-canonical-elsewhere", S().head("<link rel=prev href=/q>").canonical("@/q"),
         S().head("<link rel=prev href=/q>")},
        {"pagination-not-mutual", S().head("<link rel=next href=/q>"),
         S().head("<link rel=next href=/q>").on("/q").head("<link rel=prev href=/p>")},
        {"pagination-not-linked", S().head("<link rel=next href=/x>").on("/x"), S().head("<link rel=next href=/q>")},
        {"sitemap-unreadable", S().serve("/sitemap.xml", page("Home")),
         S().serve("/sitemap.xml", page("Home")).serve("/robots.txt", plain(""))},
        {"sitemap-too-large", S().stored("UPDATE probes SET note_detail = '50001' WHERE kind = 1"),
         S().stored("UPDATE probes SET note_detail = '50000' WHERE kind = 1")},
        {"sitemap-foreign-urls", S().listed("<url><loc>http://other.invalid/</loc></url>"), S()},
        {"sitemap-lists-error", S().listed(sitemapEntry("/none")), S().link("/none")},
        {"sitemap-lists-redirect", S().serve("/q", redirect("/p")), S().linkTo(redirect("/p"))},
        {"sitemap-lists-noindex", S().meta("noindex"), S().linked("/x").meta("noindex")},
        {"sitemap-lists-canonicalized", S().canonical("@/q"), S().linked("/x").canonical("@/q")},
        {"sitemap-lists-blocked", S().robots("Disallow: /q"), S().robots("Disallow: /x").link("/x")},
        {"sitemap-bad-date", S().listed(sitemapEntry("/x", "31.12.2020")),
         S().listed(sitemapEntry("/x", "2020-12-31T10:00:00+01:00") + sitemapEntry("/y", "2020"))},
        {"page-not-in-sitemap", S().linked("/x"), S().linked("/x").meta("noindex")},
        {"sitemap-missing", S().serve("/sitemap.xml", plain("", 404)).serve("/robots.txt", plain("")),
         S().serve("/robots.txt", plain(""))},
        {"sitemap-not-in-robots", S().serve("/robots.txt", plain("")), S()},
        {"json-ld-invalid", S().jsonLd("{'a': 1,}"), S().jsonLd("/*<![CDATA[*/ {'a': 'two\nlines'} /*]]>*/")},
        {"json-ld-without-context", S().jsonLd("{'@type': 'Thing'}"),
         S().jsonLd("[{'@context': 'https://schema.org'}]")},
        {"json-ld-without-type", S().jsonLd("{'name': 'A'}"), S().jsonLd("{'@graph': []}")},
        {"structured-data-missing-field",
         S().body("<div itemscope itemtype=https://schema.org/Product><b itemprop=name>A</b></div>"),
         S().jsonLd("{'@type': 'Review', 'author': 'A', 'itemReviewed': {'@type': 'Product', 'name': 'B'}}")},
        {"structured-data-bad-value", S().jsonLd("{'@type': 'Offer', 'price': '9,50 €'}"),
         S().jsonLd("{'@type': 'Offer', 'price': 9.5}")},
        {"structured-data-unknown-type", S().jsonLd("{'@type': 'person'}"),
         S().jsonLd("{'@type': 'https://example.com/person'}")},
        {"structured-data-unknown-property", S().jsonLd("{'@type': 'Person', 'price': 1}"),
         S().jsonLd("{'@type': 'SearchAction', 'query-input': 'required'}")},
        {"microdata-without-type", S().body("<div itemscope></div>"),
         S().body("<div itemscope itemtype=a><div itemprop=b itemscope></div></div>")},
        {"open-graph-missing", S().swap("<meta property.*</head>", "</head>"), S()},
        {"open-graph-incomplete", S().swap("og:image", "og:other"), S()},
        {"open-graph-other-url", S().swap("og:url content='@/p'", "og:url content=@/q"), S()},
        {"open-graph-relative-image", S().swap("@/i.png", "/i.png"), S()},
        {"head-invalid", S().swap("<link", "<img src=/i.png><link"), S().head("<img src=/i.png>")},
        {"viewport-missing", S().swap("name=viewport", "name=other"), S()},
        {"viewport-fixed-width", S().swap("device-width", "1024"), S()},
        {"viewport-blocks-zoom", S().swap("device-width", "device-width, maximum-scale=1"),
         S().swap("device-width", "device-width, maximum-scale=10")},
        {"charset-conflict", S().swap("charset=utf-8", "charset=windows-1250"),
         S().swap("charset=utf-8", "charset=UTF8")},
        {"charset-missing", S().linkTo({"<title>A</title>", 200, "text/html"}),
         S().linkTo({"<meta charset=utf-8>", 200, "text/html"})},
        {"doctype-missing", S().swap("<!doctype html>", ""), S().swap("<!doctype html>", "<!-- a --><!DOCTYPE HTML>")},
        {"frameset", S().linkTo({"<frameset><frame src=/q></frameset>"}), S().body("<iframe src=/q></iframe>")},
        {"plugin-content", S().body("<embed src=a.swf>"), S().body("<embed src=a.pdf>")},
        {"mixed-content", S().https().head("<script src=http://other.invalid/a.js></script>"),
         S().https().link("http://other.invalid/")},
        {"mixed-media", S().https().image("http://other.invalid/a.png"), S().https().image("//other.invalid/a.png")},
        {"password-over-http", S().named("shop.example").body("<input type=password>"),
         S().body("<input type=password>")},
        {"form-over-http", S().https().body("<form action=http://other.invalid/></form>"),
         S().https().body("<form action=/q></form>")},
        {"page-over-http", S().named("shop.example"), S()},
        {"local-site-over-http", S().on("/p"), S().https()},
        {"link-to-http",
         S().https().stored("UPDATE urls SET url = replace(url, 'https:', 'http:') WHERE url LIKE '%/q'"),
         S().https().link("http://other.invalid/")},
        {"hsts-missing", S().https().header("Strict-Transport-Security", ""), S().https()},
        {"content-security-policy-missing", S().header("Content-Security-Policy", ""), S()},
        {"nosniff-missing", S().header("X-Content-Type-Options", ""), S()},
        {"framing-allowed", S().header("Content-Security-Policy", "default-src *"),
         S().header("Content-Security-Policy", "").header("X-Frame-Options", "DENY")},
        {"server-version-shown", S().header("Server", "Apache/2.4.1"), S().header("Server", "Apache")},
        {"cookie-not-secure", S().https().header("Set-Cookie", "a=secure"),
         S().https().header("Set-Cookie", "a=1; Secure")},
        {"over-size-limit", S().body("<!--" + QString(2'200'000, 'x') + "-->"),
         S().linkTo({QByteArray(2'200'000, 'x'), 200, "video/mp4"})},
        {"slow-response", S().stored("UPDATE visits SET response_ms = 1501"),
         S().stored("UPDATE visits SET response_ms = 1500")},
        {"uncompressed", S().linkTo({QByteArray(3000, ' '), 200, "text/css"}),
         S().linkTo({QByteArray(300, ' '), 200, "text/css"})},
        {"file-caching-off", S().image("/x").serve("/x", withHeaders(pngOf(1, 1), {{"Cache-Control", "no-store"}})),
         S().image("/x").serve("/x", withHeaders(pngOf(1, 1), {{"Cache-Control", "no-cache"}}))},
        {"resource-too-large", S().head("<script defer src=/x></script>").serve("/x", scriptOf(300'000)),
         S().head("<script defer src=/x></script>").serve("/x", scriptOf(200'000))},
        {"page-too-heavy", S().setting("max-page-weight", 100).image("/x").serve("/x", pictureOf(120'000)),
         S().setting("max-page-weight", 100).image("/x").image("/x").serve("/x", pictureOf(60'000))},
        {"render-blocking-script", S().head("<script src=/x></script>").serve("/x", scriptOf(9)),
         S().head("<script type=module src=/x></script>").serve("/x", scriptOf(9))},
        {"slow-lcp", measured(2600, 0, 0), measured(2500, 1, 900)},
        {"layout-shift", measured(900, 0.11, 0), measured(9000, 0.1, 900)},
        {"long-blocking-time", measured(900, 0, 700), measured(9000, 1, 600)},
        {"file-not-cacheable", S().image("/x").serve("/x", pngOf(1, 1)), S().image("/i.png")},
        {"certificate-expired", S().https().stored(ofProbe(ProbeKind::Certificate, NoteCode::CertificateExpired)),
         S().https()},
        {"certificate-expires-soon",
         S().https().stored(ofProbe(ProbeKind::Certificate, NoteCode::CertificateExpiresSoon)),
         S().https().stored(ofProbe(ProbeKind::Certificate, NoteCode::CertificateValid))},
        {"home-closed", S().on("/").meta("noindex"), S().meta("noindex")},
        {"site-mirrored", S().stored(asMirror(NoteCode::Mirror)), S().stored(asMirror(NoteCode::MirrorWithCanonical))},
        {"mirror-bad-certificate", S().stored(asMirror(NoteCode::BadCertificate)),
         S().stored(asMirror(NoteCode::HostNotFound))},
        {"missing-page-not-404", S().unknownGets(redirect("/")), S().unknownGets(plain("", 410))},
        {"mirror-redirects-temporarily", S().stored(asMirror(NoteCode::LeadsHomeTemporarily)),
         S().stored(asMirror(NoteCode::LeadsHome))},
        {"index-file-served", S().serve("/", page("Home")).serve("/index.html", page("Home")),
         S().serve("/index.html", redirect("/"))},
        {"head-differs", S().stored(ofProbe(ProbeKind::Head, NoteCode::HeadDiffers)), S()},
        {"conditional-unsupported", S().on("/").header("ETag", ""), S()},
        {"page-lost", S().link("/x").stored(lived(IndexState::Indexed)),
         S().linkTo(plain("", 410)).stored(lived(IndexState::Indexed))},
        {"standing-lost", S().linked("/x").stored(lived(IndexState::Dropped)),
         S().linked("/x").stored(lived(IndexState::NewlyBroken))},
        {"clicked-page-unindexable", S().meta("noindex").stored(clicked("/p")),
         S().canonical("@/q").stored(clicked("/p"))},
        {"orphan-candidate", S().stored(unlinked + clicked("/px")), S().stored(clicked("/p"))},
        {"bots-get-server-errors", S().stored(logged("/p", 503)), S().stored(logged("/p", 404))},
        {"page-never-visited", S().stored(logged("/p", 200)), S().stored(logged("/*", 200))},
        {"visits-wasted", S().link("/x").stored(logged("/x", 404, 10)), S().stored(logged("/p", 200, 10))},
        {"visited-but-unlinked", S().stored(unlinked + logged("/px", 200)), S().stored(unlinked + logged("/px", 404))},
        {"bot-disobeys", S().robots("Disallow: /q").stored(logged("/q", 200)),
         S().robots("Disallow: /q").stored(logged("/p", 200))},
        {"fake-bot", S().stored("INSERT INTO log_addresses VALUES (1, 'googlebot', '192.0.2.1', 1, 1, NULL, 0, NULL)"),
         S().stored("INSERT INTO log_addresses VALUES (1, 'googlebot', '192.0.2.1', 1, 0, NULL, 0, NULL)")},
        {"ai-bot-refused-by-server", turnedAway("oai-searchbot", BotProof::Genuine),
         turnedAway("gptbot", BotProof::Genuine)},
        {"ai-training-rules-conflict", withSharedTokenAnd("GPTBot\nAllow: /"),
         withSharedTokenAnd("GPTBot\nDisallow: /\nAllow: /p")},
        {"noindex-removed-by-script", S().meta("noindex").script("document.querySelector('[name=robots]').remove()"),
         S().meta("noindex").script("")},
        {"canonical-changed-by-script", S().script("document.querySelector('link').href = '/q'"),
         S().script("document.querySelector('link').href = '/p'")},
        {"render-request-blocked", S().robots("Disallow: /api").script("fetch('/api')"), S().script("fetch('/api')")},
        {"render-request-failed", S().script("import('/chunk.js')"), S().script("fetch('/api/me')")},
        {"render-failed", S().setting("timeout", 5).script("for (;;);"), S().script("alert(1)")},
        {"redirect-by-script", S().script("location = '/q'"),
         S().script("location = '#a'; history.replaceState(0, '', '?a')")},
        {"noindex-added-by-script",
         S().meta("all").script("document.querySelector('[name=robots]').content = 'noindex'"),
         S().meta("noindex").script("")},
        {"canonical-only-rendered",
         S().swap("rel=canonical", "").script("document.querySelector('link').rel = 'canonical'"),
         S().script("document.head.prepend(document.createElement('div'))")},
        {"title-by-script", S().script("document.title = 'B'"), S().script("document.title += ' '")},
        {"text-only-rendered", S().script("document.querySelector('p').append(' word'.repeat(500))"),
         S().script("document.querySelector('p').append(' word'.repeat(50))")},
        {"links-only-rendered", S().script("document.write('<a href=/x>X</a>')"),
         S().script("document.write('<a href=/q>Q</a>')")},
        {"console-error", S().script("undefinedName()"), S().script("fetch('/api', {method: 'POST'})")},
        {"render-request-unsafe", S().script("fetch('/api', {method: 'POST'})"),
         S().setting("allow-post", true).script("fetch('/api', {method: 'POST'})")},
        {"open-graph-image-broken", S().swap("@/i.png", "@/none.png"), S().image("/none.png")},
        {"home-nofollow", S().on("/").meta("nofollow"), S().meta("nofollow")},
        {"canonical-other-host", withCanonicalsOn("http://old.invalid").named("shop.example"),
         withCanonicalsOn("http://old.invalid")},
        {"preview-of-live-site", withCanonicalsOn("http://live.invalid"), S().canonical("http://live.invalid/p")},
        {"parameter-duplicates",
         S().linkTo(page("List", prose("a"))).link("/x?sort=name").serve("/x?sort=name", page("List", prose("b"))),
         S().linkTo(page("List", prose("a"))).link("/x?page=2").serve("/x?page=2", page("List", prose("b")))},
        {"image-oversized", S().image("/x").serve("/x", pictureOf(2'000'000)),
         S().image("/x").serve("/x", pictureOf(200'000))},
        {"sitemap-relative-urls", S().listed("<url><loc>/q</loc></url>"), S()},
        {"sitemap-wrong-namespace", S().serve("/sitemap.xml", plain("<urlset></urlset>")), S()},
        {"page-deindexed", S().linked("/x").meta("noindex").stored(lived(IndexState::Indexed)),
         S().linked("/x").stored(lived(IndexState::Indexed))},
        {"favicon-missing", S().serve("/favicon.ico", plain("", 404)), S()},
        {"favicon-unusable", S().serve("/favicon.ico", pngOf(30, 20)), S().serve("/favicon.ico", plain("", 404))},
    };
    return all;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void eachCheckFiresAndStaysQuiet_data()
    {
        QTest::addColumn<QString>("id");
        for (const Check& check : allChecks())
            QTest::newRow(check.id) << QString(check.id);
    }

    void eachCheckFiresAndStaysQuiet()
    {
        QFETCH(QString, id);
        QCOMPARE(std::ranges::count(allChecks(), id, &Check::id), 1);
        QVERIFY(!findCheck(id)->element || Selector::parse(findCheck(id)->element));
        if (id.startsWith("a11y-")) { // axe-core decides these, and one rule of Sitewalk's serves them all.
            QCOMPARE(stateOn(checkedByAxe(id.section('-', 1)), id), "found");
            return;
        }
        const auto found = std::ranges::find(cases(), id, &Case::id);
        QVERIFY2(found != cases().end(), "Every check needs a case");
        QCOMPARE(stateOn(found->faulty, id), "found");
        QCOMPARE(stateOn(found->clean, id), "clear");
    }

    void linksToAServerErrorGetALineOnceItIsIgnored()
    {
        Fixture fixture;
        CleanSite().linkTo(plain("", 500)).crawl(fixture);
        QVERIFY(!cells(fixture.report("causes"), "check").contains("broken-link"));
        QCOMPARE(fixture.cli({"ignore", fixture.project(), "server-error", "--reason", "r"}).status, 0);
        QVERIFY(cells(fixture.report("causes"), "check").contains("broken-link"));
        QCOMPARE(fixture.cli({"ignore", fixture.project(), "server-error", "--url", "/never", "--reason", "r"}).status,
                 2);
        QCOMPARE(
            fixture.cli({"audit", fixture.project(), "--min-title-length", "90", "--max-title-length", "10"}).status,
            2);
    }

    void aCleanSiteGetsNoFinding()
    {
        Fixture fixture;
        CleanSite().crawl(fixture);
        QCOMPARE(cells(fixture.report("findings"), "check"), QStringList{"local-site-over-http"});
    }
};

QTEST_GUILESS_MAIN(ChecksTest)

#include "checks_test.moc"
