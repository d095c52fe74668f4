#pragma once

#include "models/schedule_status.h"
#include "overview/site_card.h"

#include <QObject>
#include <QTimer>

namespace sitewalk {

// The user's sites: the projects in the data folder, those with a schedule, and the others that the window has had
// open.
class SiteList : public QObject {
    Q_OBJECT
public:
    struct Scheduled {
        Schedule schedule;
        ScheduleStatus status;

        bool operator==(const Scheduled&) const = default;
    };

    SiteList();

    // Those whose schedule is in trouble come first, and then the latest to be crawled.
    const std::vector<SiteCard>& cards() const { return m_cards; }
    // Off the UI thread. Only the projects that have changed are read again.
    void refresh();
    void whenRead(const std::function<void()>& use);
    // Null if the URL is of none.
    const SiteCard* siteOf(const Url& url) const;
    // Null if the project has no schedule.
    const Scheduled* scheduleOf(const QString& path) const;

signals:
    void changed();
    // Another program has begun or ended it.
    void scheduledRunChanged(const QString& path);
    void schedulesUnreadable(const QString& why);

private:
    using FileState = std::pair<QDateTime, qint64>;
    struct Reading {
        std::vector<SiteCard> cards;
        std::map<QString, FileState> states;
        std::map<QString, Scheduled> schedules = {}; // By the paths of the cards.
        QString problem = {};
    };

    static Reading readAll(QStringList paths, const Reading& known);

    void takeReading(Reading reading);
    void refreshIfSchedulesChanged();

    std::vector<SiteCard> m_cards;
    std::map<QString, Scheduled> m_schedules;
    QString m_problem;
    QTimer m_scheduleWatch;
    std::map<QString, FileState> m_states;
    std::vector<std::function<void()>> m_waiting;
    int m_lastRefresh = 0;
    bool m_isReading = false;
    bool m_hasBeenRead = false;
};

} // namespace sitewalk
