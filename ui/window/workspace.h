#pragma once

#include "panels/view.h"
#include "tables/report_set.h"

#include <QSplitter>

class QStackedWidget;

namespace sitewalk {

class CrawlControl;
class DetailPane;
class Document;
class ExplainView;
class ExtractView;
class RobotsView;
class Sidebar;

// The sidebar, the views and the detail pane, wired together.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    Workspace(Document& document, CrawlControl& control, QAction* checkMigration, QWidget* parent = nullptr);

    View& currentView() const;
    void showViewNamed(const QString& id);
    const QList<QAction*>& viewActions() const { return m_viewActions; }
    QAction* retryAction() const { return m_retry; }
    void saveSizes() const;

signals:
    void viewAskedFor();
    void reportWanted();
    void logsWanted();

private:
    void addViews(Document& document, CrawlControl& control, QAction* checkMigration);
    void layOut(Document& document);
    void followCrawl(CrawlControl& control, View* overview, View* allUrls);
    void addView(View* view, const SidebarEntry& entry);
    void showView(int index);
    void showCurrentUrl();
    void explain(const QString& address);
    void testRobots(const QString& address);

    Sidebar* m_sidebar;
    QSplitter* m_content;
    QStackedWidget* m_views;
    DetailPane* m_detail;
    RobotsView* m_robots;
    ExplainView* m_explain;
    ExtractView* m_extract;
    QAction* m_retry;
    std::vector<SidebarEntry> m_entries; // By view.
    QList<QAction*> m_viewActions;
};

} // namespace sitewalk
