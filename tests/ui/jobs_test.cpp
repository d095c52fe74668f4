#include "dialogs/report_dialog.h"
#include "support/site.h"
#include "ui/window_driver.h"
#include "widgets/code_editor.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

using namespace sitewalk;
using namespace sitewalk::test;

class JobsTest : public QObject {
    Q_OBJECT
private slots:
    void aFirstAudit()
    {
        const UserHome home;
        Site site({{"/", page("Home", links({"/a"}) + "<footer><a href=/terms>Terms</a></footer>")},
                   {"/a", page("A", "<img src=/a.png alt=''><footer><a href=/terms>Terms</a></footer>")}});
        WindowDriver ui{QString()};
        WindowDriver::type(ui.find<QLineEdit>("firstAddress"), site.url("/"));
        QTRY_VERIFY(ui.message().startsWith("The crawl has ended"));
        QTRY_COMPARE(ui.lines("firstCauses").mid(0, 2),
                     (QStringList{"Broken link, /terms, 2 pages", "Broken image, /a.png, 1 page"}));
        const auto health = [&] { return ui.find<QWidget>("health")->accessibleName().section(' ', 2, 2).toInt(); };
        QTRY_VERIFY(health() > 0);
        const int healthBefore = health();

        ui.clickLine("firstCauses", "/terms");
        VERIFY_CONTAINS(ui.find<QLabel>("explanation")->text(), "2 pages link to <b>/terms</b>,");
        QTRY_VERIFY(ui.find<QLabel>("markup")->text().contains("'>&lt;a href=/terms&gt;Terms&lt;/a&gt;</span>"));
        QTRY_COMPARE(ui.column("cause-findings", "URL"), (QStringList{"/a", "/"}));
        ui.find<QAbstractButton>("showSource")->click();
        QTRY_COMPARE(ui.find<QPlainTextEdit>("source")->extraSelections().value(0).cursor.selectedText(),
                     "<a href=/terms>");

        site.route("/terms", page("Terms"));
        ui.trigger("recheck");
        QTRY_COMPARE(ui.message(), "Rechecked: 2 fixed, none remains.");
        QTRY_COMPARE(ui.causes().value(0), "Broken link, Fixed, /terms, 2 pages");
        QCOMPARE(ui.find<QLabel>("causeTitle")->text(), "Broken link");

        ui.selectCauses({"/a.png"});
        ui.trigger("ignoreCause");
        QTRY_VERIFY(ui.window().findChild<QDialog*>());
        WindowDriver::type(ui.find<QDialog>()->findChild<QLineEdit*>(), "It comes tomorrow");
        QTRY_VERIFY(!ui.causes().join(' ').contains("Broken image"));
        ui.trigger("show-overview");
        QTRY_VERIFY(health() > healthBefore);
    }

    void whyIsThisPageNotIndexed()
    {
        const UserHome home;
        Fixture fixture;
        const Site site({{"/", page("Home", links({"/a"}))},
                         {"/a", page("A", {}, "<meta name=yandex content=noindex>")},
                         {"/unlinked", page("Hidden", {}, "<meta name=robots content=noindex>")}});
        fixture.crawl(site);
        WindowDriver ui;
        ui.open(fixture.project());
        ui.typeAddress(site.url("/unlinked"));
        QTRY_VERIFY(ui.find<QLabel>("explanationText")->text().contains("noindex"));
        QCOMPARE(site.hitsOn("/a").size(), 1U);
        QCOMPARE(ui.find<QLineEdit>("address")->text(), site.url("/"));

        ui.trigger("show-engine-matrix");
        ui.showTab("engine-matrix");
        ui.clickChip("engine-matrix", "disagree");
        QTRY_COMPARE(ui.column("engine-matrix", "URL"), QStringList{"/a"});
        ui.clickRow("engine-matrix", 0);
        ui.showTab("indexing");
        QTRY_COMPARE(ui.column("indexing", "Verdict"), (QStringList{"Indexable", "Indexable", "Noindex", "Indexable"}));
    }

