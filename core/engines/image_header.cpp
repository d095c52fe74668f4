#include "engines/image_header.h"

#include "base/ascii.h"
#include "base/enum_sets.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>
#include <QXmlStreamReader>
#include <QtEndian>

namespace sitewalk {
namespace {

constexpr int mostSizesOfIcon = 20;

// The key of each is the name of Qt's reader.
constexpr ImageFormat formatsThatQtReads[] = {ImageFormat::Png, ImageFormat::Gif,  ImageFormat::Jpeg, ImageFormat::Ico,
                                              ImageFormat::Bmp, ImageFormat::Webp, ImageFormat::Tiff};

// For those that no reader took, as when the size stands at the end of the file.
constexpr std::pair<ImageFormat, const char*> mediaTypesOfImages[] = {{ImageFormat::Jpeg, "image/jpeg"},
                                                                      {ImageFormat::Webp, "image/webp"},
                                                                      {ImageFormat::Avif, "image/avif"},
                                                                      {ImageFormat::Tiff, "image/tiff"},
                                                                      {ImageFormat::Ppm, "image/x-portable-pixmap"}};

// Reads bytes as one format. Or any plugin that happens to be installed would get to parse a stranger's file.
class FormatReader : public QImageReader {
public:
    FormatReader(ImageFormat format, const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        setDevice(&m_buffer);
        setFormat(enumEntry(format).key);
        setAutoDetectImageFormat(false);
    }
    ~FormatReader() { setDevice(nullptr); }
    Q_DISABLE_COPY_MOVE(FormatReader)

private:
    QBuffer m_buffer;
};

// The MIME database gives up after 256 bytes, and an editor's comment may be longer.
bool isSvg(std::string_view bytes)
{
    const std::string_view start = bytes.substr(0, 2048);
    return start.find("<svg") <
           std::min(ascii::findIgnoringCase(start, "<html"), ascii::findIgnoringCase(start, "<!doctype html"));
}

std::vector<ImageSize> sizesInIco(QImageReader& reader)
{
    // The directory writes 256 as 0.
    const auto side = [](int stated) { return stated == 0 ? 256 : stated; };
    std::vector<ImageSize> sizes;
    const int count = std::min(reader.imageCount(), mostSizesOfIcon);
    for (int index = 0; index < count && reader.jumpToImage(index) && reader.size().isValid(); ++index)
        sizes.push_back({side(reader.size().width()), side(reader.size().height())});
    return sizes;
}

// Its width and height if they are in pixels. Else it is as large as the page makes it.
std::vector<ImageSize> sizeOfSvg(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    xml.readNextStartElement();
    const auto pixels = [&](const char* name) {
        return xml.attributes().value(name).toString().remove("px").toDouble();
    };
    const auto isSide = [](double side) { return side >= 1 && side < 1e6; };
    if (!isSide(pixels("width")) || !isSide(pixels("height")))
        return {};
    return {{qRound(pixels("width")), qRound(pixels("height"))}};
}

// Qt has no reader for it. Each part of the file has an "ispe" box with its size, and the picture is the largest.
std::vector<ImageSize> sizeOfAvif(std::string_view bytes)
{
    const std::string_view boxes = bytes.substr(0, bytes.find("ipma"));
    const auto numberAt = [&](std::size_t at) { return qFromBigEndian<qint32>(&boxes[at]); };
    ImageSize largest;
    for (std::size_t at = boxes.find("ispe"); at != std::string_view::npos && at + 16 <= boxes.size();
         at = boxes.find("ispe", at + 4)) {
        if (numberAt(at + 8) >= largest.width && numberAt(at + 12) >= largest.height)
            largest = {numberAt(at + 8), numberAt(at + 12)};
    }
    // It counts quarter turns.
    if (const std::size_t turn = boxes.find("irot");
        turn != std::string_view::npos && turn + 4 < boxes.size() && (boxes[turn + 4] & 1) != 0)
        std::swap(largest.width, largest.height);
    return largest.width > 0 ? std::vector{largest} : std::vector<ImageSize>();
}

// Its directory often stands at the end, and libtiff complains on the terminal if that is not there.
bool isCutTiff(std::string_view bytes)
{
    constexpr std::size_t headerSize = 8;
    if (bytes.size() < headerSize)
        return true;
    return (bytes[0] == 'I' ? qFromLittleEndian<quint32>(&bytes[4]) : qFromBigEndian<quint32>(&bytes[4])) >=
           bytes.size();
}

// Nothing if the header is not that of this format, or is damaged.
std::optional<ImageHeader> readHeaderAs(ImageFormat format, const QByteArray& bytes)
{
    FormatReader reader(format, bytes);
    if ((format == ImageFormat::Tiff && isCutTiff(view(bytes))) || !reader.canRead() || !reader.size().isValid())
        return std::nullopt;
    if (format == ImageFormat::Ico)
        return ImageHeader{format, sizesInIco(reader)};
    const QSize size = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
                           ? reader.size().transposed()
                           : reader.size();
    // Qt reads an animated PNG as a still one.
    const bool isAnimatedPng = format == ImageFormat::Png && view(bytes).find("acTL") < view(bytes).find("IDAT");
    return ImageHeader{format, {{size.width(), size.height()}}, isAnimatedPng || reader.loopCount() != 0};
}

} // namespace

std::optional<ImageHeader> readImageHeader(const QByteArray& bytes)
{
    for (const ImageFormat format : formatsThatQtReads) {
        if (auto header = readHeaderAs(format, bytes))
            return header;
    }
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    for (const auto& [format, mediaType] : mediaTypesOfImages) {
        if (type.inherits(mediaType))
            return ImageHeader{format,
                               format == ImageFormat::Avif ? sizeOfAvif(view(bytes)) : std::vector<ImageSize>()};
    }
    return isSvg(view(bytes)) ? std::optional(ImageHeader{ImageFormat::Svg, sizeOfSvg(bytes)}) : std::nullopt;
}

QImage decodeImage(const QByteArray& bytes, QSize bounds)
{
    // Qt's reader of SVG opens the local files that a picture names.
    const auto header = readImageHeader(bytes);
    if (!header || !isAmong(formatsThatQtReads, header->format))
        return {};
    FormatReader reader(header->format, bytes);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    const bool fits = image.width() <= bounds.width() && image.height() <= bounds.height();
    return fits ? image : image.scaled(bounds, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace sitewalk
