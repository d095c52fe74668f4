#pragma once

#include "net/message.h"

#include <QElapsedTimer>

namespace sitewalk {

// Gathers a response as it arrives, and decides how much of the body is worth having.
class ResponseBuilder {
public:
    explicit ResponseBuilder(const Request& request);

    bool hasHead() const { return m_response.status.has_value(); }
    // Each returns false once the rest should not be read.
    bool setHead(int status, Headers headers, bool http2);
    bool addBody(const QByteArray& bytes);

    // Of the reply to a GET: fewer bytes have come than it announced.
    bool lacksBytes() const;

    Response completed();
    Response abandoned(); // After a false from above.
    Response failed(Note cause);

private:
    bool isUntypedBinary(const QByteArray& bytes) const;
    bool isWorthDraining() const;
    bool keepsBody() const { return m_response.bodyState != Response::BodyState::NotKept; }

    BodyWanted m_wanted;
    qsizetype m_maxBytes;
    Url m_url;
    bool m_wantsImageStart = false;
    bool m_countsBytes = false; // No header tells the size, as when the server compresses while it sends.
    Response m_response;
    std::int64_t m_received = 0;
    QElapsedTimer m_clock;
};

} // namespace sitewalk
