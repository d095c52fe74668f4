#include "window/main_window.h"

#include "base/log_file.h"
#include "bots/bot.h"
#include "dialogs/list_dialog.h"
#include "dialogs/migration_dialog.h"
#include "dialogs/settings_dialog.h"
#include "dialogs/sign_in_dialog.h"
#include "models/project_folder.h"
#include "project/upgrade.h"
#include "widgets/choosers.h"
#include "window/commands.h"
#include "window/crawl_bar.h"
#include "window/crawl_status_bar.h"
#include "window/export_menu.h"
#include "window/history_views.h"
#include "window/importer.h"
#include "window/preferences.h"
#include "window/welcome_page.h"
#include "window/workspace.h"
#include "workflow/project.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace sitewalk {
namespace {

template <class Run>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, Run run)
{
    QAction* action = menu->addAction(text, keys, menu, std::move(run));
    action->setObjectName(name);
    return action;
}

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

QStringList projectFilters()
{
    return {Tr::tr("Sitewalk projects (*.sitewalk)"), Tr::tr("All files (*)")};
}

} // namespace

MainWindow::MainWindow()
    : m_control(m_document, this),
      m_crawlBar(new CrawlBar(m_document, m_control)),
      m_checkMigration(
          newCommand(this, "checkMigration", Tr::tr("Check a &migration…"), [this] { askForMigration({}); })),
      m_workspace(new Workspace(m_document, m_control, m_checkMigration)),
      m_importer(new Importer(m_document, m_control, this))
{
    auto* messages = new MessageBar;
    messages->setObjectName("messages");
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeUpgradeNotice());
    layout->addWidget(messages);
    layout->addWidget(makePages(), 1);
    addToolBar(m_crawlBar);
    setCentralWidget(central);
    setStatusBar(new CrawlStatusBar(m_document, m_control));

    auto* exportMenu = new ExportMenu(m_document, this);
    connect(exportMenu, &ExportMenu::viewWanted, this, [this] { m_workspace->currentView().exportRows(); });
    connect(m_workspace, &Workspace::reportWanted, exportMenu, &ExportMenu::exportClientReport);
    addFileMenu(exportMenu);
    m_crawlBar->addTools(addCrawlMenu(), exportMenu);
    addViewMenu();
    addHelpMenu();

    connect(&m_document.messages(), &Messages::posted, messages, &MessageBar::showMessage);
    connect(&m_document, &Document::crawlsChanged, this, &MainWindow::showTitle);
    connect(m_workspace, &Workspace::logsWanted, m_importer, [this] { m_importer->ask(ImportKind::Logs); });
    connect(m_importer, &Importer::mapDropped, this, &MainWindow::askForMigration);
    connect(m_importer, &Importer::imported, this, [this](ImportKind kind) {
        m_workspace->showViewNamed(kind == ImportKind::Logs            ? "logs"
                                   : kind == ImportKind::ScreamingFrog ? "history"
                                                                       : "causes");
    });
    setAcceptDrops(true);
    m_document.close(); // Brings every part to its state without a project.
    if (const Status bots = userBotsStatus(); !bots)
        messages->showMessage({Tone::Bad, bots.error().message});
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(10, 36))); // Its frame needs room too.
    setFocus();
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
        m_crawlBar->startCrawl(argument);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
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

void MainWindow::askForMigration(const QString& mapPath)
{
    connect(openDialog<MigrationDialog>(m_document, m_crawlBar->address(), mapPath, this), &MigrationDialog::chosen,
            this, [this](const QString& base, const MigrationSource& source) {
                m_workspace->showViewNamed("migration");
                m_control.startMigration(base, source);
            });
}

// The first screen, until there is a project or a view is asked for.
QWidget* MainWindow::makePages()
{
    auto* pages = new QStackedWidget;
    auto* welcome = new WelcomePage;
    pages->addWidget(welcome);
    pages->addWidget(m_workspace);
    connect(welcome, &WelcomePage::crawlWanted, m_crawlBar, &CrawlBar::startCrawl);
    connect(welcome, &WelcomePage::projectWanted, this, [this](const QString& path) { m_document.open(path); });
    connect(welcome, &WelcomePage::viewWanted, m_workspace, &Workspace::showViewNamed);
    connect(m_workspace, &Workspace::viewAskedFor, pages, [pages] { pages->setCurrentIndex(1); });
    connect(&m_document, &Document::shownCrawlChanged, pages,
            [this, pages] { pages->setCurrentIndex(m_document.reader() ? 1 : 0); });
    setFocusProxy(welcome);
    return pages;
}

