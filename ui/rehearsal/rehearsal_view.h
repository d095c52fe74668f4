#pragma once

#include "models/long_read.h"
#include "panels/view.h"
#include "rehearse/rehearsal.h"

#include <QTimer>

class QAction;
class QLabel;

namespace sitewalk {

class ChangeEditor;
class CrawlControl;
class RehearsalResults;

// A planned change above, and what it would do below. The results follow the typing.
class RehearsalView : public View {
    Q_OBJECT

public:
    RehearsalView(Document& document, CrawlControl& control, QWidget* parent = nullptr);

    void addPages(const PagesToRehearse& pages);

    void exportRows() override;
    void focusFilter() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    // The crawl on show, or the audit before it if that is a list or a migration check. Null if there is none.
    const CrawlRecord* rehearsedCrawl() const;
    // The latest that has finished since. Null if there is none.
    const CrawlRecord* laterCrawl() const;
    void followCrawls();
    void loadSite();
    void rehearseChange();
    void showRehearsal(const std::shared_ptr<const Rehearsal>& rehearsal, const SegmentMembers& segment, bool isEmpty);
    void compareWithLaterCrawl();
    void checkLiveSite();
    void followLiveCheck();

    Document& m_document;
    CrawlControl& m_control;
    QAction* m_checkLiveSite;
    ChangeEditor* m_editor;
    RehearsalResults* m_results;
    MessageBar* m_message;
    QLabel* m_summary;
    std::shared_ptr<const KnownSite> m_site;
    std::shared_ptr<const Rehearsal> m_rehearsal; // Null unless there is a change, and it could be rehearsed.
    std::pair<QString, CrawlId> m_siteOf;
    bool m_isSiteStale = true;
    LongRead m_loading;
    LongRead m_rehearsing;
    LongRead m_comparing;
    QTimer m_pause;
};

} // namespace sitewalk
