#pragma once

#include "models/schedule_status.h"
#include "overview/site_card.h"
#include "widgets/cards.h"

class QMenu;
class QPushButton;

namespace sitewalk {

// A site on the start screen. Pressing it opens the site.
class SiteRow : public PaintedButton {
    Q_OBJECT
public:
    SiteRow(const SiteCard& site, bool isBeingCrawled, const ScheduleStatus* schedule);

    const SiteCard& site() const { return m_site; }

signals:
    void crawlWanted();
    void scheduleMenuOpens(QMenu* menu);
    void renameWanted();
    void removalWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showMenu(const QPoint& at);

    SiteCard m_site;
    QString m_detail;
    std::vector<Badge> m_badges;
    QPushButton* m_crawl;
    QPushButton* m_schedule;
    int m_mainHeight; // A schedule has a line below that.
};

} // namespace sitewalk
