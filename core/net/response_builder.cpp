#include "net/response_builder.h"

#include "model/document_format.h"
#include "model/visit.h"
#include "net/challenge.h"

namespace sitewalk {
namespace {

// Reading this much of an unwanted body is cheaper than a new connection, and tells its size.
constexpr std::int64_t worthDraining = 256 << 10;

// Servers give the first three to files whose extension they do not know.
bool mayBeImage(std::string_view mediaType)
{
    return mediaType.empty() || mediaType.ends_with("/octet-stream") || mediaType == "text/plain" ||
           mediaType.starts_with("image/");
}

// A JPEG states its size only after its metadata, which may hold a preview and a colour profile.
bool isEnoughOfImage(const QByteArray& start)
{
    return start.size() >= (start.startsWith("\xff\xd8") ? worthDraining : 16 << 10);
}

// What makes up a page's weight. A video or a download may be of any length.
bool isFileOfPage(std::string_view mediaType)
{
    return mediaType.starts_with("image/") || mediaType.starts_with("font/") || mediaType.ends_with("script") ||
           mediaType == "text/css";
}

bool isParsedType(const std::string& mediaType)
{
    return mediaType.empty() || isHtmlType(mediaType) || mediaType == "text/css";
}

} // namespace

ResponseBuilder::ResponseBuilder(const Request& request)
    : m_wanted(request.body), m_maxBytes(request.maxBodyBytes), m_url(request.url)
{
    m_response.requestedAt = QDateTime::currentDateTimeUtc();
    m_clock.start();
}

bool ResponseBuilder::setHead(int status, Headers headers, bool http2)
{
    m_response.status = status;
    m_response.headers = std::move(headers);
    m_response.http2 = http2;
    m_response.time = std::chrono::milliseconds(m_clock.elapsed());
    const std::string type = m_response.headers.mediaType();
    const bool isWantedDocument = m_wanted == BodyWanted::AlsoDocuments && documentFormatOf(type, m_url) &&
                                  m_response.headers.contentLength().value_or(0) <= m_maxBytes;
    const bool wantsOnlyStatus = m_wanted == BodyWanted::Never || m_wanted == BodyWanted::StartOfImage;
    const bool wanted = m_wanted == BodyWanted::Always || isWantedDocument || (!wantsOnlyStatus && isParsedType(type));
    m_wantsImageStart = m_wanted != BodyWanted::Never && status == 200 && mayBeImage(type);
    m_countsBytes =
        m_wanted != BodyWanted::Never && status == 200 && isFileOfPage(type) && !m_response.headers.contentLength();
    if (wanted && !isRedirectStatus(status))
        return true;
    m_response.bodyState = Response::BodyState::NotKept;
    // An error page is small, and Qt complains on standard error if one is dropped as it ends.
    return m_wantsImageStart || m_countsBytes || ((!wantsOnlyStatus || status >= 400) && isWorthDraining());
}

bool ResponseBuilder::isWorthDraining() const
{
    return std::max(m_received, m_response.headers.contentLength().value_or(0)) <=
           std::max<std::int64_t>(worthDraining, m_countsBytes ? m_maxBytes : 0);
}

bool ResponseBuilder::addBody(const QByteArray& bytes)
{
    m_received += bytes.size();
    if (keepsBody() && isUntypedBinary(bytes))
        m_response.bodyState = Response::BodyState::NotKept;
    if (!keepsBody()) {
        if (m_wantsImageStart && !isEnoughOfImage(m_response.imageStart))
            m_response.imageStart += bytes.left(worthDraining);
        return isWorthDraining() || (m_wantsImageStart && !isEnoughOfImage(m_response.imageStart));
    }
    m_response.body += bytes;
    if (m_response.body.size() <= m_maxBytes)
        return true;
    m_response.body.truncate(m_maxBytes);
    m_response.bodyState = Response::BodyState::TooLarge;
    return false;
}

// Without a type, only the first bytes can tell a page from a download. No text starts with two zero bytes in a row.
bool ResponseBuilder::isUntypedBinary(const QByteArray& bytes) const
{
    const Headers& headers = m_response.headers;
    return m_wanted != BodyWanted::Always && m_received == bytes.size() && headers.mediaType().empty() &&
           !headers.find("Content-Encoding") &&
           (bytes.left(1024).contains(QByteArray(2, '\0')) || bytes.startsWith("%PDF"));
}

bool ResponseBuilder::lacksBytes() const
{
    const Headers& headers = m_response.headers;
    const bool lengthHolds = m_response.status != 204 && m_response.status != 304 && !headers.find("Transfer-Encoding");
    return lengthHolds && m_received < headers.contentLength().value_or(0);
}

Response ResponseBuilder::completed()
{
    m_response.wireSize = m_received;
    m_response.isChallenge = isChallenge(m_response);
    return std::move(m_response);
}

Response ResponseBuilder::abandoned()
{
    m_response.wireSize = m_response.headers.contentLength();
    m_response.isChallenge = isChallenge(m_response);
    return std::move(m_response);
}

Response ResponseBuilder::failed(Note cause)
{
    if (!keepsBody()) // What was wanted has come.
        return abandoned();
    if (!hasHead())
        m_response.time = std::chrono::milliseconds(m_clock.elapsed());
    m_response.failure = std::move(cause);
    m_response.body.clear();
    return std::move(m_response);
}

} // namespace sitewalk
