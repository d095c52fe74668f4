#include "net/response_builder.h"

#include "model/document_format.h"
#include "model/visit.h"
#include "net/challenge.h"

namespace sitewalk {
namespace {

// Reading this much of an unwanted body is cheaper than a new connection, and tells its size.
constexpr std::int64_t worthDraining = 256 << 10;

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
    const bool wanted =
        m_wanted == BodyWanted::Always || isWantedDocument || (m_wanted != BodyWanted::Never && isParsedType(type));
    if (wanted && !isRedirectStatus(status))
        return true;
    m_response.bodyState = Response::BodyState::NotKept;
    // An error page is small, and Qt complains on standard error if one is dropped as it ends.
    return (m_wanted != BodyWanted::Never || status >= 400) &&
           m_response.headers.contentLength().value_or(0) <= worthDraining;
}

bool ResponseBuilder::addBody(const QByteArray& bytes)
{
    m_received += bytes.size();
    if (!keepsBody())
        return m_received <= worthDraining;
    m_response.body += bytes;
    if (isUntypedBinary(bytes)) {
        m_response.body.clear();
        m_response.bodyState = Response::BodyState::NotKept;
        return m_response.headers.contentLength().value_or(0) <= worthDraining;
    }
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
