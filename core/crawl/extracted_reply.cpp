#include "crawl/extracted_reply.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "documents/document.h"
#include "engines/image_header.h"
#include "html/canonical.h"
#include "html/directives.h"
#include "html/extractor.h"
#include "html/link_resolver.h"
#include "html/sniffing.h"
#include "model/core_facts.h"

namespace sitewalk {
namespace {

constexpr int headerRegion = -1;
// A page that stays this long is there to be read. Such a refresh is usually the timeout of a session.
constexpr std::chrono::seconds lateRefresh{60};

Link linkFromHeader(LinkKind kind, Reference target, std::string anchor = {})
{
    return {{kind, LinkPosition::Head, LinkFlag::FromHttpHeader, std::move(anchor)}, std::move(target), headerRegion};
}

class ReplyExtractor {
public:
    ReplyExtractor(const Url& url, const Response& response, const ExtractionContext& context)
        : m_url(url),
          m_response(response),
          m_settings(context.settings),
          m_bot(context.bot),
          m_facts(context.facts),
          m_standIn(context.standIn),
          m_cancel(context.cancel)
    {
    }

    ExtractedReply run()
    {
        if (m_response.failure && meansNotRequested(m_response.failure->code))
            return {{.outcome = Outcome::Skipped, .note = m_response.failure}};
        m_visit = {.outcome = Outcome::Fetched,
                   .status = m_response.status,
                   .headers = withoutCookieValues(m_response.headers),
                   .wireSize = m_response.wireSize,
                   .responseTime = m_response.time,
                   .fetchedAt = m_response.requestedAt,
                   .http2 = m_response.http2};
        const DecodedBody body = decodeBody(m_response, bytesInMegabytes(m_settings.maxPageMegabytes));
        if (m_response.failure || body.failure) {
            // The status of a reply that broke off would pass for that of a page.
            m_visit.status.reset();
            m_visit.outcome = Outcome::Failed;
            m_visit.note = m_response.failure ? m_response.failure : body.failure;
            m_visit.reason = Reason::NoResponse;
            return std::move(m_result);
        }
        if (const auto doubt = reasonToDoubt()) {
            m_visit.note = Note{*doubt};
            return std::move(m_result);
        }
        readHeaders();
        const auto format = m_settings.readDocuments && status() == 200
                                ? documentFormatOf(m_response.headers.mediaType(), m_url)
                                : std::nullopt;
        if (format)
            readDocumentBody(body, *format);
        else
            readBody(body);
        for (Link& link : m_result.links)
            link.target.url = m_standIn.onPreview(std::move(link.target.url));
        m_result.redirectTo = m_standIn.onPreview(std::move(m_result.redirectTo));
        if (isSuccess(status()))
            settleCanonical();
        if (forbidsFollowing(m_visit.directives, m_bot)) {
            for (Link& link : m_result.links)
                link.flags |= link.kind == LinkKind::Hyperlink ? LinkFlag::Nofollow : LinkFlags();
        }
        m_visit.reason = reasonOfReply(m_visit, m_bot);
        return std::move(m_result);
    }

private:
    int status() const { return m_response.status.value_or(0); }

    // Such a reply says nothing of the page.
    std::optional<NoteCode> reasonToDoubt() const
    {
        if (m_response.isChallenge)
            return NoteCode::Challenged;
        if (status() == 429)
            return NoteCode::RateLimited;
        return m_response.isDoubtfulRefusal ? std::optional(NoteCode::CrawlerRefused) : std::nullopt;
    }

