#include "bench/shop_pages.h"

#include "bench/prose.h"

#include <algorithm>

namespace sitewalk::bench {
namespace {

constexpr int menuLinks = 100;
constexpr int linksInSection = 10;
constexpr int textSections = 12;
constexpr int wordsInParagraph = 65;
constexpr int childrenOfPage = 10;
constexpr int cardsOnPage = 24;
constexpr int cardsWithImage = 4;
// Pages that follow one another are each other's translations.
constexpr std::array shopLanguages = {"en", "de", "fr", "cs"};

enum Purpose { ForName, ForDescription, ForText, ForCards };

void appendName(QByteArray& html, int page)
{
    Prose(ForName, page).appendWords(html, 3);
}

void appendPath(QByteArray& html, int page)
{
    if (page != 0) {
        html.append("/shop/").append(QByteArray::number(page)).append('-');
        Prose(ForName, page).appendWords(html, 2, '-');
    }
    html += '/';
}

void appendPhoto(QByteArray& html, int page, const char* loading)
{
    html.append(R"(<img src="/photos/)").append(QByteArray::number(page));
    html.append(R"(.png" width="320" height="240" loading=")").append(loading).append(R"(" alt=")");
    appendName(html, page);
    html += "\">";
}

} // namespace

QByteArray shopPath(int page)
{
    QByteArray path;
    appendPath(path, page);
    return path;
}

ShopPages::ShopPages(const ShopShape& shape) : m_shape(shape)
{
    for (int section = 0; section < menuLinks / linksInSection; ++section)
        m_headers.push_back(headerMarking(section));
}

QByteArray ShopPages::headerMarking(int section) const
{
    QByteArray html = R"(<header class="masthead"><a class="brand" href="/">The Shop</a>
<form class="search" role="search" action="/search"><input type="search" name="q" aria-label="Search the shop">
<button aria-label="Search"><svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
<circle cx="7" cy="7" r="5"/><path d="M11 11l4 4"/></svg></button></form>
<nav aria-label="Departments">
)";
    const int links = std::min(menuLinks, m_shape.pages);
    for (int first = 0; first < links; first += linksInSection) {
        const bool isCurrent = first / linksInSection == section;
        html += isCurrent ? "<ul class=\"menu menu--open\">\n" : "<ul class=\"menu\">\n";
        for (int page = first; page < std::min(first + linksInSection, links); ++page) {
            html += R"(<li class="menu__entry"><a class="menu__link" href=")" + shopPath(page) + '"';
            html += isCurrent && page == first ? R"( aria-current="true"><span>)" : "><span>";
            appendName(html, page);
            html += "</span></a></li>\n";
        }
        html += "</ul>\n";
    }
    return html + "</nav></header>\n";
}

QByteArray ShopPages::document(int page, int revision, const QByteArray& origin) const
{
    QByteArray html;
    html.reserve(40'000);
    appendHead(html, page, origin);
    html.append("<body>").append(m_headers[page / linksInSection % m_headers.size()]);
    if (m_shape.isScripted) {
        html.append(R"(<main data-page=")").append(QByteArray::number(page));
        html += R"("></main><script src="/shop.js"></script>)";
    } else {
        html += "<main>";
        appendMain(html, page, revision);
        html += "</main>";
    }
    html += R"(<footer class="footer"><p>&copy; The Shop. Delivery is free from 50&nbsp;&euro;.</p>)"
            "<a href=\"/\">Home</a></footer></body></html>\n";
    return html;
}

void ShopPages::appendHead(QByteArray& html, int page, const QByteArray& origin) const
{
    const int languages = m_shape.hasHreflang ? int(shopLanguages.size()) : 1;
    const QByteArray number = QByteArray::number(page);
    html.append("<!doctype html>\n<html lang=\"").append(shopLanguages[page % languages]).append(R"(">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>)");
    appendName(html, page);
    html.append(", no. ").append(number).append(" &ndash; The Shop</title>\n<meta name=\"description\" content=\"");
    Prose(ForDescription, page).appendWords(html, 17);
    html.append("\">\n<link rel=\"stylesheet\" href=\"/shop.css\">\n<link rel=\"canonical\" href=\"").append(origin);
    appendPath(html, page);
    html += "\">\n";
    const int first = page - page % languages;
    for (int other = first; m_shape.hasHreflang && other < std::min(first + languages, m_shape.pages); ++other) {
        html.append(R"(<link rel="alternate" hreflang=")").append(shopLanguages[other - first]);
        html.append(R"(" href=")").append(origin);
        appendPath(html, other);
        html += "\">\n";
    }
    html += R"(<script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","name":")";
    appendName(html, page);
    html.append(R"(","sku":")").append(number).append(R"(","offers":{"@type":"Offer","priceCurrency":"EUR","price":")");
    html.append(QByteArray::number(5 + page % 300)).append(".50\"}}</script>\n</head>\n");
}

void ShopPages::appendMain(QByteArray& html, int page, int revision) const
{
    html += "<h1>";
    appendName(html, page);
    html.append(", no. ").append(QByteArray::number(page)).append("</h1>\n");
    if (m_shape.hasImages)
        appendPhoto(html, page, "eager");

    Prose text(ForText, std::uint64_t(revision) << 32 | std::uint64_t(page));
    for (int section = 0; section < textSections; ++section) {
        html += R"(<section class="detail"><div class="grid"><div class="grid__cell"><h2>)";
        text.appendWords(html, 4);
        html += "</h2>\n<p>";
        text.appendSentences(html, wordsInParagraph);
        html += "</p>\n<p>";
        text.appendSentences(html, wordsInParagraph);
        html += "</p></div></div></section>\n";
    }

    // The children make a tree that reaches every page, and the other cards lead anywhere.
    Prose cards(ForCards, page);
    html += "<ul class=\"cards\">\n";
    for (int card = 0; card < cardsOnPage; ++card) {
        const qint64 child = qint64(page) * childrenOfPage + 1 + card;
        const int target = card < childrenOfPage && child < m_shape.pages ? int(child) : cards.below(m_shape.pages);
        html += R"(<li class="card"><a class="card__link" href=")";
        appendPath(html, target);
        html += "\">";
        if (m_shape.hasImages && card < cardsWithImage)
            appendPhoto(html, target, "lazy");
        html += "<span>";
        appendName(html, target);
        html += "</span></a></li>\n";
    }
    html += "</ul>\n";
    for (const PlantedUrl& url : planted::all) {
        if (url.isOn(page))
            html.append("<p><a href=\"")
                .append(url.folder)
                .append(QByteArray::number(page))
                .append("\">See also</a></p>");
    }
}

} // namespace sitewalk::bench
