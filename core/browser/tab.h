#pragma once

#include "browser/browser.h"

#include <QTimer>

namespace sitewalk {

// One page in a browser context of its own, so that it shares no cookies or storage with others, as with an engine.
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

    // The browser must outlive it.
    Tab(Browser& browser, Hooks hooks);
    ~Tab() override;
    Q_DISABLE_COPY_MOVE(Tab)

    // If the command fails, so does the tab.
    void call(const QString& method, const QJsonObject& parameters = {},
              const std::function<void(const QJsonObject&)>& then = {});
    // For a command whose failure the task can bear.
    void tryCall(const QString& method, const QJsonObject& parameters, const Browser::Answer& answer = {});
    void listen(Browser::Listener listener) { m_listener = std::move(listener); }

    // A frame from another site runs in a process of its own, and so has a session of its own.
    const QString& session() const { return m_session; }
    void tryCallIn(const QString& session, const QString& method, const QJsonObject& parameters,
                   const Browser::Answer& answer = {});
    void listenToFrame(const QString& session, Browser::Listener listener);

    void finish(std::function<void()> then, Outcome outcome = Outcome::Done);
    void fail(const Error& error);
    // For a failure that no page can have caused. The task runs again in a new browser.
    void giveUpBrowser(const QString& cause);
    // For work of the browser's own, which may have to start first.
    std::chrono::seconds timeToGetReady() const { return 2 * m_browser.patience(); }
    bool hasOpened() const { return m_hasOpened; }
    bool isOver() const { return m_isOver; }
    const QString& mainFrame() const { return m_frame; }

private:
    void createTarget();
    void onAttached(const QString& session);

    Browser& m_browser;
    Hooks m_hooks;
    Browser::Listener m_listener;
    QString m_context;
    QString m_frame;
    QString m_session;
    QStringList m_frameSessions;
    QTimer m_openingDeadline;
    bool m_hasOpened = false;
    bool m_isOver = false;
};

} // namespace sitewalk
