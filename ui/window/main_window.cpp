#include "window/main_window.h"

#include "bots/bot.h"
#include "dialogs/migration_dialog.h"
#include "platform/freed_memory.h"
#include "project/upgrade.h"
#include "widgets/look.h"
#include "window/commands.h"
#include "window/crawl_bar.h"
#include "window/crawl_status_bar.h"
#include "window/export_menu.h"
#include "window/importer.h"
#include "window/main_menu.h"
#include "window/settings_button.h"
#include "window/start_page.h"
#include "window/workspace.h"
#include "workflow/project.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace sitewalk {
namespace {

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

// A bar of its own, because whatever opened the project goes on to post its messages.
MessageBar* makeUpgradeNotice()
{
    auto* notice = new MessageBar;
    notice->setObjectName("upgradeNotice");
    setUpgradeListener([notice](const QString& text) {
        QMetaObject::invokeMethod(
            notice, [notice, text] { notice->showMessage({Tone::Accent, text}); }, Qt::QueuedConnection);
    });
    return notice;
}

QPushButton* running(QPushButton* button, QAction* action)
{
    const auto mirror = [button, action] { button->setEnabled(action->isEnabled()); };
    mirror();
    QObject::connect(action, &QAction::changed, button, mirror);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    if (!action->shortcut().isEmpty())
        button->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    return button;
}

QPushButton* mainMenuButton(QMenu& menu)
{
    QPushButton* button = iconOnlyButton("list", Tr::tr("Menu"));
    button->setToolTip(button->toolTip() + " (F10)");
    button->setMenu(&menu);
    button->setShortcut(Qt::Key_F10);
    return button;
}

} // namespace

MainWindow::MainWindow()
    : m_control(m_document, this),
      m_checkMigration(
          newCommand(this, "checkMigration", Tr::tr("Check a &migration…"), [this] { askForMigration({}); })),
      m_retry(needingIdleProject(
          newCommand(this, "retry", Tr::tr("&Retry failed URLs"), [this] { m_control.retryFailed(); }), m_document,
          m_control)),
      m_importer(new Importer(m_document, m_control, this)),
      m_startBar(new TopBar),
      m_crawlBar(new CrawlBar(m_document, m_control, m_router)),
      m_startPage(new StartPage(m_document, m_control, m_router, m_sites, m_schedules)),
      m_workspace(new Workspace(m_document, m_control,
                                {m_checkMigration, m_retry, [this] { m_importer->ask(ImportKind::Logs); },
                                 std::bind_front(&MeasureCommands::offerIn, &m_measuring)}))
{
    growLargeBlocksInPlace();
    m_retry->setToolTip(Tr::tr("Fetch again what failed, returned 5xx or is unverified"));
    auto* exportMenu = new ExportMenu(m_document, this);
    auto* menu =
        new MainMenu(m_document, m_control,
                     {m_sites, m_schedules, *m_crawlBar, *m_workspace, *m_importer, *exportMenu, m_checkMigration,
                      m_retry, m_measuring.action(),
                      [this] { return m_startPage->isHidden() ? m_crawlBar->address() : m_startPage->address(); }},
                     this);
    fillBars(*menu, *exportMenu);
    layOut();
    followDocument();
    connect(exportMenu, &ExportMenu::viewWanted, this, [this] { m_workspace->currentView().exportRows(); });
    connect(m_workspace, &Workspace::reportWanted, exportMenu, &ExportMenu::exportClientReport);
    connect(menu, &MainMenu::sitesWanted, this, [this] {
        if (m_control.state() == CrawlControl::State::Idle) // A halted crawl's message still holds.
            m_document.messages().clear();
        showStartPage(true);
    });
    connect(menu, &MainMenu::addressWanted, this, [this] {
        if (m_startPage->isHidden())
            m_crawlBar->focusAddress();
        else
            m_startPage->focusAddress();
    });
    connect(m_importer, &Importer::mapDropped, this, &MainWindow::askForMigration);
    connect(m_importer, &Importer::imported, this, [this](ImportKind kind) {
        emit m_document.navigation().viewWanted(kind == ImportKind::Logs            ? "logs"
                                                : kind == ImportKind::ScreamingFrog ? "changes"
                                                                                    : "fix-first");
    });
    setAcceptDrops(true);
    m_document.close(); // Brings every part to its state without a project.
    m_sites.refresh();
    if (const Status bots = userBotsStatus(); !bots)
        m_document.messages().post({Tone::Bad, bots.error().message});
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(10, 36))); // Its frame needs room too.
}

