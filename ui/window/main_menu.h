#pragma once

#include "models/crawl_control.h"

#include <QMenu>

namespace sitewalk {

class CrawlBar;
class ExportMenu;
class Importer;
class ScheduleCommands;
class SiteList;
class Workspace;

// All commands of the window, in the four menus that a menu bar would have.
class MainMenu : public QMenu {
    Q_OBJECT
public:
    struct Parts {
        const SiteList& sites;
        ScheduleCommands& schedules;
        CrawlBar& crawlBar;
        Workspace& workspace;
        Importer& importer;
        ExportMenu& exportMenu;
        QAction* checkMigration;
        QAction* retry;
        QAction* measure;
        std::function<QString()> typedAddress; // Of the URL box that is on show.
    };

    MainMenu(Document& document, CrawlControl& control, const Parts& parts, QWidget* window);

    // By the name that the tests know it by, too.
    QAction* command(const char* name) const { return findChild<QAction*>(name); }

signals:
    void sitesWanted();
    void addressWanted();

private:
    void addFileMenu();
    void addCrawlMenu();
    void addScheduleCommands(QMenu* menu);
    void addViewMenu();
    void addHelpMenu();
    void saveAs();
    void openPalette();

    Document& m_document;
    CrawlControl& m_control;
    Parts m_parts;
    QWidget* m_window;
};

} // namespace sitewalk
