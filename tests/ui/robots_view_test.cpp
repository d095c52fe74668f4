#include "support/bench.h"
#include "ui/window_driver.h"
#include "widgets/code_editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QPushButton>
#include <QStringEncoder>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class RobotsViewTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsFollowEachKeyWithoutACrawl()
    {
        const UserHome home;
        const WindowDriver ui;
        ui.trigger("show-robots");
        const QAbstractItemModelTester tester(ui.table("robots")->model());
        auto* editor = ui.find<CodeEditor>();
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText("/about\n\nhttps://h.test/admin\nhttp://[");
        editor->setPlainText("User-agent: Googlebot\nDisallow: /about\nUser-agent: *\n");
        editor->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor, "Disallow: /a");
        QTRY_COMPARE(ui.column("robots", "Allowed"), (QStringList{"No", "No", ""}));
        QTest::keyClick(editor, 'd');
        QTRY_COMPARE(ui.column("robots", "Allowed"), (QStringList{"Yes", "No", ""}));
        QVERIFY(!editor->markedLine());
        ui.clickRow("robots", 1);
        QCOMPARE(editor->markedLine().value_or(0), 4);
        ui.find<QWidget>("robots")->findChild<QComboBox*>()->setCurrentText("Googlebot");
        QTRY_COMPARE(ui.column("robots", "Line"), (QStringList{"2", "", ""}));
    }

    void aFileIsFetchedOpenedAndSaved()
    {
        const UserHome home;
        const Bench bench;
        const Site site(
            {{"/robots.txt", redirect("/real.txt")}, {"/real.txt", plain("User-agent: *\r\nDisallow: /x")}});
        const WindowDriver ui;
        ui.trigger("show-robots");
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText("/x");
        WindowDriver::type(ui.find<QLineEdit>("robotsSite"), site.url("/any/page"));
        QTRY_COMPARE(ui.column("robots", "Deciding rule"), QStringList{"Disallow: /x"});

        // Crawlers find no rule in UTF-16, however well it reads in an editor.
        ui.find<QPushButton>("openRobots")->click();
        ui.chooseFile(bench.file("wide.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                                 QString("User-agent: *\nDisallow: /"))));
        QTRY_COMPARE(ui.column("robots", "Allowed"), QStringList{"Yes"});
        VERIFY_CONTAINS(ui.find<QWidget>("robots")->findChild<MessageBar*>()->text(), "UTF-16");
        ui.find<QPushButton>("saveRobots")->click();
        ui.chooseFile(bench.path("robots.txt"));
        QTRY_COMPARE(contentOf(bench.path("robots.txt")), "User-agent: *\nDisallow: /");
    }

    void aBlockedUrlOpensOnItsLine()
    {
        const UserHome home;
        Bench bench;
        bench.crawl(
            Site({{"/robots.txt", plain("User-agent: *\n\nDisallow: /a")}, {"/", page("Home", links({"/a"}))}}));
        WindowDriver ui;
        ui.window().openOrCrawl(bench.project());
        ui.trigger("show-blocked");
        QTRY_COMPARE(ui.column("blocked", "Line"), QStringList{"3"});
        ui.clickRow("blocked", 0);
        ui.table("blocked")->findChild<QAction*>("testRobots")->trigger();
        QTRY_COMPARE(ui.find<CodeEditor>()->markedLine().value_or(0), 3);
        QVERIFY(ui.find<CodeEditor>()->isVisible());
    }

    void anotherSitesFileIsNeverPassedOffAsThisOnes()
    {
        const UserHome home;
        const Site other({{"/robots.txt", plain("User-agent: *\nDisallow: /other")}}, "127.0.0.2");
        Bench bench;
        bench.crawl(Site({{"/robots.txt", plain("User-agent: *\nDisallow: /own")}, {"/", page("Home")}}));
        WindowDriver ui;
        ui.trigger("show-robots");
        WindowDriver::type(ui.find<QLineEdit>("robotsSite"), other.origin());
        QTRY_VERIFY(ui.find<CodeEditor>()->toPlainText().contains("/other"));
        ui.window().openOrCrawl(bench.project());
        QTRY_VERIFY(ui.find<CodeEditor>()->toPlainText().contains("/own"));
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText(other.url("/other"));
        QTRY_VERIFY(ui.find<MessageBar>("otherOrigin")->text().contains("obeys another file"));
        ui.find<MessageBar>("otherOrigin")->findChild<QPushButton*>()->click();
        QTRY_COMPARE(ui.column("robots", "Allowed"), QStringList{"No"});
    }
};

QTEST_MAIN(RobotsViewTest)
#include "robots_view_test.moc"
