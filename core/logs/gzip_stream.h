#pragma once

#include "logs/byte_stream.h"

#include <zlib.h>

#include <string>

namespace sitewalk {

// zlib itself, because libarchive does not check gzip's checksum, and so would pass a damaged file as whole.
class GzipStream : public ByteStream {
public:
    GzipStream(ByteStream& source, ByteMeter meter);
    ~GzipStream() override;
    Q_DISABLE_COPY_MOVE(GzipStream)

protected:
    std::string_view readBlock() override;

private:
    ByteStream& m_source;
    std::string_view m_input;
    std::string m_block;
    z_stream m_stream{};
};

} // namespace sitewalk
