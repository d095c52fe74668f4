#pragma once

#include "audit/obstacle.h"
#include "models/document.h"
#include "models/site_logins.h"

#include <QElapsedTimer>

namespace sitewalk {

// Starts, steers and ends the window's crawl, and holds the settings and credentials for the next one.
class CrawlControl : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Paused, Ending };

    explicit CrawlControl(Document& document, QObject* parent = nullptr);

    // Each runs in the open project if the address is of its site, else in that site's own.
    void start(const QString& address, bool restart = false);
    // With that project's own settings, whichever is open.
    void startIn(const QString& project, const QString& address);
    void startList(const QString& base, const ListSource& list);
    // The same, while the crawl on show stays there.
    void startSideList(const QString& base, const ListSource& list);
    void retryFailed();
    void recheck(const std::vector<int>& causes);
    // Empty if the causes of the crawl on show can be rechecked.
    QString whyNoRecheck() const;
    void addUncrawled();
    void crawlAgainPast(const sitewalk::CrawlObstacle& obstacle);
    void startMigration(const QString& base, const MigrationSource& source);
    // The last request once more, with what has been changed since.
    void tryAgain() { launch(m_lastRequest); }

    void setPaused(bool paused);
    // A second time, it cancels the analysis.
    void stop();
    // The next crawl gets a project of its own, even if its site has one.
    void newProject();

    bool wantsNewProject() const { return m_wantsNewProject; }
    // A recheck or a retry, which fetches only a few of its URLs.
    bool isRunningOnCopy() const { return m_run && m_lastRequest.copiesLastCrawl(); }
    State state() const { return m_state; }
    // Whether start() would resume an interrupted crawl.
    bool wouldResume(const QString& address) const;
    const Settings& settings() const { return m_settings; }
    // A running crawl takes the new speed at once; otherwise the crawl on show takes the new thresholds.
    void setSettings(const Settings& settings);
    // On the start screen the settings begin as the defaults, and what the user changes is for whichever site comes
    // next.
    void leaveOpenSite();
    void returnToOpenSite();
    void exclude(const QString& pattern);
    SiteLogins& logins() { return m_logins; }

    // For single requests to the open project's site, with the settings and the credentials of the next crawl.
    CrawlRequest requestOfOpenSite(const QString& address) const;
    void askForCredentials();

signals:
    void stateChanged();
    void settingsChanged();
    void progressed(const sitewalk::CrawlProgress& progress);
    void rechecked(const sitewalk::CauseOutcome& outcome);
    void signInWanted(const QString& address);
    // The same, with no crawl to follow.
    void credentialsWanted(const QString& address);
    void analysing(const QString& step);

private:
    struct SiteSettings {
        Settings next;
        Settings inherited;
        Settings stored;
    };

    void launch(CrawlRequest request);
    void watchRun();
    void launchOnCopy(const CrawlMode& mode);
    QJsonObject changesForAnotherSite() const;
    QStringList settingsAsStored() const;
    void takeSettings(const Settings& settings);
    void onEnded(const CrawlEnd& end);
    Message messageWithRemedy(const CrawlEnd& end);
    void abandonRun();
    void setState(State state);

    Document& m_document;
    CrawlRun* m_run = nullptr;
    CrawlRequest m_lastRequest;
    CrawlId m_runningCopy = CrawlId::None; // It is shown once it has ended.
    State m_state = State::Idle;
    Settings m_settings;
    Settings m_inheritedSettings;                     // m_settings before the user changed them for the next crawl.
    Settings m_storedSettings;                        // As the project has them.
    std::optional<SiteSettings> m_settingsOfOpenSite; // While the user has left it.
    QString m_inheritedFromProject;
    SiteLogins m_logins;
    bool m_wantsNewProject = false;
    bool m_wasStopped = false;
    QElapsedTimer m_sinceRefresh;
};

} // namespace sitewalk
