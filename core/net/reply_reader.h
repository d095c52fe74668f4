#pragma once

#include "net/response_builder.h"

namespace sitewalk {

// Reads an HTTP/1 reply from its bytes, as leniently as browsers do. Each call returns the response once it is over.
class ReplyReader {
public:
    explicit ReplyReader(const Request& request) : m_builder(request), m_isHead(request.isHead) {}

    std::optional<Response> feed(std::string_view bytes);
    Response connectionEnded();
    Response fail(Note cause) { return m_builder.failed(std::move(cause)); }

private:
    enum class Part { Head, BodyOfKnownLength, BodyUntilClose, ChunkSize, Chunk };

    std::optional<Response> readHead(std::string_view head);
    std::optional<Response> readChunkSize(std::string_view line);
    std::optional<Response> readBody(std::string_view& bytes);

    ResponseBuilder m_builder;
    bool m_isHead;
    Part m_part = Part::Head;
    std::string m_pending;   // The head or the size line so far.
    std::int64_t m_left = 0; // Of the body or the chunk.
};

} // namespace sitewalk
