#include "support/fixture.h"
#include "widgets/code_editor.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QPushButton>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QMap<QString, Reply> rehearsedPages()
{
    return {{"/robots.txt", plain("User-agent: *\r\nDisallow: /admin\r\n")},
            {"/", page("Home", links({"/shop/", "/about"}))},
            {"/shop/", page("Shop", links({"/shop/mug"}))},
            {"/shop/mug", page("Mug")},
            {"/about", page("About")}};
}

QStringList changesIn(const WindowDriver& ui)
{
    QStringList rows = ui.column("rehearsal", "URL");
    for (qsizetype row = 0; row < rows.size(); ++row)
        rows[row] += ' ' + ui.column("rehearsal", "Change").at(row);
    return rows;
}

// Once it has read what the project keeps.
CodeEditor* plannedEditor(const WindowDriver& ui, const QString& part)
{
    ui.trigger("show-rehearse");
    auto* editor = ui.find<CodeEditor>("planned-" + part);
    if (!QTest::qWaitFor([editor] { return editor->isEnabled(); }))
        qFatal("The editor stays disabled");
    return editor;
}

} // namespace

class RehearsalViewTest : public QObject {
    Q_OBJECT

private slots:
    void resultsFollowTheTypingAndARowMarksItsRule()
    {
        const UserHome home;
        const Site site(rehearsedPages());
        Fixture fixture;
        fixture.crawl(site);
        const std::size_t hits = site.hits().size();
        WindowDriver ui;
        ui.open(fixture.project());
        CodeEditor* rules = plannedEditor(ui, "redirects");
        const QAbstractItemModelTester tester(ui.table("rehearsal")->model());
        rules->setPlainText("# The relaunch\n");
        rules->moveCursor(QTextCursor::End);
        QTest::keyClicks(rules, "Redirect 301 /about /shop/");
        QTRY_COMPARE(changesIn(ui), QStringList{"/about Redirected"});
        QTest::keyClicks(rules, " x");
        QTRY_COMPARE(ui.column("rehearsal-problems", "Problem"), QStringList{"Invalid rule"});
        QTRY_COMPARE(changesIn(ui), QStringList());
        QVERIFY(rules->marginNotes().contains(2));

        rules->setPlainText("Redirect 301 /about /shop/\nRedirect 301 /shop/ /about/");
        QTRY_COMPARE(changesIn(ui).size(), 3);
        QTRY_VERIFY(changesIn(ui).contains("/shop/mug Redirect loop"));
        ui.clickRow("rehearsal", static_cast<int>(changesIn(ui).indexOf("/shop/mug Redirect loop")));
        QTRY_COMPARE(rules->markedLine().value_or(0), 2);
        ui.table("rehearsal")->findChild<QAction*>("traceUrl")->trigger();
        QTRY_COMPARE(ui.column("rehearsal-trace", "URL").mid(0, 3),
                     (QStringList{"/shop/mug", "/about/mug", "/shop//mug"}));
        QCOMPARE(site.hits().size(), hits);
    }

    void rowsOfATableAreAddedAndTheProjectKeepsTheChange()
    {
        const UserHome home;
        const Site site(rehearsedPages());
        Fixture fixture;
        fixture.crawl(site);
        const QStringList expected{"/shop/ Broken", "/about Blocked", "/shop/mug Orphaned"};
        {
            WindowDriver ui;
            ui.open(fixture.project());
            ui.trigger("show-urls");
            QTRY_VERIFY(ui.column("urls", "URL").contains("/shop/"));
            ui.clickRow("urls", static_cast<int>(ui.column("urls", "URL").indexOf("/shop/")));
            ui.table("urls")->findChild<QAction*>("rehearseRemoving")->trigger();
            QTRY_COMPARE(changesIn(ui), (QStringList{"/shop/ Broken", "/shop/mug Orphaned"}));
            QVERIFY(ui.find<CodeEditor>("planned-remove")->isVisible());
            CodeEditor* robots = plannedEditor(ui, "robots");
            QCOMPARE(robots->exactText(), "User-agent: *\nDisallow: /admin\n");
            robots->appendPlainText("Disallow: /about");
            QTRY_COMPARE(changesIn(ui), expected);
            QTRY_VERIFY(ui.window().close());
        }
        WindowDriver ui;
        ui.open(fixture.project());
        plannedEditor(ui, "remove");
        QTRY_COMPARE(changesIn(ui), expected);

        Fixture other;
        other.crawl(site);
        QVERIFY(QFile::rename(other.project(), other.path("other.sitewalk")));
        ui.open(other.path("other.sitewalk"));
        QTRY_COMPARE(plannedEditor(ui, "remove")->exactText(), "");
        QTRY_COMPARE(changesIn(ui), QStringList());
    }

    void oneClickChecksTheLiveSite()
    {
        const UserHome home;
        Site site(rehearsedPages());
        Fixture fixture;
        fixture.crawl(site);
        WindowDriver ui;
        ui.open(fixture.project());
        plannedEditor(ui, "redirects");
        QVERIFY(!ui.find<QAction>("checkLiveSite")->isEnabled());
        ui.find<QPushButton>("openPlanned")->click();
        ui.chooseFile(fixture.file("map.csv", "Old;New\r\n/about;/shop/\r\n/shop/mug;/shop/\r\n"));
        QTRY_COMPARE(changesIn(ui).size(), 2);
        site.route("/about", redirect("/shop/"));
        ui.trigger("checkLiveSite");
        QTRY_COMPARE_WITH_TIMEOUT(ui.column("rehearsal-check", "Verdict"),
                                  (QStringList{"Still as before", "As rehearsed"}), 20'000);
        QCOMPARE(ui.column("rehearsal-check", "URL"), (QStringList{"/shop/mug", "/about"}));
        QVERIFY(ui.table("rehearsal-check")->isVisible());
        QVERIFY(ui.message().startsWith("The live site has been checked."));
        ui.trigger("show-urls");
        QTRY_VERIFY(ui.column("urls", "Depth").contains("2")); // A list has no depth.
    }
};

QTEST_MAIN(RehearsalViewTest)
#include "rehearsal_view_test.moc"
