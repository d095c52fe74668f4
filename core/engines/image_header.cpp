#include "engines/image_header.h"

#include "base/ascii.h"
#include "base/ids.h"

#include <QtEndian>

#include <cstdlib>

namespace sitewalk {
namespace {

using namespace std::string_view_literals;

// 0 past the end.
template <class Number>
int bigEndianAt(std::string_view bytes, std::size_t at)
{
    return at + sizeof(Number) <= bytes.size() ? qFromBigEndian<Number>(&bytes[at]) : 0;
}

template <class Number>
int littleEndianAt(std::string_view bytes, std::size_t at)
{
    return at + sizeof(Number) <= bytes.size() ? qFromLittleEndian<Number>(&bytes[at]) : 0;
}

std::vector<ImageSize> sizesInIco(std::string_view bytes)
{
    std::vector<ImageSize> sizes;
    const auto side = [&](std::size_t at) { return bytes[at] == 0 ? 256 : bigEndianAt<quint8>(bytes, at); };
    for (std::size_t at = 6;
         at + 16 <= bytes.size() && std::ssize(sizes) < std::min(littleEndianAt<quint16>(bytes, 4), 20); at += 16)
        sizes.push_back({side(at), side(at + 1)});
    return sizes;
}

std::vector<ImageSize> sizesInJpeg(std::string_view bytes)
{
    for (std::size_t at = 2; bigEndianAt<quint8>(bytes, at) == 0xff; at += 2 + bigEndianAt<quint16>(bytes, at + 2)) {
        if (const int marker = bigEndianAt<quint8>(bytes, at + 1); marker >= 0xc0 && marker <= 0xc3) // A frame begins.
            return {{bigEndianAt<quint16>(bytes, at + 7), bigEndianAt<quint16>(bytes, at + 5)}};
    }
    return {};
}

bool isSvg(std::string_view bytes)
{
    const std::string_view start = bytes.substr(0, 2048);
    return start.find("<svg") <
           std::min(ascii::findIgnoringCase(start, "<html"), ascii::findIgnoringCase(start, "<!doctype html"));
}

} // namespace

std::optional<ImageHeader> readImageHeader(std::string_view bytes)
{
    using enum ImageFormat;
    if (bytes.size() < 12)
        return std::nullopt;
    if (bytes.starts_with("\x89PNG"))
        return ImageHeader{Png,
                           {{bigEndianAt<qint32>(bytes, 16), bigEndianAt<qint32>(bytes, 20)}},
                           bytes.find("acTL") < bytes.find("IDAT")};
    if (bytes.starts_with("GIF8"))
        return ImageHeader{Gif,
                           {{littleEndianAt<quint16>(bytes, 6), littleEndianAt<quint16>(bytes, 8)}},
                           bytes.find("NETSCAPE2.0") != std::string_view::npos};
    if (bytes.starts_with("\0\0\1\0"sv))
        return ImageHeader{Ico, sizesInIco(bytes)};
    if (bytes.starts_with("\xff\xd8\xff"))
        return ImageHeader{Jpeg, sizesInJpeg(bytes)};
    if (bytes.starts_with("BM")) // Its height is negative if the rows run from the top.
        return ImageHeader{Bmp, {{littleEndianAt<qint16>(bytes, 18), std::abs(littleEndianAt<qint16>(bytes, 22))}}};
    if (bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
        return ImageHeader{Webp};
    if (bytes.substr(4, 7) == "ftypavi")
        return ImageHeader{Avif};
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv))
        return ImageHeader{Tiff};
    if ((bytes.starts_with("P6") || bytes.starts_with("P3")) && ascii::isSpace(bytes[2]))
        return ImageHeader{Ppm};
    return isSvg(bytes) ? std::optional(ImageHeader{Svg}) : std::nullopt;
}

const char* nameOf(ImageFormat format)
{
    constexpr const char* names[] = {"PNG", "GIF", "JPEG", "ICO", "BMP", "SVG", "WebP", "AVIF", "TIFF", "PPM"};
    return names[raw(format)];
}

} // namespace sitewalk
