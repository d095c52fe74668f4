#include "base/compression.h"

#define ZLIB_CONST
#include <brotli/decode.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>
#include <span>

namespace sitewalk {
namespace {

using DecodeState = Decompressed::State;

struct DecodeStep {
    std::size_t written = 0;
    std::optional<DecodeState> end; // Nothing while there is more to come.
};

// Calls step with room for its output until it ends or passes the cap.
template <class Step>
Decompressed decodeUnderCap(qsizetype maxBytes, Step step)
{
    Decompressed result;
    for (char room[32 * 1024];;) {
        const DecodeStep done = step(std::span(room));
        result.bytes.append(room, static_cast<qsizetype>(done.written));
        if (result.bytes.size() > maxBytes) {
            result.bytes.truncate(maxBytes);
            result.state = DecodeState::TooLarge;
            return result;
        }
        if (done.end) {
            result.state = *done.end;
            return result;
        }
    }
}

Decompressed inflateStream(std::string_view input, int windowBits, qsizetype maxBytes)
{
    z_stream stream{};
    if (inflateInit2(&stream, windowBits) != Z_OK)
        return {.state = DecodeState::Damaged};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    bool hasLastBlock = false;
    return decodeUnderCap(maxBytes, [&](std::span<char> room) -> DecodeStep {
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = static_cast<uInt>(room.size());
        const int code = inflate(&stream, Z_BLOCK);
        constexpr int atEndOfLastBlock = 128 | 64;
        hasLastBlock = hasLastBlock || (stream.data_type & atEndOfLastBlock) == atEndOfLastBlock;
        const std::size_t written = room.size() - stream.avail_out;
        if (code == Z_OK)
            return {written};
        if (code == Z_BUF_ERROR && hasLastBlock) // Only the checksum is missing, which browsers do without.
            return {written, DecodeState::Whole};
        hasLastBlock = false;
        if (code != Z_STREAM_END)
            return {written, DecodeState::Damaged};
        // A further member continues the data. Anything else after the end is ignored, as browsers do.
        if (looksLikeGzip(input.substr(input.size() - stream.avail_in)) && inflateReset(&stream) == Z_OK)
            return {written};
        return {written, DecodeState::Whole};
    });
}

Decompressed decodeBrotli(std::string_view input, qsizetype maxBytes)
{
    const std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> decoder(
        BrotliDecoderCreateInstance(nullptr, nullptr, nullptr), BrotliDecoderDestroyInstance);
    const auto* next = reinterpret_cast<const std::uint8_t*>(input.data());
    std::size_t left = input.size();
    return decodeUnderCap(maxBytes, [&](std::span<char> room) -> DecodeStep {
        auto* out = reinterpret_cast<std::uint8_t*>(room.data());
        std::size_t free = room.size();
        const auto code = BrotliDecoderDecompressStream(decoder.get(), &left, &next, &free, &out, nullptr);
        if (code == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT)
            return {room.size() - free};
        return {room.size() - free, code == BROTLI_DECODER_RESULT_SUCCESS ? DecodeState::Whole : DecodeState::Damaged};
    });
}

Decompressed decodeZstd(std::string_view input, qsizetype maxBytes)
{
    // Making one asks the processor what it can do, which is slow in a virtual machine.
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decoder(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_reset(decoder.get(), ZSTD_reset_session_only);
    constexpr int bitsOfLargestWindow = 23;
    ZSTD_DCtx_setParameter(decoder.get(), ZSTD_d_windowLogMax, bitsOfLargestWindow);
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    return decodeUnderCap(maxBytes, [&](std::span<char> room) -> DecodeStep {
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(decoder.get(), &out, &in);
        const bool inputUsed = in.pos == in.size;
        if (wanted == 0 && inputUsed)
            return {out.pos, DecodeState::Whole};
        if (ZSTD_getErrorCode(wanted) == ZSTD_error_frameParameter_windowTooLarge)
            return {out.pos, DecodeState::WindowTooLarge};
        if (ZSTD_isError(wanted) || (inputUsed && out.pos < out.size))
            return {out.pos, DecodeState::Damaged};
        return {out.pos};
    });
}

bool hasZlibHeader(std::string_view bytes)
{
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    return bytes.size() >= 2 && (byte(0) & 0x0f) == Z_DEFLATED && (byte(0) * 256 + byte(1)) % 31 == 0;
}

} // namespace

Decompressed decompress(Coding coding, std::string_view input, qsizetype maxBytes)
{
    switch (coding) {
    case Coding::Gzip:
        return inflateStream(input, 16 + MAX_WBITS, maxBytes);
    case Coding::Deflate: // Servers send it both with and without the zlib wrapper.
        return inflateStream(input, hasZlibHeader(input) ? MAX_WBITS : -MAX_WBITS, maxBytes);
    case Coding::Brotli:
        return decodeBrotli(input, maxBytes);
    case Coding::Zstd:
        break;
    }
    return decodeZstd(input, maxBytes);
}

bool looksLikeGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1f\x8b");
}

QByteArray compressZstd(std::string_view bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> encoder(ZSTD_createCCtx(), ZSTD_freeCCtx);
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compressCCtx(encoder.get(), packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    packed.truncate(ZSTD_isError(size) ? 0 : static_cast<qsizetype>(size));
    packed.squeeze();
    return packed;
}

QByteArray compressGzip(std::string_view bytes)
{
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in =
        reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())); // NOLINT(bugprone-suspicious-stringview-data-usage)
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

} // namespace sitewalk
