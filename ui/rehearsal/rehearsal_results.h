#pragma once

#include "models/list_table.h"
#include "panels/report_panel.h"
#include "rehearse/live_check.h"
#include "widgets/tabs.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace sitewalk {

// The tables of a rehearsal: what would change, the problems of its rules, one URL's hops, and the live check.
class RehearsalResults : public Tabs {
    Q_OBJECT

public:
    RehearsalResults(Document& document, QAction* checkLiveSite, QWidget* parent = nullptr);

    // Without a rehearsal, the tables say why there is none.
    void showRehearsal(const std::shared_ptr<const Rehearsal>& rehearsal, const SegmentMembers& segment,
                       const QString& whyNone);
    void showCheck(const std::optional<LiveCheck>& check, const QString& text);
    void offerCrawlBefore(bool isOffered);
    void revealCheck();
    bool showsCheck() const { return currentPage() == m_check.panel; }
    ReportPanel& currentPanel() const;

signals:
    // The line that the current row is about. It is to be brought into sight if the user picked the row.
    void currentLineChanged(std::optional<sitewalk::ChangeLine> where, bool wasPicked);
    void crawlBeforeWanted();
    void messagePosted(const sitewalk::Message& message);

private:
    struct Tab {
        ListTable* source;
        ReportPanel* panel;
    };

    Tab addTable(Document& document, const Report& report, ReportPanel::Controls controls);
    void setRows(const Tab& tab, const RowList& rows, const QString& whenEmpty);
    void addTraceCommand(const Tab& tab);
    void trace();
    void announceLine(bool wasPicked);

    Tab m_effects;
    Tab m_problems;
    Tab m_trace;
    Tab m_check;
    QLineEdit* m_traced;
    QLabel* m_checkSummary;
    QPushButton* m_useCrawlBefore;
    std::shared_ptr<const Rehearsal> m_rehearsal;
    SegmentMembers m_segment;
    QString m_whyNone;
    Cancel m_cancelTracing;
};

} // namespace sitewalk