void MainWindow::addFileMenu(QMenu* exportMenu)
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(menu, "new", Tr::tr("&New project"), QKeySequence::New, [this] {
        m_control.newProject();
        m_crawlBar->focusAddress();
    });
    addCommand(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, [this] {
        chooseFileToOpen(this, Tr::tr("Open a project"), projectFilters(),
                         [this](const QString& path) { m_document.open(path); });
    });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    recent->setObjectName("recent");
    recent->setToolTipsVisible(true);
    connect(recent, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects())
            recent
                ->addAction(plainMenuText(QFileInfo(path).completeBaseName()), this,
                            [this, path] { m_document.open(path); })
                ->setToolTip(plainToolTip(path));
        if (recent->isEmpty())
            recent->addAction(Tr::tr("No projects yet"))->setEnabled(false);
    });
    QAction* saveAs = addCommand(menu, "saveAs", Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
        if (m_control.state() != CrawlControl::State::Idle) {
            m_document.messages().post(
                {Tone::Accent,
                 Tr::tr("The crawl is being saved as it runs. The project can be moved once it has ended.")});
            return;
        }
        if (m_importer->isImporting()) {
            m_document.messages().post({Tone::Accent, Tr::tr("The project can be moved once the import has ended.")});
            return;
        }
        chooseFileToSave(this, Tr::tr("Save the project as"), QFileInfo(m_document.path()).fileName(),
                         projectFilters().mid(0, 1), [this](const QString& path) { m_document.saveAs(path); });
    });
    connect(&m_document, &Document::crawlsChanged, saveAs,
            [this, saveAs] { saveAs->setEnabled(m_document.reader() != nullptr); });
    menu->addMenu(m_importer->menu());
    menu->addMenu(exportMenu);
    menu->addSeparator();
    addCommand(menu, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

QAction* MainWindow::addCrawlMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Crawl"));
    addCommand(menu, "focusAddress", Tr::tr("Type an &address"), Qt::CTRL | Qt::Key_L,
               [this] { m_crawlBar->focusAddress(); });
    menu->addActions(m_crawlBar->crawlActions());
    const auto isIdle = [this] { return m_control.state() == CrawlControl::State::Idle; };
    QAction* list = addCommand(menu, "list", Tr::tr("Crawl a &list…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] {
        connect(openDialog<ListDialog>(m_crawlBar->address(), this), &ListDialog::chosen, &m_control,
                &CrawlControl::startList);
    });
    connect(&m_control, &CrawlControl::stateChanged, list, [this, list, isIdle] {
        list->setEnabled(isIdle());
        m_checkMigration->setEnabled(isIdle());
    });
    menu->addAction(m_checkMigration);
    menu->addAction(m_workspace->retryAction());
    QAction* analyse = addCommand(menu, "analyse", Tr::tr("A&nalyse the crawl"), {}, [this] { m_document.analyse(); });
    const auto enableAnalyse = [this, analyse] { analyse->setEnabled(m_document.canAnalyse()); };
    connect(&m_document, &Document::crawlsChanged, analyse, enableAnalyse);
    connect(&m_document, &Document::shownCrawlChanged, analyse, enableAnalyse);
    connect(&m_control, &CrawlControl::stateChanged, analyse, enableAnalyse);
    enableAnalyse();
    needingIdleProject(addCommand(menu, "deleteCrawl", Tr::tr("&Delete the crawl on show…"), {},
                                  [this] { deleteShownCrawl(m_document, this); }),
                       m_document, m_control);
    menu->addSeparator();
    const auto signIn = [this] {
        auto* dialog = openDialog<SignInDialog>(m_control.credentials(), this);
        connect(dialog, &SignInDialog::applied, &m_control, &CrawlControl::setCredentials);
        return dialog;
    };
    addCommand(menu, "signIn", Tr::tr("Sign &in…"), {}, signIn);
    connect(&m_control, &CrawlControl::signInWanted, menu,
            [this, signIn] { connect(signIn(), &QDialog::accepted, &m_control, &CrawlControl::tryAgain); });
    connect(&m_control, &CrawlControl::credentialsWanted, menu, signIn);
    return addCommand(menu, "settings", Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this, isIdle] {
        connect(openDialog<SettingsDialog>(m_control.settings(), !isIdle(), this), &SettingsDialog::applied, &m_control,
                &CrawlControl::setSettings);
    });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions(m_workspace->viewActions());
    menu->addSeparator();
    addCommand(menu, "filter", Tr::tr("&Filter"), QKeySequence::Find,
               [this] { m_workspace->currentView().focusFilter(); });
    menu->addSeparator();
    addPreferenceMenus(*menu, m_document.messages());
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, "openLog", Tr::tr("Open the &log file"), {}, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(userLogPath())))
            m_document.messages().post({Tone::Bad, Tr::tr("No program opens %1.").arg(userLogPath())});
    });
    addCommand(menu, "about", Tr::tr("&About Sitewalk"), {}, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Sitewalk"), "Sitewalk " SITEWALK_VERSION,
                                    QMessageBox::Ok, this);
        box->setInformativeText(Tr::tr(
            "A site crawler and SEO auditor. Free software under the GNU General Public License, version 3 or later."));
        box->setIconPixmap(windowIcon().pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

void MainWindow::showTitle()
{
    setWindowTitle(m_document.path().isEmpty() ? "Sitewalk"
                                               : QFileInfo(m_document.path()).completeBaseName() + " – Sitewalk");
}

} // namespace sitewalk
