#include "support/fixture.h"
#include "widgets/code_editor.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStringEncoder>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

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
        const QAbstractItemModelTester tester(ui.table("robots-verdicts")->model());
        auto* editor = ui.find<QWidget>("robots")->findChild<CodeEditor*>();
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText("/about\n\nhttps://h.test/admin\nhttp://[");
        editor->setPlainText("User-agent: Googlebot\nDisallow: /about\nUser-agent: *\n");
        editor->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor, "Disallow: /a");
        QTRY_COMPARE(ui.column("robots-verdicts", "Allowed"), (QStringList{"No", "No", ""}));
        QTest::keyClick(editor, 'd');
        // With no bot chosen, one search engine's block is a block.
        QTRY_COMPARE(ui.column("robots-verdicts", "Line"), (QStringList{"2", "4", ""}));
        ui.find<QComboBox>("robotsBot")->setCurrentText("bingbot");
        QTRY_COMPARE(ui.column("robots-verdicts", "Allowed"), (QStringList{"Yes", "No", ""}));
        QVERIFY(!editor->markedLine());
        ui.clickRow("robots-verdicts", 1);
        QCOMPARE(editor->markedLine().value_or(0), 4);
        ui.find<QComboBox>("robotsBot")->setCurrentText("Googlebot");
        QTRY_COMPARE(ui.column("robots-verdicts", "Line"), (QStringList{"2", "", ""}));
    }

    void aFileIsFetchedOpenedAndSaved()
    {
        const UserHome home;
        const Fixture fixture;
        const Site site(
            {{"/robots.txt", redirect("/real.txt")}, {"/real.txt", plain("User-agent: *\r\nDisallow: /x")}});
        const WindowDriver ui;
        ui.trigger("show-robots");
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText("/x");
        WindowDriver::type(ui.find<QLineEdit>("robotsSite"), site.url("/any/page"));
        QTRY_COMPARE(ui.column("robots-verdicts", "Deciding rule"), QStringList{"Disallow: /x"});

        // Crawlers find no rule in UTF-16, however well it reads in an editor.
        ui.find<QPushButton>("openRobots")->click();
        ui.chooseFile(fixture.file("wide.txt", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                                   QString("User-agent: *\nDisallow: /"))));
        QTRY_COMPARE(ui.column("robots-verdicts", "Allowed"), QStringList{"Yes"});
        QTRY_VERIFY(ui.find<QWidget>("robots")->findChild<MessageBar*>()->text().contains("UTF-16"));
        ui.find<QPushButton>("saveRobots")->click();
        ui.chooseFile(fixture.path("robots.txt"));
        QTRY_COMPARE(contentOf(fixture.path("robots.txt")), "User-agent: *\nDisallow: /");
    }

    void aBlockedUrlOpensOnItsLine()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(
            Site({{"/robots.txt", plain("User-agent: *\n\nDisallow: /a")}, {"/", page("Home", links({"/a"}))}}));
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-blocked");
        QTRY_COMPARE(ui.column("blocked", "Line"), QStringList{"3"});
        ui.clickRow("blocked", 0);
        ui.table("blocked")->findChild<QAction*>("testRobots")->trigger();
        QTRY_COMPARE(ui.find<QWidget>("robots")->findChild<CodeEditor*>()->markedLine().value_or(0), 3);
        QVERIFY(ui.find<QWidget>("robots")->findChild<CodeEditor*>()->isVisible());
    }

    void anotherSitesFileIsNeverPassedOffAsThisOnes()
    {
        const UserHome home;
        const Site other({{"/robots.txt", plain("User-agent: *\nDisallow: /other")}}, "127.0.0.2");
        Fixture fixture;
        fixture.crawl(Site({{"/robots.txt", plain("User-agent: *\nDisallow: /own")}, {"/", page("Home")}}));
        WindowDriver ui;
        ui.trigger("show-robots");
        WindowDriver::type(ui.find<QLineEdit>("robotsSite"), other.origin());
        QTRY_VERIFY(ui.find<QWidget>("robots")->findChild<CodeEditor*>()->toPlainText().contains("/other"));
        ui.window().openOrCrawl(fixture.project());
        QTRY_VERIFY(ui.find<QWidget>("robots")->findChild<CodeEditor*>()->toPlainText().contains("/own"));
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText(other.url("/other"));
        QTRY_VERIFY(ui.find<MessageBar>("otherOrigin")->text().contains("obeys another file"));
        ui.find<MessageBar>("otherOrigin")->findChild<QPushButton*>()->click();
        QTRY_COMPARE(ui.column("robots-verdicts", "Allowed"), QStringList{"No"});
    }

    void typingUpdatesTheMatrixTheMarginAndTheWhatIf()
    {
        const UserHome home;
        Fixture fixture;
        const Site site({{"/robots.txt", plain("User-agent: *\nDisallow: /old\n")},
                         {"/", page("Home", links({"/tags", "/old"}))},
                         {"/tags", page("Tags", links({"/only"}))},
                         {"/only", page("Only")}});
        fixture.crawl(site);
        const std::size_t requests = site.hits().size();
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-robots");
        auto* editor = ui.find<QWidget>("robots")->findChild<CodeEditor*>();
        QTRY_VERIFY(editor->toPlainText().contains("/old"));

        editor->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor, "Disallow: /tag");
        QTRY_COMPARE(ui.column("robots-what-if", "URL"), (QStringList{"/tags", "/only"}));
        QCOMPARE(ui.column("robots-what-if", "Change"), (QStringList{"Newly blocked", "Cut off"}));
        QTest::keyClick(editor, 'z');
        QTRY_COMPARE(ui.column("robots-what-if", "URL"), QStringList());
        QTRY_COMPARE(ui.column("robots-problems", "Problem"), QStringList{"Matches no URL"});
        VERIFY_CONTAINS(editor->marginNotes().at(3).text, "matches no URL");

        auto* tabs = ui.find<QTabWidget>("robotsResults");
        tabs->setCurrentWidget(ui.find<QWidget>("robots-matrix"));
        ui.find<QPlainTextEdit>("robotsAddresses")->setPlainText("/page");
        QTRY_COMPARE(ui.column("robots-matrix", "GPTBot"), QStringList{"Allowed"});
        QTreeWidget* bots = ui.find<QWidget>("blocking")->findChild<QTreeWidget*>();
        bots->findItems("GPTBot", Qt::MatchRecursive).at(0)->setCheckState(0, Qt::Checked);
        ui.find<QPushButton>("addRules")->click();
        QTRY_COMPARE(ui.column("robots-matrix", "GPTBot"), QStringList{"Blocked"});
        QCOMPARE(ui.column("robots-matrix", "Googlebot"), QStringList{"Allowed"});
        DataTable* matrix = ui.table("robots-matrix");
        matrix->setCurrentIndex(matrix->model()->index(0, ui.columnOf("robots-matrix", "GPTBot")));
        QTRY_COMPARE(editor->markedLine().value_or(0), 2);
        QCOMPARE(site.hits().size(), requests);
    }

    void theEnginesViewShowsWhereTheyDisagreeAndWhy()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(
            Site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", {}, "<meta name=yandex content=noindex>")}}));
        WindowDriver ui;
        ui.window().openOrCrawl(fixture.project());
        ui.trigger("show-engine-matrix");
        QTRY_COMPARE(ui.column("engine-matrix", "Yandex"), (QStringList{"Indexable", "Noindex"}));
        ui.find<QWidget>("engine-matrix")->findChild<QAbstractButton*>("chip-disagree")->click();
        QTRY_COMPARE(ui.column("engine-matrix", "URL"), QStringList{"/a"});
        ui.clickRow("engine-matrix", 0);
        ui.showTab("indexing");
        QTRY_COMPARE(ui.column("indexing", "Verdict"), (QStringList{"Indexable", "Indexable", "Noindex", "Indexable"}));
        QCOMPARE(ui.column("indexing", "Why").at(2), "It says <meta name=\"yandex\" content=\"noindex\">");
    }
};

QTEST_MAIN(RobotsViewTest)
#include "robots_view_test.moc"
