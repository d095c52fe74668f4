#include "base/ascii.h"
#include "logs/line_stream.h"
#include "logs/unpacking.h"
#include "support/fixture.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>

#include <array>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

using Files = QList<std::pair<QString, QByteArray>>;

QByteArray packed(const char* format, const char* filter, const Files& files, const char* options = nullptr)
{
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (filter)
        archive_write_add_filter_by_name(writer, filter);
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto write = [](archive*, void* target, const void* data, std::size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, write, nullptr);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, qPrintable(name));
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.constData(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

QByteArray compressed(const char* filter, const QByteArray& content)
{
    return packed("raw", filter, {{"data", content}}, qstrcmp(filter, "gzip") == 0 ? "!timestamp" : nullptr);
}

struct Unpacked {
    QByteArrayList lines;
    QList<qint64> numbers;
    QString problems;
};

Unpacked unpacked(QByteArray bytes, const std::function<bool()>& mayGoOn = [] { return true; })
{
    Unpacked result;
    const auto take = [&](const QString&, ByteStream& content) {
        streamLines(content, [&](const std::vector<LogLine>& lines) {
            for (const LogLine& line : lines) {
                result.lines << (line.isTooLong ? "too long" : toBytes(line.text));
                result.numbers << line.number;
            }
            return true;
        });
    };
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    unpackFiles(file, "file", {take, [&](const FileProblem& problem) { result.problems += problem.message; }, mayGoOn});
    return result;
}

// Some lines in a random tree of packings. The lines are added to the list.
QByteArray randomPacking(QRandomGenerator& random, int layers, QByteArrayList& lines)
{
    if (layers == 0) {
        QByteArray text;
        for (int left = random.bounded(random.bounded(10) == 0 ? 8000 : 20); left >= 0; --left) {
            lines << "line " + QByteArray::number(random.generate64());
            text += lines.back() + '\n';
        }
        return text;
    }
    const int kind = random.bounded(6);
    if (kind < 4)
        return compressed(std::array{"gzip", "bzip2", "xz", "zstd"}[kind], randomPacking(random, layers - 1, lines));
    Files files;
    for (int left = random.bounded(3); left >= 0; --left)
        files.emplace_back("logs/" + QString::number(left), randomPacking(random, random.bounded(layers), lines));
    return packed(kind == 4 ? "gnutar" : "zip", nullptr, files);
}

} // namespace

class UnpackingTest : public QObject {
    Q_OBJECT

private slots:
    void anyNestingIsReadWholeAndAnyCutIsNamed()
    {
        QRandomGenerator random(15);
        for (int round = 0; round < 200; ++round) {
            QByteArrayList lines;
            const QByteArray file = randomPacking(random, random.bounded(1, 5), lines);
            const Unpacked whole = unpacked(file);
            QCOMPARE(whole.problems, "");
            QCOMPARE(whole.lines, lines);
            // Less than a header of tar, or than another packing's signature, cannot be told from text.
            const qsizetype shortest = file.startsWith("logs/") ? 512 : 6;
            for (int cut = 0; cut < 5; ++cut) {
                const Unpacked part = unpacked(file.left(random.bounded(shortest, file.size())));
                QCOMPARE(part.lines, lines.mid(0, part.lines.size()));
                QVERIFY2(part.lines == lines || part.problems.contains("cut short"),
                         qPrintable(QString::number(round)));
            }
        }
    }

    void aChangedByteIsNoticed()
    {
        QRandomGenerator random(16);
        QByteArrayList lines;
        const QByteArray text = randomPacking(random, 0, lines);
        const QByteArray tar = packed("ustar", nullptr, {{"a", text}});
        for (const QByteArray& file : {compressed("gzip", text), compressed("bzip2", text), compressed("xz", text),
                                       compressed("gzip", tar), packed("zip", nullptr, {{"a", text}})}) {
            // No checksum covers the directory of a ZIP, where a changed bit can make a link of a file.
            const qsizetype end = file.startsWith("PK") ? file.lastIndexOf("PK\1\2") : file.size();
            for (qsizetype at = 6; at < end; ++at) {
                QByteArray changed = file;
                changed[at] = static_cast<char>(changed[at] ^ (1 << random.bounded(8)));
                const Unpacked read = unpacked(changed);
                QVERIFY2(read.lines == lines || !read.problems.isEmpty(),
                         file.left(4).toHex() + ' ' + QByteArray::number(at));
            }
        }
    }

