#include "base/ascii.h"
#include "base/compression.h"
#include "support/site.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QByteArray text()
{
    return QByteArray("0123456789").repeated(6000);
}

} // namespace

class CompressionTest : public QObject {
    Q_OBJECT

private slots:
    void eachCodingIsWholeCutOrCapped_data()
    {
        QTest::addColumn<Coding>("coding");
        QTest::addColumn<QByteArray>("packed");
        const QByteArray zlib = qCompress(text()).mid(4);
        QTest::newRow("gzip") << Coding::Gzip << gzipped(text());
        QTest::newRow("two gzip members") << Coding::Gzip << gzipped(text().left(7)) + gzipped(text().mid(7));
        QTest::newRow("deflate") << Coding::Deflate << zlib;
        QTest::newRow("raw deflate") << Coding::Deflate << zlib.mid(2).chopped(4);
        QTest::newRow("zstd") << Coding::Zstd << compressZstd(view(text()));
        // One uncompressed meta-block of 60,000 bytes, then the empty last one.
        QTest::newRow("brotli") << Coding::Brotli << QByteArray::fromHex("f0a51e") + text() + '\x03';
    }

    void eachCodingIsWholeCutOrCapped()
    {
        QFETCH(Coding, coding);
        QFETCH(QByteArray, packed);
        const Decompressed whole = decompress(coding, view(packed), text().size());
        QCOMPARE(whole.state, Decompressed::State::Whole);
        QCOMPARE(whole.bytes, text());
        QCOMPARE(decompress(coding, view(packed.chopped(12)), 1 << 20).state, Decompressed::State::Damaged);
        const Decompressed capped = decompress(coding, view(packed), 100);
        QCOMPARE(capped.state, Decompressed::State::TooLarge);
        QCOMPARE(capped.bytes, text().left(100));
    }

    void zstdMayHaveAWindowOfEightMegabytes()
    {
        // A frame that gives its window and no size, with "text" as its one raw block.
        const auto withWindow = [](const QByteArray& descriptor) {
            return decompress(Coding::Zstd, view(QByteArray::fromHex("28b52ffd00" + descriptor + "210000") + "text"),
                              99);
        };
        QCOMPARE(withWindow("68").bytes, "text");
        QCOMPARE(withWindow("69").state, Decompressed::State::WindowTooLarge);
    }

    void gzipThatLacksOnlyItsChecksumIsWhole()
    {
        const Decompressed unpacked = decompress(Coding::Gzip, view(gzipped(text()).chopped(8)), 1 << 20);
        QCOMPARE(unpacked.state, Decompressed::State::Whole);
        QCOMPARE(unpacked.bytes, text());
    }

    void junkAfterGzipIsIgnored()
    {
        QCOMPARE(decompress(Coding::Gzip, view(gzipped("text") + "<!-- 0.2 s -->"), 99).state,
                 Decompressed::State::Whole);
    }
};

QTEST_GUILESS_MAIN(CompressionTest)
#include "compression_test.moc"
