#include "models/background.h"
#include "models/project_folder.h"
#include "project/crawl_table.h"
#include "screenshots/camera.h"
#include "screenshots/demo_shop.h"
#include "support/fake_system.h"
#include "tables/report_set.h"
#include "ui/window_driver.h"
#include "widgets/code_editor.h"
#include "window/workspace.h"
#include "workflow/decisions.h"
#include "workflow/importing.h"
#include "workflow/measuring.h"
#include "workflow/project.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCommandLineParser>
#include <QDialog>
#include <QLoggingCategory>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStatusBar>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

void settle()
{
    QTest::qWait(700);
}

// And as slow as a real site's would be.
void makeLatestCrawlOlder(const QString& project, qint64 days)
{
    (void)(*openProject(project))->write([days](Database& database, const Progress&) {
        CrawlRecord crawl = loadCrawls(database)->back();
        crawl.startedAt = crawl.startedAt.addDays(-days);
        crawl.settings.rate = Settings().rate;
        saveCrawl(database, crawl);
        return Status();
    });
}

// Crawls the shop once for each edition, a week apart.
QString auditShop(DemoShop& shop, const std::vector<DemoShop::Edition>& editions)
{
    const QString path = automaticProjectPath(*Url::parse(shop.url("/").toStdString()), false);
    for (qint64 weeksAgo = std::ssize(editions); const DemoShop::Edition edition : editions) {
        shop.setEdition(edition);
        if (const CrawlEnd end = Fixture().run(shop.request(path)); end.kind != CrawlEnd::Kind::Finished)
            qFatal("%s", qPrintable(end.message));
        makeLatestCrawlOlder(path, 7 * --weeksAgo);
    }
    return path;
}

QString makeDemoProjects(DemoShop& shop)
{
    using enum DemoShop::Edition;
    const Fixture files;
    DemoShop other("clayworks.example");
    auditShop(other, {Neglected, Neglected, Tidied});
    const QString path = auditShop(shop, {Neglected, Tidied, Tidied, Relaunched});
    if (const auto measured = measurePages({shop.request(path), CrawlId{4}}, {}); !measured)
        qFatal("%s", qPrintable(measured.error().message));
    CrawlRequest migration = shop.request(path);
    migration.mode = MigrationSource{files.file("redirects.csv", shop.redirectMap())};
    files.run(migration);
    makeLatestCrawlOlder(path, 0);
    (void)(*openProject(path))->write(labelCrawl(CrawlId{4}, {"After relaunch"}));
    (void)importInto({.project = path, .paths = {files.file("access.log", shop.accessLog())}}, {});
    return path;
}

void showRow(const WindowDriver& ui, const QString& view, int row)
{
    ui.trigger("show-" + view);
    settle();
    ui.table(view)->selectRow(row);
}

void takeSchedule(WindowDriver& ui, const Camera& camera)
{
    ui.trigger("schedule");
    settle();
    ui.find<QComboBox>("keep")->setCurrentIndex(raw(KeepRule::Kind::Thinned));
    ui.find<QCheckBox>("desktop")->setChecked(true);
    QTest::keyClicks(ui.find<QLineEdit>("recipients"), "webmaster@kilnlane.example");
    ui.find<QLineEdit>("smtp")->setText("mail.kilnlane.example:587");
    camera.take(*ui.find<QDialog>(), "schedule");
    ui.find<QDialog>()->accept();
    settle();
}

void takeRehearsal(WindowDriver& ui, const Camera& camera)
{
    ui.trigger("show-rehearse");
    settle();
    ui.find<CodeEditor>("planned-redirects")
        ->setPlainText(
            "RewriteEngine On\nRewriteRule ^shop/bowls/ /shop/mugs/ [R=301,L]\n"
            "Redirect 301 /about /about/studio\nRedirect 301 /shop/bowls/sale /offers/\nRedirectMatch 301 ^/journal/firing-[1-4]/$ /\n");
    settle();
    ui.table("rehearsal")->selectRow(0);
    camera.take(ui.window(), "rehearsal");
}

// The relaunch is rehearsed on the crawl before it, and compared with the crawl after it.
void takeLiveCheck(WindowDriver& ui, const Camera& camera)
{
    ui.find<CodeEditor>("planned-redirects")->setPlainText("RedirectMatch 301 ^/item/(.*)$ /product/$1\n");
    settle();
    auto* useCrawlBefore = ui.find<QPushButton>("useCrawlBefore");
    revealTab(useCrawlBefore);
    useCrawlBefore->click();
    settle();
    camera.take(ui.window(), "live-check");
}

void takeFixFirst(WindowDriver& ui, const Camera& camera)
{
    ui.trigger("show-fix-first");
    settle();
    ui.selectCauses({"/shipping-info/"});
    camera.take(ui.window(), "fix-first");
    ui.selectCauses({"footer a"});
    camera.take(ui.window(), "accessibility");
    ui.clickChip("fixFirst", "new");
    settle();
    ui.selectCauses({"no longer indexable"});
    camera.take(ui.window(), "new-issues");
}

void takeTitles(WindowDriver& ui, const Camera& camera)
{
    showRow(ui, "pages", 5);
    camera.take(ui.window(), "titles");
    ui.clickChip("pages", "title-too-long");
    showRow(ui, "pages", 0);
    settle();
    ui.showTab(tabs::preview);
    settle();
    auto* title = ui.find<QLineEdit>("draftTitle");
    const QString product = title->text().section(',', 0, 0);
    title->selectAll();
    QTest::keyClicks(title, product + ", thrown by hand | Kiln Lane Pottery");
    camera.take(ui.window(), "title-draft");
    ui.find<QAbstractButton>("discardDraft")->click();
}

