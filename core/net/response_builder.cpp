#include "net/response_builder.h"

#include "model/visit.h"

namespace sitewalk {
namespace {

// Reading this much of an unwanted body is cheaper than a new connection, and tells its size.
constexpr std::int64_t worthDraining = 256 << 10;

bool isParsedType(const std::string& mediaType)
{
    return mediaType.empty() || isHtmlType(mediaType) || mediaType == "text/css";
}

} // namespace

ResponseBuilder::ResponseBuilder(const Request& request) : m_wanted(request.body), m_maxBytes(request.maxBodyBytes)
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
    const bool wanted = m_wanted == BodyWanted::Always ||
                        (m_wanted == BodyWanted::IfParsed && isParsedType(m_response.headers.mediaType()));
    if (wanted && !isRedirectStatus(status))
        return true;
    m_response.bodyState = Response::BodyState::NotKept;
    return m_wanted != BodyWanted::Never && m_response.headers.contentLength().value_or(0) <= worthDraining;
}

bool ResponseBuilder::addBody(const QByteArray& bytes)
{
    m_received += bytes.size();
    if (!keepsBody())
        return m_received <= worthDraining;
    m_response.body += bytes;
    if (m_response.body.size() <= m_maxBytes)
        return true;
    m_response.body.truncate(m_maxBytes);
    m_response.bodyState = Response::BodyState::TooLarge;
    return false;
}

Response ResponseBuilder::completed()
{
    m_response.wireSize = m_received;
    return std::move(m_response);
}

Response ResponseBuilder::abandoned()
{
    m_response.wireSize = m_response.headers.contentLength();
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