    void readHeaders()
    {
        const Headers& headers = m_response.headers;
        for (const std::string_view value : headers.all("X-Robots-Tag"))
            std::ranges::move(parseRobotsHeader(value), std::back_inserter(m_visit.directives));
        const bool isTemporary = status() != 301 && status() != 308;
        if (const auto location = redirectLocation(m_response, m_url)) {
            setRedirect(RedirectKind::HttpStatus, *location, isTemporary);
        } else if (isRedirectStatus(status())) {
            m_visit.redirectKind = RedirectKind::HttpStatus;
            m_visit.redirectIsTemporary = isTemporary;
            m_visit.note = Note{NoteCode::RedirectWithoutTarget};
        }
        if (!isSuccess(status()))
            return;
        if (const auto refresh = parseRefresh(headers.find("Refresh").value_or("")))
            setRefresh(RedirectKind::RefreshHeader, {refresh->delay, resolveReference(refresh->url, m_url)});
        readLinkHeaders();
    }

    void readLinkHeaders()
    {
        LinkResolver resolver(0);
        for (const std::string_view value : m_response.headers.all("Link")) {
            for (const HeaderLink& link : parseLinkHeader(value)) {
                const bool isCanonical = ascii::isOneOf("canonical", link.relations);
                const bool isAlternate = ascii::isOneOf("alternate", link.relations) && !link.hreflang.empty();
                if (const auto target = isCanonical || isAlternate ? resolver.resolve(link.url, m_url) : std::nullopt)
                    m_result.links.push_back(isCanonical ? linkFromHeader(LinkKind::Canonical, *target)
                                                         : linkFromHeader(LinkKind::Alternate, *target, link.hreflang));
            }
        }
        if (resolver.note())
            m_visit.note = resolver.note();
    }

    void readDocumentBody(const DecodedBody& body, DocumentFormat format)
    {
        if (body.tooLarge || m_response.bodyState == Response::BodyState::NotKept) {
            m_visit.size = m_response.wireSize;
            if (body.tooLarge || m_visit.size > bytesInMegabytes(m_settings.maxPageMegabytes))
                m_visit.note = Note{NoteCode::DocumentTooLarge, QString::number(m_settings.maxPageMegabytes)};
            return;
        }
        m_visit.size = body.bytes.size();
        const DocumentText document = readDocument(body.bytes, format, m_cancel);
        m_visit.note = document.problem;
        if (document.problem)
            return;
        if (document.isCut)
            m_visit.note = Note{NoteCode::DocumentTextCut, QString::number(longestDocumentText)};
        m_visit.document = factsOfDocument(document, body.bytes);
        if (const QByteArray text = document.text.toUtf8(); m_settings.keepBodies && !text.isEmpty())
            m_visit.body = Body{hashOf(view(text)), compressZstd(view(text))};
    }

    void readBody(const DecodedBody& body)
    {
        if (m_response.bodyState == Response::BodyState::NotKept) {
            if (!m_response.headers.find("Content-Encoding"))
                m_visit.size = m_response.wireSize;
            readImageStart();
            return;
        }
        const std::string_view bytes = view(body.bytes);
        const std::string_view contentType = m_response.headers.contentType();
        const std::string type = m_response.headers.mediaType();
        if (isHtmlType(type) || (type.empty() && looksLikeHtml(bytes)))
            readPage(extractHtml(bytes, contentType, m_url, m_settings.maxLinksPerPage, m_facts));
        else if (type == "text/css" && isSuccess(status()))
            takeLinks(extractCss(bytes, contentType, m_url, m_settings.maxLinksPerPage));
        else if (type.empty() && status() == 200)
            m_visit.image = readImageHeader(body.bytes);

        if (type == "text/css")
            m_result.sheetHash = hashOf(bytes);
        if (body.tooLarge)
            m_visit.note = Note{NoteCode::BodyTooLarge, QString::number(m_settings.maxPageMegabytes)};
        else
            m_visit.size = body.bytes.size();
        if (m_settings.keepBodies && !bytes.empty() && (m_visit.page || type == "text/css"))
            m_visit.body = Body{hashOf(bytes), compressZstd(bytes)};
    }

    void readImageStart()
    {
        constexpr qsizetype longestDecodedStart = 1 << 20;
        if (!m_response.imageStart.isEmpty())
            m_visit.image = readImageHeader(decodeBody({.headers = m_response.headers,
                                                        .body = m_response.imageStart,
                                                        .bodyState = Response::BodyState::TooLarge},
                                                       longestDecodedStart)
                                                .bytes);
    }

