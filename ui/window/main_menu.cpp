#include "window/main_menu.h"

#include "audit_views/crawl_commands.h"
#include "base/log_file.h"
#include "catalogue/catalogue.h"
#include "dialogs/assistant_dialog.h"
#include "dialogs/list_dialog.h"
#include "dialogs/settings_dialog.h"
#include "dialogs/sign_in_dialog.h"
#include "manual/help.h"
#include "models/project_folder.h"
#include "widgets/choosers.h"
#include "widgets/icons.h"
#include "widgets/look.h"
#include "window/command_palette.h"
#include "window/commands.h"
#include "window/crawl_bar.h"
#include "window/export_menu.h"
#include "window/help_key.h"
#include "window/importer.h"
#include "window/preferences.h"
#include "window/schedule_commands.h"
#include "window/workspace.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMessageBox>

namespace sitewalk {
namespace {

template <class Run>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, Run run)
{
    QAction* action = menu->addAction(text, keys, menu, std::move(run));
    action->setObjectName(name);
    return action;
}

void needingProject(QAction* action, const Document& document)
{
    QObject::connect(&document, &Document::crawlsChanged, action,
                     [action, &document] { action->setEnabled(document.reader() != nullptr); });
}

ListLine lineOfCheck(const Check& check, const AuditResults& results)
{
    const AuditResults::Problems found = results.problemsOf([&](const Check& other) { return &other == &check; });
    if (const int causes = found.errors + found.warnings + found.notices; causes > 0)
        return {
            iconOf(check.severity), check.texts.title, {}, Tr::tr("%Ln cause(s)", nullptr, causes), Tr::tr("Check")};
    const bool hasPassed = std::ranges::count(results.lists().passed, &check) > 0;
    return {iconNamed(hasPassed ? "check-circle" : "dash-circle", hasPassed ? Tone::Good : Tone::Muted),
            check.texts.title,
            {},
            hasPassed ? Tr::tr("Passed") : QString(),
            Tr::tr("Check")};
}

QStringList projectFilters()
{
    return {Tr::tr("Sitewalk projects (*.sitewalk)"), Tr::tr("All files (*)")};
}

} // namespace

MainMenu::MainMenu(Document& document, CrawlControl& control, const Parts& parts, QWidget* window)
    : QMenu(window), m_document(document), m_control(control), m_parts(parts), m_window(window)
{
    addFileMenu();
    addCrawlMenu();
    addViewMenu();
    addHelpMenu();
    window->addAction(menuAction()); // So that its shortcuts work while it is closed.
}

void MainMenu::addFileMenu()
{
    QMenu* menu = addMenu(Tr::tr("&File"));
    addCommand(menu, "sites", Tr::tr("&Sites"), Qt::ALT | Qt::Key_Home, [this] { emit sitesWanted(); });
    addCommand(menu, "new", Tr::tr("&New project"), QKeySequence::New, [this] {
        m_control.newProject();
        emit addressWanted();
    });
    addCommand(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, [this] {
        chooseFileToOpen(m_window, Tr::tr("Open a project"), projectFilters(),
                         [this](const QString& path) { m_document.open(path); });
    });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    recent->setObjectName("recent");
    recent->setToolTipsVisible(true);
    connect(recent, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects().mid(0, 10))
            recent
                ->addAction(plainMenuText(QFileInfo(path).completeBaseName()), this,
                            [this, path] { m_document.open(path); })
                ->setToolTip(plainToolTip(path));
        if (recent->isEmpty())
            recent->addAction(Tr::tr("No projects yet"))->setEnabled(false);
    });
    needingProject(
        addCommand(menu, "saveAs", Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); }),
        m_document);
    menu->addMenu(m_parts.importer.menu());
    menu->addMenu(&m_parts.exportMenu);
    needingProject(addCommand(menu, "assistant", Tr::tr("&Connect a coding assistant…"), {},
                              [this] {
                                  const CrawlRecord* audit = latestAudit(m_document.crawls());
                                  openDialog<AssistantDialog>(m_document.path(), audit && !audit->credentials.isEmpty(),
                                                              m_window);
                              }),
                   m_document);
    menu->addSeparator();
    addCommand(menu, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window->close(); });
}

