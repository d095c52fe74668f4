#pragma once

#include "base/result.h"
#include "platform/scratch_folder.h"

#include <QJsonObject>
#include <QProcess>
#include <QTimer>

#include <chrono>
#include <functional>
#include <map>

namespace sitewalk {

// The program that the setting names, else the first Chromium, Chrome or Edge on PATH.
Result<QString> findBrowser(const QString& setting);

// A DevTools client. It runs a browser with a fresh profile, through a pipe: headless and with no network of its own,
// unless it is to be visible.
class Browser : public QObject {
public:
    using Answer = std::function<void(const Result<QJsonObject>&)>;
    using Listener = std::function<void(const QString& method, const QJsonObject& parameters)>;

    struct Death {
        QString cause;
        bool wasGivenUp = false; // Else it ended by itself.
    };

    // For a person to use.
    struct Visible {
        QStringList flags;
    };

    // It is given up once it has said nothing for the time of patience. onDeath is called once, then or if it ends by
    // itself, and must not destroy this object.
    Browser(const QString& program, std::chrono::seconds patience, std::function<void(const Death&)> onDeath,
            const std::optional<Visible>& visible = {});
    ~Browser() override;
    Q_DISABLE_COPY_MOVE(Browser)

    // Without a session the command is for the browser itself. The answer never comes from inside this call. It is an
    // error if the browser refuses the command or dies first. Errors are logged, whether or not anyone waits for them.
    void send(const QString& session, const QString& method, const QJsonObject& parameters = {}, Answer answer = {});
    void listen(const QString& session, Listener listener);
    // Drops its listener and the answers that it waits for.
    void forget(const QString& session);
    bool hasEverAnswered() const { return m_hasAnswered; }
    std::chrono::seconds patience() const { return m_patience; }
    // How often it has been silent for seconds, and then gone on.
    int stalls() const { return m_stalls; }
    // Ends it. onDeath follows later.
    void giveUp(const QString& cause);

private:
    struct Command {
        QString session;
        QString method;
        Answer answer;
    };

    void checkPulse();
    void readMessages();
    void dispatch(const QByteArray& text);
    void fail(int id, const QString& cause);
    void onEnded();

    std::function<void(const Death&)> m_onDeath; // Empty once it has died.
    std::chrono::seconds m_patience;
    ScratchFolder m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QByteArray m_lastWords;
    QString m_whyGivenUp;
    QTimer m_pulse;
    std::chrono::milliseconds m_silence{0};
    int m_stalls = 0;
    int m_lastId = 0;
    bool m_hasAnswered = false;
    std::map<int, Command> m_awaited;
    std::map<QString, Listener> m_listeners;
};

} // namespace sitewalk