void takeIndexability(WindowDriver& ui, const Camera& camera)
{
    ui.trigger("show-engine-matrix");
    settle();
    ui.clickChip("engine-matrix", "disagree");
    settle();
    const QStringList paths = ui.column("engine-matrix", "URL");
    showRow(ui, "engine-matrix", static_cast<int>(paths.indexOf("/product/celadon-bowl/")));
    ui.showTab("indexing");
    camera.take(ui.window(), "engines");
    ui.trigger("show-explain");
    WindowDriver::type(ui.find<QLineEdit>("explainedUrl"), "/product/celadon-vase/");
    settle();
    camera.take(ui.window(), "explain");
}

void takeMigration(WindowDriver& ui, const Camera& camera)
{
    ui.trigger("show-migration");
    settle();
    for (const char* heading : {"Should lead to", "Leads to"})
        ui.table("migration")->setColumnWidth(ui.columnOf("migration", heading), 220);
    camera.take(ui.window(), "migration");
}

void takeClientReport(WindowDriver& ui, const Camera& camera)
{
    const Fixture files;
    ui.trigger("exportClientReport");
    settle();
    ui.find<QLineEdit>("reportAuthor")->setText("Example Agency");
    ui.find<QPlainTextEdit>("reportNote")
        ->setPlainText(
            "The relaunch lost twelve product pages and broke a link in the footer. Please fix those first.");
    camera.take(*ui.find<QDialog>(), "report-dialog");
    ui.find<QDialog>()->accept();
    ui.chooseFile(files.path("audit.pdf"));
    if (!QTest::qWaitFor([&] { return ui.message().startsWith("Exported"); }, 30'000))
        qFatal("No report was written: %s", qPrintable(ui.message()));
    ui.find<MessageBar>("messages")->hide();
    camera.takeFirstPage(files.path("audit.pdf"), "client-report");
}

void takeManual(WindowDriver& ui, const Camera& camera)
{
    QWidget& window = ui.window();
    camera.take(window, "overview");
    takeFixFirst(ui, camera);
    takeTitles(ui, camera);
    takeIndexability(ui, camera);
    ui.trigger("show-structured");
    showRow(ui, "structured-data-problems", 0);
    camera.take(window, "structured-data");
    showRow(ui, "speed", 0);
    camera.take(window, "speed");
    for (const QString view : {"ai-assistants", "ai-wish", "logs", "wasted-visits", "map", "changes"}) {
        ui.trigger("show-" + view);
        camera.take(window, view);
    }
    ui.trigger("show-robots");
    settle();
    auto* robots = ui.find<QWidget>("robots")->findChild<CodeEditor*>();
    robots->moveCursor(QTextCursor::End);
    robots->insertPlainText("Disallow: /shop/mugs/");
    ui.showTab("robots-what-if");
    camera.take(window, "robots");
    takeMigration(ui, camera);
    takeClientReport(ui, camera);
    takeRehearsal(ui, camera);
    takeLiveCheck(ui, camera);
    takeSchedule(ui, camera);
    ui.trigger("sites");
    window.resize(window.width(), 520);
    camera.take(window, "sites");
}

void takeEveryView(WindowDriver& ui, const Camera& camera)
{
    const Workspace& workspace = *ui.find<Workspace>();
    for (int number = 0; QAction* show : workspace.viewActions() + workspace.tabActions()) {
        show->trigger();
        camera.take(ui.window(), QString::number(100 + number++) + '-' + show->objectName().section('-', 1));
    }
    for (const QString command : {"settings", "palette", "list", "checkMigration", "signIn", "exportClientReport",
                                  "schedule", "assistant", "measure"}) {
        ui.trigger(command);
        settle();
        camera.take(*ui.find<QDialog>(), "dialog-" + command);
        delete ui.find<QDialog>();
    }
    ui.trigger("sites");
    camera.take(ui.window(), "sites");
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false"); // That platform complains of every window.
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"output", "Where to write the pictures.", "FOLDER", SITEWALK_SOURCE_DIR "/docs/images"},
                       {"all", "Every view and dialog, in place of those of the manual."},
                       {"project", "With --all: this project, in place of the made-up shop.", "FILE"},
                       {"language", "With --all: en, cs, pl or ru.", "CODE", "en"},
                       {"font", "A font family.", "NAME", "Inter"},
                       {"dark", "Dark colours."}});
    parser.process(application);
    QFont font(parser.value("font"), 10);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // Coloured fringes would show once a picture is scaled.
    QApplication::setFont(font);
    const UserHome home(parser.isSet("all") ? parser.value("language") : "en");
    const FakeSystem system;
    Theme::instance().use(parser.isSet("dark") ? Theme::Colors::Dark : Theme::Colors::Light);
    DemoShop shop("kilnlane.example");
    const QString project = parser.isSet("project") ? parser.value("project") : makeDemoProjects(shop);

    WindowDriver ui{QString()};
    ui.window().resize(1366, parser.isSet("all") ? 768 : 850); // A laptop's screen, or the whole sidebar.
    QCursor::setPos(5000, 5000);                               // Or a button would look pointed at.
    ui.window().statusBar()->hide();                           // It names a temporary folder.
    ui.window().openOrCrawl(project);
    settle();
    if (const MessageBar* messages = ui.find<MessageBar>("messages"); messages->isVisible()) {
        ui.trigger("analyse");
        QTest::qWait(3000);
        ui.find<MessageBar>("messages")->hide();
    }
    const Camera camera(parser.value("output"));
    if (parser.isSet("all"))
        takeEveryView(ui, camera);
    else
        takeManual(ui, camera);
    return 0;
}
