#include "catalogue/catalogue.h"
#include "reference/markdown.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class ManualReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void eachPageIsCurrent_data()
    {
        QTest::addColumn<QString>("page");
        for (const char* page : {"checks", "columns", "commands", "settings"})
            QTest::newRow(page) << page;
    }

    void eachPageIsCurrent()
    {
        QFETCH(const QString, page);
        const Fixture::Ended printed = Fixture().cli({"reference", page, "--language", "en"});
        QCOMPARE(printed.status, 0);
        QVERIFY(printed.output.startsWith("# "));
        QVERIFY2(printed.output == contentOf(SITEWALK_SOURCE_DIR "/docs/" + page + ".md"), "Run: ./dev reference");
    }

    void anUnknownPageIsAnsweredWithTheKnownOnes()
    {
        const Fixture::Ended printed = Fixture().cli({"reference", "flags"});
        QCOMPARE(printed.status, 2);
        VERIFY_CONTAINS(printed.errors, "checks, columns, commands, settings");
    }

    void theCommandLinesPageSaysWhatARowOfEachReportIs()
    {
        const QString page = contentOf(SITEWALK_SOURCE_DIR "/docs/command-line.md");
        for (const Report* report : exportableReports())
            QVERIFY2(page.contains(QString("| [`%1`](columns.md#%1) |").arg(report->id)), report->id);
    }

    void theManPageNamesEveryCommand()
    {
        const QString page = contentOf(SITEWALK_SOURCE_DIR "/packaging/sitewalk-cli.1");
        const QStringList entries = page.section(".SH COMMANDS", 1).section(".SH", 0, 0).split('\n').filter(".B");
        const QStringList words = entries.join(' ').split(' ');
        const QStringList commands =
            QString(Fixture().cli({"--help"}).output).split('\n').filter(QRegularExpression("^  "));
        QVERIFY(commands.size() > 20);
        for (const QString& line : commands)
            QVERIFY2(words.contains(line.simplified().section(' ', 0, 0)), qPrintable(line));
    }

    void textsAreNotTakenForMarkdown()
    {
        QCOMPARE(markdown::prose("Put <link rel=\"x\"> on https://a.example/b_c, or use --no-x."),
                 "Put `<link rel=\"x\">` on `https://a.example/b_c`, or use `--no-x`.");
        QCOMPARE(markdown::prose("a < b, *.pdf, [x] &amp; y_z _w_"), R"(a \< b, \*.pdf, \[x\] \&amp; y_z \_w\_)");
        QCOMPARE(markdown::tableRow({"a|b", ""}), "| a\\|b |  |\n");
        QCOMPARE(markdown::anchorOf("Someone else's robots.txt (404)"), "someone-elses-robotstxt-404");
    }
};

QTEST_GUILESS_MAIN(ManualReferenceTest)
#include "manual_reference_test.moc"