    void tryingARobotsTxtChange()
    {
        const UserHome home;
        Fixture fixture;
        const Site site({{"/robots.txt", plain("User-agent: *\nDisallow: /admin")},
                         {"/", page("Home", links({"/shop"}))},
                         {"/shop", page("Shop", links({"/mug"}))},
                         {"/mug", page("Mug")}});
        fixture.crawl(site);
        WindowDriver ui("robots");
        ui.open(fixture.project());
        auto* editor = ui.find<QWidget>("robots")->findChild<CodeEditor*>();
        QTRY_VERIFY(editor->toPlainText().contains("/admin"));
        editor->appendPlainText("Disallow: /shop");
        QTRY_COMPARE(ui.column("robots-what-if", "URL"), (QStringList{"/shop", "/mug"}));
        QCOMPARE(ui.column("robots-what-if", "Change"), (QStringList{"Newly blocked", "Cut off"}));
        ui.find<QAbstractButton>("saveRobots")->click();
        ui.chooseFile(fixture.path("robots.txt"));
        QTRY_VERIFY(contentOf(fixture.path("robots.txt")).endsWith("Disallow: /shop"));
    }

    void checkingAMigration()
    {
        const UserHome home;
        Fixture fixture;
        Site site({{"/", page("Home", links({"/a", "/b", "/gone"}))},
                   {"/a", page("A")},
                   {"/b", page("B")},
                   {"/new", page("A")}});
        fixture.crawl(site);
        site.route("/a", redirect("/new"));
        site.route("/b", plain("", 404));
        WindowDriver ui;
        ui.open(fixture.project());
        ui.trigger("checkMigration");
        WindowDriver::type(ui.find<QLineEdit>("redirectMap"), fixture.file("map.csv", "/a,/new"));
        QTRY_VERIFY(ui.message().startsWith("The migration has been checked"));
        QTRY_COMPARE(ui.column("migration", "Verdict"), QStringList{"OK"});
        ui.clickRow("migration", 0);
        QTRY_VERIFY(ui.window().findChild<QWidget*>("summaryVerdicts"));
        VERIFY_CONTAINS(ui.find<QWidget>("summaryVerdicts")->accessibleName(), "301"); // The audit saw 200 there.
        ui.trigger("show-migration-gaps");
        QTRY_COMPARE(ui.column("migration-gaps", "Old URL"), QStringList{"/b"});
        ui.trigger("exportMap");
        ui.chooseFile(fixture.path("rules.conf"));
        QTRY_VERIFY(contentOf(fixture.path("rules.conf")).contains("/new"));

        // The audit stays, and can still be rechecked.
        ui.trigger("show-overview");
        QTRY_VERIFY(ui.find<QAbstractButton>("overviewMigration")
                        ->text()
                        .endsWith("Faults: 0. Lost pages that the map forgets: 1."));
        QCOMPARE(ui.find<QComboBox>("currentCrawl")->currentData(), 1U);
        ui.clickLine("firstCauses", "/gone");
        ui.trigger("recheck");
        QTRY_COMPARE(ui.message(), "Rechecked: 0 fixed, 1 remains.");
        QCOMPARE(cells(fixture.report("summary"), "crawl pages partial"), QStringList{"3 3 false"});
        QCOMPARE(ui.find<QComboBox>("currentCrawl")->count(), 3); // The audit, a separator and a command.
    }

    void readingLastMonthsLogs()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}}));
        WindowDriver ui;
        ui.open(fixture.project());
        ui.trigger("importLogs");
        const QString line = R"(192.0.2.1 - - [01/Dec/2026:12:00:00 +0000] "GET %1 HTTP/1.1" %2 5 "-" "Googlebot/2.1")";
        ui.chooseFile(fixture.file("access.log", (line.arg("/", "200") + '\n' + line.arg("/old", "404")).toUtf8()));
        QTRY_COMPARE(ui.column("bots", "Bot"), QStringList{"googlebot"});
        ui.trigger("show-unvisited");
        QTRY_COMPARE(ui.column("unvisited", "URL"), QStringList{"/a"});
        ui.trigger("show-wasted-visits");
        QTRY_COMPARE(ui.column("wasted-visits", "URL"), QStringList{"/old"});
    }

    void sendingAReport()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/gone"}))}}));
        WindowDriver ui;
        ui.open(fixture.project());
        ui.trigger("exportClientReport");
        QTRY_VERIFY(ui.window().findChild<ReportDialog*>());
        ui.find<ReportDialog>()->accept();
        QTRY_VERIFY(ui.window().findChild<QFileDialog*>());
        ui.chooseFile(fixture.path("example.com-audit"));
        QTRY_VERIFY(contentOf(fixture.path("example.com-audit.pdf")).startsWith("%PDF"));
        ui.trigger("exportTickets");
        ui.chooseFile(fixture.path("tickets.md"));
        QTRY_VERIFY(contentOf(fixture.path("tickets.md")).contains("/gone"));
    }
};

QTEST_MAIN(JobsTest)
#include "jobs_test.moc"
