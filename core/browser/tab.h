#pragma once

#include "browser/browser.h"

#include <QTimer>

namespace sitewalk {

// A tab in a browser context of its own, so that it shares no cookies or storage with others.
// A task works through it. Once it has finished or failed, no further answer or event arrives.
class Tab : public QObject {
public:
    enum class Outcome { Done, Failed };

    struct Hooks {
        std::function<void(Tab&)> opened;
        // Called once, with what is to happen after the tab has been destroyed.
        std::function<void(Outcome, std::function<void()> then)> finished;
        // In place of finished.
        std::function<void(const Error&)> failed;
    };

    // What the browser knows it by.
    struct Target {
        QString context;
        QString frame;
        QString session;
        int tasks = 0; // That have had it before.
    };

    // The browser must outlive it. A released target comes with all that the tasks before have set up in it. For an
    // empty one, a new tab is opened.
    Tab(Browser& browser, Hooks hooks, Target released);
    ~Tab() override;
    Q_DISABLE_COPY_MOVE(Tab)

    // If the command fails, so does the tab.
    void call(const QString& method, const QJsonObject& parameters = {},
              const std::function<void(const QJsonObject&)>& then = {});
    // For a command whose failure the task can bear.
    void tryCall(const QString& method, const QJsonObject& parameters, const Browser::Answer& answer = {});
    void listen(Browser::Listener listener) { m_listener = std::move(listener); }

    // A frame from another site runs in a process of its own, and so has a session of its own.
    const QString& session() const { return m_target.session; }
    void tryCallIn(const QString& session, const QString& method, const QJsonObject& parameters,
                   const Browser::Answer& answer = {});
    void listenToFrame(const QString& session, Browser::Listener listener);

    void finish(std::function<void()> then, Outcome outcome = Outcome::Done);
    void fail(const Error& error);
    // For a failure that no page can have caused. The task runs again in a new browser.
    void giveUpBrowser(const QString& cause);
    // For work of the browser's own, which may have to start first.
    std::chrono::seconds timeToGetReady() const { return 2 * m_browser.patience(); }
    // The browser then keeps it when this is destroyed.
    Target release();
    int tasksBefore() const { return m_target.tasks; }
    bool hasOpened() const { return m_hasOpened; }
    bool isOver() const { return m_isOver; }
    const QString& mainFrame() const { return m_target.frame; }

private:
    void createTarget();
    void open();

    Browser& m_browser;
    Hooks m_hooks;
    Browser::Listener m_listener;
    Target m_target;
    QStringList m_frameSessions;
    QTimer m_openingDeadline;
    bool m_hasOpened = false;
    bool m_isOver = false;
    bool m_isReleased = false;
};

} // namespace sitewalk
