#pragma once

#include "models/address_router.h"
#include "window/measure_commands.h"
#include "window/quit_guard.h"
#include "window/schedule_commands.h"

#include <QMainWindow>

namespace sitewalk {

class CrawlBar;
class Importer;
class MainMenu;
class StartPage;
class TopBar;
class Workspace;

// Only puts the parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    // A project file is opened; anything else is taken for a typed URL.
    void openOrCrawl(const QString& argument);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    void fillBars(MainMenu& menu, QMenu& exportMenu);
    void followDocument();
    void showStartPage(bool isWanted);
    void showTitle();
    void askForMigration(const QString& mapPath);

    Document m_document;
    QuitGuard m_quitGuard{m_document, *this};
    CrawlControl m_control;
    SiteList m_sites;
    AddressRouter m_router{m_document, m_control, m_sites};
    ScheduleCommands m_schedules{m_document, m_control, m_sites, this};
    MeasureCommands m_measuring{m_document, m_control, this};
    QAction* m_checkMigration;
    QAction* m_retry;
    Importer* m_importer;
    TopBar* m_startBar;
    CrawlBar* m_crawlBar;
    StartPage* m_startPage;
    Workspace* m_workspace;
    QHash<QString, QString> m_lastMaps; // The redirect map that was checked last, by project.
};

} // namespace sitewalk