void MainMenu::addCrawlMenu()
{
    QMenu* menu = addMenu(Tr::tr("&Crawl"));
    addCommand(menu, "focusAddress", Tr::tr("Type a &URL"), Qt::CTRL | Qt::Key_L, [this] { emit addressWanted(); });
    menu->addActions(m_parts.crawlBar.crawlActions());
    const auto isIdle = [this] { return m_control.state() == CrawlControl::State::Idle; };
    QAction* list = addCommand(menu, "list", Tr::tr("Crawl a &list…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] {
        connect(openDialog<ListDialog>(m_parts.crawlBar.address(), m_window), &ListDialog::chosen, &m_control,
                &CrawlControl::startList);
    });
    connect(&m_control, &CrawlControl::stateChanged, list, [this, list, isIdle] {
        list->setEnabled(isIdle());
        m_parts.checkMigration->setEnabled(isIdle());
    });
    menu->addAction(m_parts.checkMigration);
    menu->addAction(m_parts.retry);
    menu->addAction(m_parts.measure);
    QAction* analyse = addCommand(menu, "analyse", Tr::tr("A&nalyse the crawl"), {}, [this] { m_document.analyse(); });
    const auto enableAnalyse = [this, analyse] { analyse->setEnabled(m_document.canAnalyse()); };
    connect(&m_document, &Document::crawlsChanged, analyse, enableAnalyse);
    connect(&m_document, &Document::shownCrawlChanged, analyse, enableAnalyse);
    connect(&m_control, &CrawlControl::stateChanged, analyse, enableAnalyse);
    enableAnalyse();
    needingIdleProject(addCommand(menu, "labelCrawl", Tr::tr("Na&me the current crawl…"), {},
                                  [this] { editCrawlLabel(m_document, *m_document.shownCrawl(), m_window); }),
                       m_document, m_control);
    needingIdleProject(addCommand(menu, "deleteCrawl", Tr::tr("&Delete the current crawl…"), {},
                                  [this] { deleteAudit(m_document, *m_document.shownCrawl(), m_window); }),
                       m_document, m_control);
    menu->addSeparator();
    addScheduleCommands(menu);
    const auto signIn = [this](const QString& address) {
        auto* dialog = openDialog<SignInDialog>(m_control.logins().of(address).credentials, address, m_window);
        connect(dialog, &SignInDialog::applied, this,
                [this, address](const Credentials& given) { m_control.logins().give(address, given); });
        return dialog;
    };
    addCommand(menu, "signIn", Tr::tr("Sign &in…"), {}, [this, signIn] { signIn(m_parts.typedAddress()); });
    connect(&m_control, &CrawlControl::signInWanted, menu, [this, signIn](const QString& address) {
        connect(signIn(address), &QDialog::accepted, &m_control, &CrawlControl::tryAgain);
    });
    connect(&m_control, &CrawlControl::credentialsWanted, menu, signIn);
    addCommand(menu, "settings", Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this, isIdle] {
        const CrawlRecord* crawl = m_document.shownCrawl();
        connect(openDialog<SettingsDialog>(m_control.settings(), !isIdle(), m_window, crawl ? crawl->startUrl : Url()),
                &SettingsDialog::applied, &m_control, &CrawlControl::setSettings);
    });
}

void MainMenu::addScheduleCommands(QMenu* menu)
{
    needingProject(addCommand(menu, "schedule", Tr::tr("Schedule and alerts…"), {},
                              [this] { m_parts.schedules.edit(m_document.path()); }),
                   m_document);
    // For the button of the crawl's settings.
    auto* choices = new QMenu(Tr::tr("Schedule"), this);
    choices->menuAction()->setObjectName("scheduleMenu");
    connect(choices, &QMenu::aboutToShow, this,
            [this, choices] { m_parts.schedules.fillMenu(*choices, m_document.path()); });
    needingProject(choices->menuAction(), m_document);
}

