#include "inspect/stored_page.h"

#include "html/extractor.h"
#include "html/selector.h"
#include "project/page_reader.h"

#include <climits>

namespace sitewalk {
namespace {

constexpr auto utf8Html = "text/html; charset=utf-8";

std::optional<std::size_t> offsetOfLink(const std::string& html, const Url& url, const Check& check,
                                        const std::string& value)
{
    const Extraction page = extractHtml(html, utf8Html, url, INT_MAX);
    for (const Link& link : page.links) {
        const bool isOfKind = !check.linkRule || (check.linkRule->kinds & LinkRule::kindOf(link.kind)) != 0;
        const bool isNamed = link.target.href() == value || link.target.url.text() == value ||
                             (link.target.url == url && link.target.rest == value);
        if (isOfKind && isNamed && !page.note && (check.linkRule || link.kind != LinkKind::Hyperlink))
            return link.offset;
    }
    return std::nullopt;
}

std::optional<std::size_t> offsetOfElement(const std::string& html, const Url& url, const Check* check,
                                           const QString& value)
{
    if (const auto link = value.isEmpty() ? std::nullopt : offsetOfLink(html, url, *check, value.toStdString()))
        return link;
    // The selectors come in the order of preference, as in "title, head".
    for (const QString& selector : QString(check->element).split(", ", Qt::SkipEmptyParts)) {
        if (const auto matches = Selector::parse(selector)->select(html, 1); !matches.empty())
            return matches.front().offset;
    }
    return std::nullopt;
}

// Scripts may have made another page of the source, so a selector that fits several elements proves nothing.
std::optional<std::size_t> offsetOfOnlyMatch(const std::string& html, const QString& selector)
{
    const auto parsed = Selector::parse(selector);
    const auto matches = parsed ? parsed->select(html, 2) : std::vector<Selector::Match>();
    return matches.size() == 1 ? std::optional(matches.front().offset) : std::nullopt;
}

QString mainTextOf(const StoredBody& body)
{
    return toQString(body.isHtml ? extractHtml(body.utf8(), utf8Html, {}, 0).mainText : body.utf8()).simplified();
}

} // namespace

std::optional<PageSource> loadSource(Database& database, CrawlId crawl, UrlId url, const Check* check,
                                     const QString& value)
{
    const auto body = loadBody(database, crawl, url);
    if (!body)
        return std::nullopt;
    const std::string utf8 = body->utf8();
    PageSource source{toQString(utf8)};
    const Url address =
        Url::parse(database.run("SELECT url FROM urls WHERE id = ?", url).single<std::string>()).value_or(Url());
    // Evidence that names the page itself would only find its canonical.
    const QString sought = value == address.toString() && check && !check->linkRule ? QString() : value;
    const bool isMeasured = check && check->selectorOfFinding;
    const auto offset = isMeasured ? offsetOfOnlyMatch(utf8, check->selectorOfFinding(database, crawl, url, value))
                        : check && body->isHtml ? offsetOfElement(utf8, address, check, sought)
                                                : std::nullopt;
    if (offset) {
        source.start = toQString(std::string_view(utf8).substr(0, *offset)).size();
        source.length = std::max<qsizetype>(source.text.indexOf('>', source.start) + 1 - source.start, 0);
    } else if (const qsizetype at =
                   sought.size() > 2 && !isMeasured ? source.text.indexOf(sought, 0, Qt::CaseInsensitive) : -1;
               at >= 0) {
        source.start = at;
        source.length = sought.size();
    }
    return source;
}

std::optional<QString> loadMainText(Database& database, CrawlId crawl, UrlId url)
{
    const auto body = loadBody(database, crawl, url);
    return body ? std::optional(mainTextOf(*body)) : std::nullopt;
}

std::optional<QString> loadTextBeforeRendering(Database& database, CrawlId crawl, UrlId url)
{
    Statement source = database.run(
        "SELECT b.zstd, p.encoding, 1 FROM visits JOIN renderings USING (page_id) JOIN pages p ON p.id = raw_page_id JOIN bodies b ON b.id = raw_body_id WHERE crawl_id = ? AND url_id = ?",
        crawl, url);
    return source.next() ? std::optional(mainTextOf(readBody(source, 0))) : std::nullopt;
}

std::optional<ResultPreview> loadPreview(Database& database, CrawlId crawl, UrlId url)
{
    Statement row = database.run(
        "SELECT url, coalesce(nullif(title, ''), h1, url), description, title FROM visits JOIN urls ON urls.id = url_id JOIN pages ON pages.id = coalesce(page_id, document_id) WHERE crawl_id = ? AND url_id = ?",
        crawl, url);
    if (!row.next())
        return std::nullopt;
    const auto description = row.get<QString>(2);
    return ResultPreview{row.get<QString>(0), row.get<QString>(1),
                         description.isEmpty() ? loadMainText(database, crawl, url).value_or(QString()).left(1000)
                                               : description,
                         row.get<QString>(3), description};
}

QByteArray loadScreenshot(Database& database, CrawlId crawl, UrlId url)
{
    return database
        .run("SELECT screenshot FROM visits JOIN renderings USING (page_id) WHERE crawl_id = ? AND url_id = ?", crawl,
             url)
        .single<QByteArray>();
}

} // namespace sitewalk