MainWindow::~MainWindow()
{
    setUpgradeListener({});
    m_document.tasks().cancelAll(); // A crawl's last commit would wait behind an import.
    // They refer to the members, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::openOrCrawl(const QString& argument)
{
    if (argument.endsWith(projectExtension, Qt::CaseInsensitive) || QFileInfo(argument).isFile())
        m_document.open(argument);
    else
        m_router.submit(argument);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_measuring.stop();
    if (!m_quitGuard.mayClose()) {
        event->ignore();
        return;
    }
    QSettings().setValue("window/geometry", saveGeometry());
    m_workspace->saveSizes();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move the file manager would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = droppedFiles(*event);
    if (paths.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    if (paths.front().endsWith(projectExtension, Qt::CaseInsensitive))
        m_document.open(paths.front());
    else
        m_importer->takeDropped(paths);
}

// Qt lets Enter press a button only in a dialog.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_workspace->backAction()->trigger();
    else
        QMainWindow::mousePressEvent(event);
}

void MainWindow::layOut()
{
    auto* messages = new MessageBar;
    messages->setObjectName("messages");
    messages->letGoodNewsFade();
    connect(&m_document.messages(), &Messages::posted, messages, &MessageBar::showMessage);
    auto* measuring = new MessageBar; // No other message may take the place of its Cancel.
    measuring->setObjectName("measuring");
    measuring->forbidDismissing();
    connect(&m_measuring, &MeasureCommands::progressed, measuring, &MessageBar::showMessage);
    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    // Messages stand below the workspace, so that they move nothing from under the mouse.
    for (QWidget* part :
         QWidgetList{m_startBar, m_crawlBar, m_workspace, makeUpgradeNotice(), messages, measuring, m_startPage})
        column->addWidget(part, part == m_workspace || part == m_startPage ? 1 : 0);
    setCentralWidget(central);
    setStatusBar(new CrawlStatusBar(m_document, m_control));
}

void MainWindow::fillBars(MainMenu& menu, QMenu& exportMenu)
{
    const QList<QAction*> furtherSettings{menu.command("signIn"), menu.command("settings")};
    QPushButton* robots = iconButton("robot", Tr::tr("Test a robots.txt"));
    connect(robots, &QPushButton::clicked, this, [this] { emit m_document.navigation().viewWanted("robots-tester"); });
    QLabel* name = headingLabel("Sitewalk");
    name->setIndent(6);
    m_startBar->row().addWidget(name, 1);
    for (QWidget* button :
         QWidgetList{new SettingsButton(m_control, furtherSettings), robots,
                     running(iconButton("list-ul", Tr::tr("Crawl a list")), menu.command("list")),
                     running(iconButton("folder2-open", Tr::tr("Open")), menu.command("open")), mainMenuButton(menu)})
        m_startBar->row().addWidget(button);

    QPushButton* exportButton = iconButton("download", Tr::tr("Export"));
    exportButton->setMenu(&exportMenu);
    m_crawlBar->layOut({running(iconButton("grid", Tr::tr("Sites"), ButtonLook::Quiet), menu.command("sites")),
                        running(iconOnlyButton("arrow-left", Tr::tr("Back")), m_workspace->backAction())},
                       new SettingsButton(m_control, QList{menu.command("scheduleMenu")} + furtherSettings),
                       {exportButton, running(iconOnlyButton("search", Tr::tr("Find")), menu.command("palette")),
                        mainMenuButton(menu)});
}

void MainWindow::followDocument()
{
    connect(m_workspace, &Workspace::viewAskedFor, this, [this] { showStartPage(false); });
    connect(&m_document, &Document::crawlsChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::opened, this, [this] {
        // A site that is chosen from the list opens on its overview. One that is typed keeps the view.
        if (!m_startPage->isHidden())
            m_workspace->showOverview();
        showStartPage(false);
    });
    connect(&m_document, &Document::shownCrawlChanged, this, [this] {
        if (!m_document.reader())
            showStartPage(true);
    });
}

void MainWindow::showStartPage(bool isWanted)
{
    const bool wasShown = !m_startPage->isHidden();
    // The parts that go come first, or the window would grow to hold both.
    for (const bool shows : {false, true}) {
        for (QWidget* part :
             shows == isWanted ? QWidgetList{m_startBar, m_startPage} : QWidgetList{m_crawlBar, m_workspace})
            part->setVisible(shows);
    }
    if (isWanted) {
        m_control.leaveOpenSite();
        m_startPage->setFocus();
    } else if (wasShown) {
        m_control.returnToOpenSite();
        m_workspace->setFocus();
    }
}

void MainWindow::askForMigration(const QString& mapPath)
{
    connect(openDialog<MigrationDialog>(m_document, m_crawlBar->address(),
                                        mapPath.isEmpty() ? m_lastMaps.value(m_document.path()) : mapPath, this),
            &MigrationDialog::chosen, this, [this](const QString& base, const MigrationSource& source) {
                m_lastMaps[m_document.path()] = source.mapPath;
                emit m_document.navigation().viewWanted("migration");
                m_control.startMigration(base, source);
            });
}

void MainWindow::showTitle()
{
    setWindowTitle(m_document.path().isEmpty() ? "Sitewalk"
                                               : QFileInfo(m_document.path()).completeBaseName() + " – Sitewalk");
}

} // namespace sitewalk
