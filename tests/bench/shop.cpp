#include "bench/shop.h"

#include "support/site.h"

#include <charconv>
#include <optional>

namespace sitewalk::bench {
namespace {

constexpr int editionsToChangeAll = 50;
constexpr int urlsInSitemap = 50'000;
constexpr auto sitemapNamespace = R"( xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">)";

constexpr auto shopStyle = R"(body { margin: 0 auto; max-width: 60rem; font: 1rem/1.5 sans-serif }
.menu { display: none }
.menu--open, .cards { display: flex; flex-wrap: wrap; gap: 1rem; list-style: none }
)";

constexpr auto shopScript = R"(const main = document.querySelector('main');
fetch(`/fragment/${main.dataset.page}`).then(reply => reply.text()).then(html => { main.innerHTML = html; });
)";

std::optional<int> numberAfter(std::string_view folder, std::string_view target, int limit)
{
    int number = -1;
    if (target.starts_with(folder))
        std::from_chars(target.data() + folder.size(), target.data() + target.size(), number);
    return number >= 0 && number < limit ? std::optional(number) : std::nullopt;
}

int sitemapsFor(int pages)
{
    return (pages + urlsInSitemap - 1) / urlsInSitemap;
}

} // namespace

Shop::Shop(const ShopShape& shape)
    : m_shape(shape),
      m_pages(shape),
      m_photo(test::imageOf(320, 240, "png")),
      m_server([this](const WebServer::Request& request) { return replyTo(request); }, shape.delay)
{
}

Shop::Reply Shop::replyTo(const WebServer::Request& request)
{
    const std::string_view target = request.target;
    const QByteArray origin = "http://127.0.0.1:" + QByteArray::number(request.port);
    const auto pageIn = [&](const char* folder) { return numberAfter(folder, target, m_shape.pages); };

    if (const auto page = target == "/" ? 0 : pageIn("/shop/"); page && target == shopPath(*page).constData())
        return pageReply(*page, request, origin);
    if (const auto page = pageIn(planted::duplicate.folder))
        return pageReply(*page, request, origin);
    if (const auto page = pageIn(planted::redirect.folder))
        return {.status = "301 Moved Permanently", .headers = "Location: " + shopPath(*page) + "\r\n"};
    if (pageIn(planted::gone.folder))
        return {.status = "410 Gone", .body = "<title>This offer has ended</title>"};
    if (pageIn(planted::blocked.folder)) {
        ++m_forbiddenRequests;
        return {.body = "<title>Your wishlist</title>"};
    }
    if (const auto page = pageIn("/fragment/")) {
        Reply reply{.type = "text/plain; charset=utf-8"};
        m_pages.appendMain(reply.body, *page, revisionOf(*page));
        return reply;
    }
    if (pageIn("/photos/"))
        return {.type = "image/png", .body = m_photo};
    if (target == "/shop.css")
        return {.type = "text/css", .body = shopStyle, .headers = "Cache-Control: max-age=3600\r\n"};
    if (target == "/shop.js")
        return {.type = "text/javascript", .body = shopScript, .headers = "Cache-Control: max-age=3600\r\n"};
    if (target == "/robots.txt")
        return {.type = "text/plain", .body = "User-agent: *\nDisallow: " + QByteArray(planted::blocked.folder) + '\n'};
    if (m_shape.hasSitemap) {
        if (target == "/sitemap.xml")
            return {.type = "application/xml", .body = sitemapIndex(origin)};
        if (const auto part = numberAfter("/sitemaps/", target, sitemapsFor(m_shape.pages)))
            return {.type = "application/xml", .body = sitemap(*part, origin)};
    }
    return {.status = "404 Not Found", .body = "<title>There is no such page</title>"};
}

Shop::Reply Shop::pageReply(int page, const WebServer::Request& request, const QByteArray& origin)
{
    const int revision = revisionOf(page);
    const QByteArray tag = '"' + QByteArray::number(page) + '.' + QByteArray::number(revision) + '"';
    const QByteArray headers = "ETag: " + tag + "\r\n";
    if (request.knownTag == tag.constData()) {
        ++m_notModifiedReplies;
        return {.status = "304 Not Modified", .headers = headers};
    }
    return {.body = m_pages.document(page, revision, origin), .headers = headers};
}

int Shop::revisionOf(int page) const
{
    return (m_edition + page % editionsToChangeAll) / editionsToChangeAll;
}

QByteArray Shop::sitemapIndex(const QByteArray& origin) const
{
    QByteArray xml = QByteArray("<sitemapindex") + sitemapNamespace;
    for (int part = 0; part < sitemapsFor(m_shape.pages); ++part)
        xml += "<sitemap><loc>" + origin + "/sitemaps/" + QByteArray::number(part) + ".xml</loc></sitemap>\n";
    return xml + "</sitemapindex>\n";
}

QByteArray Shop::sitemap(int part, const QByteArray& origin) const
{
    QByteArray xml = QByteArray("<urlset") + sitemapNamespace;
    for (int page = part * urlsInSitemap; page < std::min((part + 1) * urlsInSitemap, m_shape.pages); ++page)
        xml += "<url><loc>" + origin + shopPath(page) + "</loc><lastmod>2025-03-01</lastmod></url>\n";
    return xml + "</urlset>\n";
}

} // namespace sitewalk::bench