void MainMenu::addViewMenu()
{
    QMenu* menu = addMenu(Tr::tr("&View"));
    addCommand(menu, "palette", Tr::tr("Find &anything…"), Qt::CTRL | Qt::Key_K, [this] { openPalette(); });
    addCommand(menu, "filter", Tr::tr("&Filter"), QKeySequence::Find,
               [this] { m_parts.workspace.currentView().focusFilter(); });
    menu->addAction(m_parts.workspace.backAction());
    QMenu* views = menu->addMenu(Tr::tr("&Go to"));
    views->setObjectName("views");
    views->addActions(m_parts.workspace.viewActions());
    menu->addSeparator();
    addPreferenceMenus(*menu, m_document.messages());
}

void MainMenu::addHelpMenu()
{
    QMenu* menu = addMenu(Tr::tr("&Help"));
    auto* help = new HelpKey(*m_window, m_parts.workspace, this);
    addCommand(menu, "help", Tr::tr("&Help on this view"), Qt::Key_F1, [help] { help->showHelp(); });
    addCommand(menu, "manual", Tr::tr("&Manual"), {}, [] { showManual({manualFrontPage}); });
    addCommand(menu, "openLog", Tr::tr("Open the &log file"), {}, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(userLogPath())))
            m_document.messages().post({Tone::Bad, Tr::tr("No program opens %1.").arg(userLogPath())});
    });
    addCommand(menu, "about", Tr::tr("&About Sitewalk"), {}, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Sitewalk"), "Sitewalk " SITEWALK_VERSION,
                                    QMessageBox::Ok, m_window);
        box->setInformativeText(Tr::tr(
            "A site crawler and SEO auditor. Free software under the GNU General Public License, version 3 or later."));
        box->setIconPixmap(m_window->windowIcon().pixmap(64));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

void MainMenu::saveAs()
{
    if (m_control.state() != CrawlControl::State::Idle) {
        m_document.messages().post(
            {Tone::Accent, Tr::tr("The crawl is being saved as it runs. The project can be moved once it has ended.")});
        return;
    }
    if (m_parts.importer.isImporting()) {
        m_document.messages().post({Tone::Accent, Tr::tr("The project can be moved once the import has ended.")});
        return;
    }
    chooseFileToSave(m_window, Tr::tr("Save the project as"), QFileInfo(m_document.path()).fileName(),
                     projectFilters().mid(0, 1), [this](const QString& path) { m_document.saveAs(path); });
}

void MainMenu::openPalette()
{
    std::vector<CommandPalette::Entry> entries;
    CommandPalette::addActions(entries, m_parts.workspace.viewActions() + m_parts.workspace.tabActions(),
                               Tr::tr("View"));
    const QAction* views = findChild<QMenu*>("views")->menuAction();
    for (const QAction* submenu : actions()) {
        QList<QAction*> commands = submenu->menu<QMenu*>()->actions();
        commands.removeIf([&](const QAction* action) { return action == views || action == command("palette"); });
        CommandPalette::addActions(entries, commands, Tr::tr("Command"));
    }
    for (const SiteCard& site : m_parts.sites.cards())
        entries.push_back({{iconNamed("grid", Tone::Muted), site.name, {}, {}, Tr::tr("Site")},
                           [this, path = site.path] { m_document.open(path); },
                           site.crawl ? site.crawl->startUrl.toString() : QString()});
    for (const Check& check : allChecks())
        entries.push_back({lineOfCheck(check, m_parts.workspace.results()),
                           [this, &check] { m_parts.workspace.showCheck(check); }, check.id});
    for (const ManualPage& page : manualPages())
        entries.push_back({{iconNamed("book", Tone::Muted), page.title(), {}, {}, Tr::tr("Manual")},
                           [&page] { showManual({page.path}); },
                           Tr::tr("Manual")});
    (new CommandPalette(m_document, std::move(entries), m_window))->open();
}

} // namespace sitewalk
