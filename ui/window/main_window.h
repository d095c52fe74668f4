#pragma once

#include "models/crawl_control.h"

#include <QMainWindow>

namespace sitewalk {

class CrawlBar;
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

private:
    QMenu* makeExportMenu();
    void addFileMenu(QMenu* exportMenu);
    QAction* addCrawlMenu();
    void addViewMenu();
    void addHelpMenu();
    void showTitle();

    Document m_document;
    CrawlControl m_control;
    CrawlBar* m_crawlBar;
    Workspace* m_workspace;
};

} // namespace sitewalk
