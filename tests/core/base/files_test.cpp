#include "base/files.h"
#include "support/bench.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedWriteLeavesTheOldFile()
    {
        const Bench bench;
        const QString path = bench.file("out.csv", "old");
        const Status written = writeFileWhole(path, [](QIODevice& file) -> Status {
            file.write("half of the new");
            return Error{"stopped"};
        });
        QVERIFY(!written);
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(bench.path("")).entryList(QDir::Files), QStringList{"out.csv"});
    }

    void aFullDiskIsNamed()
    {
        const Status written = writeFileWhole("/dev/full", [](QIODevice& file) { return writeAll(file, "x"); });
        QVERIFY(!written);
        VERIFY_CONTAINS(written.error().message, "No space left");
    }

    void readingRefusesWhatIsTooLargeOrNoFile()
    {
        const Bench bench;
        QCOMPARE(*readFile(bench.file("small", "1234"), 4), "1234");
        VERIFY_CONTAINS(readFile(bench.file("large", "12345"), 4).error().message, "larger than");
        VERIFY_CONTAINS(readFile(bench.path(""), 4).error().message, "folder");
        VERIFY_CONTAINS(readFile(bench.path("absent"), 4).error().message, "absent");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
