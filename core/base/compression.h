#pragma once

#include <QByteArray>

#include <string_view>

namespace sitewalk {

enum class Coding { Gzip, Deflate, Brotli, Zstd };

struct Decompressed {
    enum class State {
        Whole,
        TooLarge,       // It holds more than the cap.
        Damaged,        // Cut short, or not of this coding.
        WindowTooLarge, // Of zstd: over the 8 MB that RFC 9659 allows in HTTP.
    };

    QByteArray bytes; // As much as could be read, up to the cap.
    State state = State::Whole;
};

Decompressed decompress(Coding coding, std::string_view input, qsizetype maxBytes);
bool looksLikeGzip(std::string_view bytes);

QByteArray compressZstd(std::string_view bytes);

QByteArray compressGzip(std::string_view bytes);

} // namespace sitewalk
