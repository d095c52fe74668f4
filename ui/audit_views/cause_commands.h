#pragma once

#include "audit/ignored.h"
#include "audit_views/cause_tree.h"

#include <QObject>

class QAction;

namespace sitewalk {

class CrawlControl;

// What can be done with the chosen lines of Fix first.
class CauseCommands : public QObject {
    Q_OBJECT
public:
    CauseCommands(Document& document, CrawlControl& control, QWidget* parent);

    void setItems(const std::vector<AuditItem>& items);
    // For "on the selected page". Null without one.
    void setPage(const Check* check, const QString& url);

    QAction* const recheck;
    QAction* const copyTicket;
    QAction* const exportPages;
    QAction* const exportTickets;
    QAction* const ignoreCauses;
    QAction* const ignoreOnPage;
    QAction* const ignoreCheck;
    QAction* const annotate;
    QAction* const stopIgnoring;
    QAction* const crawlAgain;

signals:
    void recheckBegan(const std::vector<sitewalk::ListedCause>& causes);

private:
    QAction* add(const char* name, const char* icon, const QString& text, void (CauseCommands::*run)());
    void enable();
    bool areAllMeasured() const;
    void measureAgain();
    void runRecheck();
    void runCopyTicket();
    void runExportPages();
    void runExportTickets();
    void runIgnoreCauses();
    void runIgnoreOnPage();
    void runIgnoreCheck();
    void runAnnotate();
    void runStopIgnoring();
    void runCrawlAgain();
    void sayThatListChanged();

    Document& m_document;
    CrawlControl& m_control;
    QWidget* m_parent;
    std::vector<ListedCause> m_causes;
    std::vector<qint64> m_ignoreRules;
    IgnoreRule m_pageRule;
};

void askWhyToIgnore(Document& document, QWidget* parent, const std::vector<IgnoreRule>& rules);

} // namespace sitewalk
