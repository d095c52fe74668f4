#include "models/background.h"
#include "models/project_folder.h"
#include "project/crawl_table.h"
#include "screenshots/demo_shop.h"
#include "support/fake_system.h"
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
#include <QLabel>
#include <QLoggingCategory>
#include <QPlainTextEdit>
#include <QStatusBar>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

class Camera {
public:
    explicit Camera(QString folder) : m_folder(std::move(folder)) { QDir().mkpath(m_folder); }

    // Once nothing has moved for a while.
    void take(QWidget& widget, const QString& name) const
    {
        QImage picture;
        for (int still = 0, tries = 0; still < 3 && tries < 100; ++tries) {
            QTest::qWait(120);
            const QImage now = widget.grab().toImage();
            still = std::exchange(picture, now) == now ? still + 1 : 0;
        }
        if (!picture.save(m_folder + '/' + name + ".png"))
            qFatal("Cannot write to %s", qPrintable(m_folder));
    }

private:
    QString m_folder;
};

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

QString makeDemoProjects()
{
    using enum DemoShop::Edition;
    const Fixture files;
    DemoShop other("clayworks.example");
    auditShop(other, {Neglected, Neglected, Tidied});
    DemoShop shop("kilnlane.example");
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
    QTest::keyClicks(ui.find<QLineEdit>("recipients"), "ann@kilnlane.example");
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

void takeManual(WindowDriver& ui, const Camera& camera)
{
    QWidget& window = ui.window();
    camera.take(window, "overview");
    ui.trigger("show-fix-first");
    settle();
    ui.selectCauses({"/shipping-info/"});
    camera.take(window, "fix-first");
    showRow(ui, "pages", 5);
    camera.take(window, "titles");
    ui.trigger("show-engine-matrix");
    settle();
    ui.clickChip("engine-matrix", "disagree");
    showRow(ui, "engine-matrix", 0);
    ui.showTab("indexing");
    camera.take(window, "engines");
    ui.trigger("show-structured");
    showRow(ui, "structured-data-problems", 0);
    camera.take(window, "structured-data");
    showRow(ui, "speed", 0);
    camera.take(window, "speed");
    ui.trigger("show-robots");
    settle();
    ui.find<QWidget>("robots")->findChild<CodeEditor*>()->appendPlainText("Disallow: /shop/mugs");
    ui.showTab("robots-what-if");
    camera.take(window, "robots");
    takeRehearsal(ui, camera);
    ui.trigger("show-ai-assistants");
    camera.take(window, "ai-assistants");
    for (const QString view : {"migration", "logs", "map", "changes"}) {
        ui.trigger("show-" + view);
        camera.take(window, view);
    }
    takeSchedule(ui, camera);
    ui.trigger("sites");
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
                       {"language", "en, cs, pl or ru.", "CODE", "en"},
                       {"font", "A font family.", "NAME", "Inter"},
                       {"dark", "Dark colours."}});
    parser.process(application);
    QApplication::setFont(QFont(parser.value("font"), 10));
    const UserHome home(parser.value("language"));
    const FakeSystem system;
    Theme::instance().use(parser.isSet("dark") ? Theme::Colors::Dark : Theme::Colors::Light);
    const QString project = parser.isSet("project") ? parser.value("project") : makeDemoProjects();

    WindowDriver ui{QString()};
    ui.window().resize(1366, 768);
    QCursor::setPos(5000, 5000);                           // Or a button would look pointed at.
    ui.window().statusBar()->findChild<QLabel*>()->hide(); // It names a temporary folder.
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