    void readPage(Extraction page)
    {
        m_visit.page = std::move(page.facts);
        // Engines do nothing with the links and tags of an error page.
        if (!isSuccess(status()))
            return;
        std::ranges::move(page.directives, std::back_inserter(m_visit.directives));
        if (page.refresh && !m_visit.redirectKind)
            setRefresh(RedirectKind::MetaRefresh, *page.refresh);
        if (m_visit.page->values.has(facts::upgradesRequests) ||
            std::ranges::any_of(m_response.headers.all("Content-Security-Policy"), upgradesRequests)) {
            for (Link& link : page.links)
                link.flags.setFlag(LinkFlag::Upgraded,
                                   isResource(link.kind) && link.target.url.text().starts_with("http:"));
        }
        takeLinks(std::move(page));
    }

    void takeLinks(Extraction extracted)
    {
        if (extracted.note)
            m_visit.note = extracted.note;
        // Such a one is the file itself, and no reference to one.
        std::erase_if(extracted.links, [](const Link& link) { return link.target.rest.starts_with("data:"); });
        extracted.links.insert(extracted.links.begin(), m_result.links.begin(), m_result.links.end());
        m_result.links = std::move(extracted.links);
    }

    void setRefresh(RedirectKind kind, const RefreshTarget& refresh)
    {
        if (refresh.target.kind != Reference::Kind::Web ||
            m_standIn.onPreview(refresh.target.url).text() == m_url.text()) // It only reloads.
            return;
        if (refresh.delay < lateRefresh)
            setRedirect(kind, refresh.target, refresh.delay.count() > 0);
        else
            m_visit.note = Note{NoteCode::LateRefresh, QString::number(refresh.delay.count())};
    }

    void setRedirect(RedirectKind kind, const Reference& target, bool temporary)
    {
        m_visit.redirectKind = kind;
        m_visit.redirectIsTemporary = temporary;
        m_result.redirectTo = target.url;
        for (const std::string_view field : m_response.headers.all("Set-Cookie"))
            m_result.cookieFields.add("Set-Cookie", field);
        m_result.links.push_back(linkFromHeader(LinkKind::Redirect, target));
        m_result.links.back().flags.setFlag(LinkFlag::FromHttpHeader, kind != RedirectKind::MetaRefresh);
        if (target.kind != Reference::Kind::Web)
            m_visit.note = Note{NoteCode::RedirectToNonWeb, toQString(utf8Prefix(target.rest, 200))};
    }

    void settleCanonical()
    {
        DeclaredCanonical declared = declaredCanonical(m_result.links, m_url);
        if (m_visit.page || declared.source)
            m_visit.canonicalState = declared.state;
        m_visit.canonicalSource = declared.source;
        m_visit.canonicalQuirks = declared.quirks;
        m_result.canonical = std::move(declared.url);
    }

    const Url& m_url;
    const Response& m_response;
    const Settings& m_settings;
    const Bot& m_bot;
    const FactSet& m_facts;
    const StandIn& m_standIn;
    const Cancel& m_cancel;
    ExtractedReply m_result;
    Visit& m_visit = m_result.visit;
};

} // namespace

ExtractedReply extractReply(const Url& url, const Response& response, const ExtractionContext& context)
{
    return ReplyExtractor(url, response, context).run();
}

Headers withoutCookieValues(const Headers& headers)
{
    Headers result;
    for (const Header& field : headers.fields()) {
        std::string value = field.value;
        if (ascii::startsWithIgnoringCase(field.name, "set-cookie")) {
            const std::size_t end = std::min(value.find(';'), value.size());
            const std::size_t start = value.find('=') < end ? value.find('=') + 1 : 0;
            value.replace(start, end - start, "[not stored]");
        }
        result.add(field.name, value);
    }
    return result;
}

} // namespace sitewalk