    void whatLooksLikeAProperEndIsNot()
    {
        const QByteArray tar = packed("ustar", nullptr, {{"a", "1\n"}, {"b", "2\n"}});
        VERIFY_CONTAINS(unpacked(tar.left(1024)).problems, "file is cut short");
        QCOMPARE(unpacked(compressed("gzip", tar) + QByteArray(512, '\0')).problems, "");
        QCOMPARE(unpacked(tar + tar).lines.join(), "1212");
        for (const char* filter : {"gzip", "bzip2", "xz", "zstd"}) {
            const QByteArray one = compressed(filter, "1\n");
            QCOMPARE(unpacked(one + one).lines.join(), "11");
            VERIFY_CONTAINS(unpacked(one + "lost" + one).problems, "file is cut short");
        }
    }

    void whatCannotBeOpenedIsNamed()
    {
        const QByteArray locked = packed("zip", nullptr, {{"a.log", "1\n"}}, "encryption=zipcrypt");
        QCOMPARE(unpacked(locked).problems, "file/a.log needs a password. Unpack it first.");
        VERIFY_CONTAINS(unpacked(packed("7zip", nullptr, {{"a", "1\n"}})).problems, "packed as 7z");
        const Unpacked mixed = unpacked(
            packed("ustar", "xz", {{"a.gz", compressed("gzip", "1\n").chopped(9)}, {"._b", "x"}, {"b", "2\n"}}));
        VERIFY_CONTAINS(mixed.problems, "file/a.gz is cut short");
        QCOMPARE(mixed.lines.back(), "2");
    }

    void unpackingHasLimits()
    {
        QByteArray file = "1\n";
        for (int layer = 0; layer < 8; ++layer)
            file = compressed("zstd", file);
        QCOMPARE(unpacked(file).lines.join(), "1");
        VERIFY_CONTAINS(unpacked(compressed("zstd", file)).problems, "more than 8 layers");

        const QByteArray bomb = compressed("zstd", compressed("zstd", QByteArray(10 << 20, 'a')).repeated(100'000));
        VERIFY_CONTAINS(unpacked(bomb).problems, "times its size");
        int asked = 0;
        QCOMPARE(unpacked(bomb, [&] { return ++asked < 50; }).problems, "");
        QVERIFY(asked < 60);

        const QByteArray member = packed("ustar", nullptr, {{"a", ""}}).left(512);
        VERIFY_CONTAINS(unpacked(member.repeated(100'001)).problems, "files, which is the limit");
    }

    void linesKeepTheirNumbers()
    {
        QRandomGenerator random(17);
        for (int round = 0; round < 24; ++round) {
            const QByteArray lineBreak = std::array{"\n", "\r\n", "\r"}[round % 3];
            Unpacked wanted;
            QByteArray text;
            for (int number = 1; number < 20'000; ++number) {
                const bool isLong = number > 1 && random.bounded(10'000) == 0;
                const QByteArray line = isLong ? QByteArray(random.bounded(1 << 20, 2 << 20) + 1, 'x')
                                               : QByteArray("ž line").repeated(random.bounded(8));
                text += line + lineBreak;
                if (!line.isEmpty()) {
                    wanted.lines << (isLong ? "too long" : line);
                    wanted.numbers << number;
                }
            }
            QStringEncoder wide(round % 8 == 1 ? QStringEncoder::Utf16LE : QStringEncoder::Utf16BE,
                                QStringEncoder::Flag::WriteBom);
            const QByteArray start =
                round % 4 == 2 ? QByteArray(100'000, '\0') : QByteArray(round % 4 == 3 ? "\xef\xbb\xbf" : "");
            const Unpacked read = unpacked(round % 4 == 1 ? QByteArray(wide(QString::fromUtf8(text))) : start + text);
            QCOMPARE(read.lines, wanted.lines);
            QCOMPARE(read.numbers, wanted.numbers);
        }
    }
};

QTEST_GUILESS_MAIN(UnpackingTest)
#include "unpacking_test.moc"
