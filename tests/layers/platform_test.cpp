#include "support/fixture.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace sitewalk::test;

namespace {

// What in the source ties it to an operating system.
QStringList tiesToSystem(const QString& source)
{
    // Any header that ends in ".h" is the system's, unless it is that of a library named here.
    static const QRegularExpression tie(
        R"(#\s*include <(?!(?:unicode|quazip|brotli|curl|qt6keychain)/|(?:archive|archive_entry|gumbo|libpsl|pcre2|sqlite3|xxhash|zlib|zstd|zstd_errors)\.h>)[\w/]+\.h>)"
        R"(|#\s*include <(?:csignal|csetjmp|cerrno|QDBus\w*)>|#\s*include \x22platform/\w+/)"
        // These come in through standard headers.
        R"(|\b(?:clock_gettime|fileno|__assert_fail|Q_OS_\w+|__linux__|__GLIBC__|_WIN32|__APPLE__|set\w+Modifier)\b)");
    QStringList ties;
    for (const auto& match : tie.globalMatch(source))
        ties << match.captured();
    return ties;
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void tiesAreRecognised()
    {
        QCOMPARE(
            tiesToSystem(
                "#include <unistd.h>\n#include <zlib.h>\n#include <sys/ioctl.h>\n#include <QFile>\nfileno(stdout)\n#include \"platform/windows/child_job.h\""),
            (QStringList{"#include <unistd.h>", "#include <sys/ioctl.h>", "fileno", "#include \"platform/windows/"}));
    }

    void onlyThePlatformsSourcesUseTheSystem()
    {
        int checked = 0;
        for (const QString top : {"core", "ui", "app"}) {
            for (QDirIterator files(SITEWALK_SOURCE_DIR "/" + top, {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++checked) {
                const QFileInfo file = files.nextFileInfo();
                if (file.path().contains("/core/platform/") ||
                    (file.path().endsWith("/core/platform") && file.suffix() == "cpp"))
                    continue;
                const QStringList ties = tiesToSystem(contentOf(file.filePath()));
                QVERIFY2(ties.isEmpty(), qPrintable(file.filePath() + " has " + ties.join(", ")));
            }
        }
        QVERIFY(checked > 100);
    }
};

QTEST_GUILESS_MAIN(PlatformTest)
#include "platform_test.moc"
