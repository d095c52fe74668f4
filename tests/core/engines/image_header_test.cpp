#include "engines/image_header.h"
#include "support/site.h"

#include <QDataStream>
#include <QTest>

#include <zlib.h>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QByteArray icoOf(const QList<QSize>& sizes)
{
    QByteArray directory;
    QByteArray pictures;
    QDataStream stream(&directory, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint16{0} << quint16{1} << static_cast<quint16>(sizes.size());
    for (const QSize size : sizes) {
        const QByteArray png = imageOf(size.width(), size.height(), "png");
        stream << static_cast<quint8>(size.width()) << static_cast<quint8>(size.height()) << quint16{0} << quint16{1}
               << quint16{32} << static_cast<quint32>(png.size())
               << static_cast<quint32>(6 + 16 * sizes.size() + pictures.size());
        pictures += png;
    }
    return directory + pictures;
}

// 16 by 16. Each frame paints one dot.
QByteArray gifOf(int frames)
{
    const QByteArray loop = QByteArray::fromHex("21ff0b") + "NETSCAPE2.0" + QByteArray::fromHex("0301000000");
    return "GIF89a" + QByteArray::fromHex("10001000800000000000ffffff") + (frames > 1 ? loop : QByteArray()) +
           QByteArray::fromHex("21f904000a0000002c0000000001000100000202440100").repeated(frames) + ';';
}

QByteArray pngChunk(const QByteArray& nameAndData)
{
    const auto bigEndian = [](std::size_t number) {
        return QByteArray::fromHex(QByteArray::number(static_cast<qulonglong>(number), 16).rightJustified(8, '0'));
    };
    return bigEndian(nameAndData.size() - 4) + nameAndData +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(nameAndData.constData()), nameAndData.size()));
}

QString describe(const std::optional<ImageHeader>& header)
{
    if (!header)
        return "no image";
    QString text = enumEntry(header->format).label;
    for (const ImageSize size : header->sizes)
        text += QString(" %1x%2").arg(size.width).arg(size.height);
    return header->isAnimated ? text + " animated" : text;
}

} // namespace

class ImageHeaderTest : public QObject {
    Q_OBJECT

private slots:
    void formatsAndSizesAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const char* expected) {
            QTest::newRow(name) << bytes << expected;
        };
        constexpr int endOfPngHeader = 33;
        const QByteArray png = imageOf(32, 20, "png");
        row("png", png, "PNG 32x20");
        row("apng", QByteArray(png).insert(endOfPngHeader, pngChunk("acTL" + QByteArray::fromHex("0000000200000000"))),
            "PNG 32x20 animated");
        // Its pixels are missing, and would fill 14 GB.
        row("vast png",
            png.left(8) + pngChunk("IHDR" + QByteArray::fromHex("0000ea600000ea600806000000")) + pngChunk("IDAT"),
            "PNG 60000x60000");
        row("gif", gifOf(1), "GIF 16x16");
        row("animated gif", gifOf(2), "GIF 16x16 animated");
        row("jpeg", imageOf(48, 40, "jpeg"), "JPEG 48x40");
        row("bmp", imageOf(16, 17, "bmp"), "BMP 16x17");
        row("ico", icoOf({{16, 16}, {48, 32}, {256, 256}}), "ICO 16x16 48x32 256x256");
        row("large ico", icoOf({{256, 256}}), "ICO 256x256");
        row("svg",
            "<?xml version='1.0'?><!--" + QByteArray(600, 'x') + "--><svg viewBox='0 0 2 1'><text>S</text></svg>",
            "SVG");
        row("webp", "RIFF" + QByteArray::fromHex("1a000000") + "WEBPVP8L" + QByteArray(18, '\0'), "WebP");
        row("avif", QByteArray::fromHex("0000001c") + "ftypavif" + QByteArray(4, '\0') + "avifmif1miaf", "AVIF");
        row("tiff", "II*" + QByteArray::fromHex("0008000000") + QByteArray(16, '\0'), "TIFF");
        row("svg in pixels", "<svg xmlns='http://www.w3.org/2000/svg' width='24px' height='12'/>", "SVG 24x12");
        row("start of a webp", imageOf(30, 20, "webp").left(48), "WebP 30x20");
        const QByteArray avif = QByteArray::fromHex("0000001c") + "ftypavif" + QByteArray(4, '\0') + "avifmif1miaf";
        row("avif in tiles, turned",
            avif + "ispe" + QByteArray::fromHex("000000000000020000000200") + "ispe" +
                QByteArray::fromHex("000000000000080000000400") + "irot\1ipma",
            "AVIF 1024x2048");
        // EXIF says that it stands upright.
        row("turned jpeg",
            imageOf(48, 40, "jpeg")
                .insert(2, QByteArray::fromHex("ffe10022") + "Exif" +
                               QByteArray::fromHex("00004d4d002a000000080001011200030000000100060000"
                                                   "00000000")),
            "JPEG 40x48");
        row("ppm", imageOf(16, 16, "ppm"), "PPM");
        row("page with an svg", "<!doctype html><title>Home</title><svg></svg>", "no image");
        row("text", "BMW dealers near you", "no image");
        row("nothing", {}, "no image");
    }

    void formatsAndSizesAreRead()
    {
        QFETCH(QByteArray, bytes);
        QTEST(describe(readImageHeader(bytes)), "expected");
    }
};

QTEST_GUILESS_MAIN(ImageHeaderTest)
#include "image_header_test.moc"
