#pragma once

#include "models/crawl_control.h"
#include "window/quit_guard.h"

#include <QMainWindow>

namespace sitewalk {

class CrawlBar;
class Importer;
class Workspace;

// Only puts the parts together and gives them menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    // A project file is opened; anything else is taken for an address, and crawled.
    void openOrCrawl(const QString& argument);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makePages();
    void addFileMenu(QMenu* exportMenu);
    QAction* addCrawlMenu();
    void addViewMenu();
    void addHelpMenu();
    void showTitle();
    void askForMigration(const QString& mapPath);

    Document m_document;
    QuitGuard m_quitGuard{m_document, *this};
    CrawlControl m_control;
    CrawlBar* m_crawlBar;
    QAction* m_checkMigration;
    Workspace* m_workspace;
    Importer* m_importer;
};

} // namespace sitewalk
