#include "browser/browser.h"

#include "base/logging.h"
#include "base/tr.h"
#include "platform/processes.h"
#include "platform/programs.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sitewalk {

namespace {

constexpr std::chrono::milliseconds pulseInterval{250};
constexpr std::chrono::seconds shortestStall{2};
constexpr int millisecondsToQuit = 300; // Cancelling waits for it.
constexpr qsizetype mostLastBytes = 4000;

// Without the process id, the time and the source file that Chromium's log puts in brackets before each line.
QString lastLineOf(const QByteArray& log)
{
    static const QRegularExpression origin(R"(^\[[^\]]*\] )");
    return QString::fromLocal8Bit(log.trimmed().split('\n').last()).remove(origin);
}

QString browserHasEnded()
{
    return Tr::tr("The browser has ended");
}

QStringList headlessFlags()
{
    return {"--headless",
            // Whatever is not handed to Sitewalk, such as a WebSocket or an update check, finds no host.
            "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp", "--mute-audio", "--block-new-web-contents",
            "--disable-background-timer-throttling", "--disable-renderer-backgrounding",
            "--disable-backgrounding-occluded-windows"};
}

QStringList browserFlags(const QString& profile)
{
    QStringList flags{
        "--remote-debugging-pipe",
        "--user-data-dir=" + profile,
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-extensions",
        "--disable-default-apps",
        "--disable-breakpad",
        "--no-first-run",
        "--no-default-browser-check",
        "--no-startup-window",
        "--disable-features=MediaRouter,Translate,OptimizationHints,BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--password-store=basic"};
    return flags + systemBrowserFlags();
}

// It would offer to save the password in a profile that is about to be deleted.
void turnPasswordManagerOff(const QString& profile)
{
    QFile preferences(profile + "/Default/Preferences");
    if (QDir(profile).mkdir("Default") && preferences.open(QIODevice::WriteOnly))
        preferences.write(
            R"({"credentials_enable_service":false,"profile":{"password_manager_leak_detection":false}})");
}

} // namespace

Result<QString> findBrowser(const QString& setting)
{
    for (const QString& name : setting.isEmpty() ? usualBrowsers() : QStringList{setting}) {
        if (QString program = findProgram(name); !program.isEmpty())
            return program;
    }
    if (!setting.isEmpty())
        return Error{Tr::tr("The browser %1 is not a program that can be run.").arg(setting)};
    return Error{Tr::tr(
        "Chromium, Chrome or Edge is needed to render, measure or sign in, and none was found. Install one (on Debian: sudo apt install chromium), or name it in the setting “browser”.")};
}

Browser::Browser(const QString& program, std::chrono::seconds patience, std::function<void(const Death&)> onDeath,
                 const std::optional<Visible>& visible)
    : m_onDeath(std::move(onDeath)), m_patience(patience)
{
    // Without a profile of its own it would take the user's.
    if (!m_profile.isValid()) {
        m_lastWords = Tr::tr("no temporary folder can be made in %1 (%2)")
                          .arg(QDir::tempPath(), m_profile.errorString())
                          .toLocal8Bit();
        QMetaObject::invokeMethod(this, &Browser::onEnded, Qt::QueuedConnection);
        return;
    }
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Browser::readMessages);
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { m_lastWords = (m_lastWords + m_process.readAllStandardError()).right(mostLastBytes); });
    connect(
        &m_process, &QProcess::stateChanged, this,
        [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning)
                onEnded();
        },
        Qt::QueuedConnection);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR", "TMP"})
        environment.insert(name, m_profile.path());
    m_process.setProcessEnvironment(environment);
    if (visible)
        turnPasswordManagerOff(m_profile.path());
    prepareBrowserProcess(m_process);
    qCInfo(logBrowser) << "starting" << program;
    m_process.start(program, (visible ? visible->flags : headlessFlags()) + browserFlags(m_profile.path()));
    m_pulse.callOnTimeout(this, &Browser::checkPulse);
    m_pulse.start(pulseInterval);
}

Browser::~Browser()
{
    m_process.disconnect(this);
    if (m_process.processId() > 0) {
        m_process.closeWriteChannel(); // It then ends, and clears up after itself.
        if (!m_process.waitForFinished(millisecondsToQuit))
            killWithHelpers(m_process);
        m_process.waitForFinished();
    }
}

void Browser::send(const QString& session, const QString& method, const QJsonObject& parameters, Answer answer)
{
    QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    m_awaited[m_lastId] = {session, method, std::move(answer)};
    if (!m_onDeath)
        QMetaObject::invokeMethod(this, [this, id = m_lastId] { fail(id, browserHasEnded()); }, Qt::QueuedConnection);
    else if (m_process.state() != QProcess::NotRunning)
        m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact).append('\0'));
}

void Browser::listen(const QString& session, Listener listener)
{
    m_listeners[session] = std::move(listener);
}

void Browser::forget(const QString& session)
{
    m_listeners.erase(session);
    std::erase_if(m_awaited, [&](const auto& awaited) { return awaited.second.session == session; });
}

void Browser::giveUp(const QString& cause)
{
    if (!m_whyGivenUp.isEmpty())
        return;
    qCWarning(logBrowser).noquote() << "giving the browser up:" << cause;
    m_whyGivenUp = cause;
    killWithHelpers(m_process);
}

// The browser's own process answers even while a page's script never ends. Beats are counted, not the clock, so that
// the time for which Sitewalk itself was stopped or busy is not held against the browser.
void Browser::checkPulse()
{
    if (m_silence.count() == 0)
        send({}, "Browser.getVersion");
    m_silence += pulseInterval;
    if (m_silence > m_patience)
        giveUp(Tr::tr("it gave no answer for %1 s").arg(m_patience.count()));
}

void Browser::readMessages()
{
    if (std::exchange(m_silence, {}) >= shortestStall && m_hasAnswered)
        ++m_stalls;
    QByteArrayList messages = m_process.readAllStandardOutput().split('\0');
    m_unread += messages.first();
    if (messages.size() == 1)
        return;
    messages.first() = std::exchange(m_unread, messages.takeLast());
    m_hasAnswered = true;
    for (const QByteArray& text : messages)
        dispatch(text);
}

void Browser::dispatch(const QByteArray& text)
{
    QJsonParseError problem;
    const QJsonObject message = QJsonDocument::fromJson(text, &problem).object();
    if (problem.error != QJsonParseError::NoError) {
        // Such as a value that is nested too deeply. An answer begins with its id.
        static const QRegularExpression leadingId(R"(^\{"id":(\d+))");
        qCWarning(logBrowser) << "unreadable message:" << problem.errorString();
        fail(leadingId.match(QString::fromLatin1(text.left(32))).captured(1).toInt(), problem.errorString());
    } else if (message.contains("error")) {
        fail(message["id"].toInt(), message["error"]["message"].toString());
    } else if (message.contains("id")) {
        if (const auto command = m_awaited.extract(message["id"].toInt()); command && command.mapped().answer)
            command.mapped().answer(message["result"].toObject());
    } else if (const auto listener = m_listeners.find(message["sessionId"].toString()); listener != m_listeners.end()) {
        // A copy, for it may have itself forgotten.
        Listener(listener->second)(message["method"].toString(), message["params"].toObject());
    }
}

void Browser::fail(int id, const QString& cause)
{
    const auto command = m_awaited.extract(id);
    if (!command)
        return;
    // Never the parameters: they hold headers and bodies.
    qCDebug(logBrowser).noquote() << command.mapped().method << "failed:" << cause;
    if (command.mapped().answer)
        command.mapped().answer(
            Error{Tr::tr("The browser did not carry out %1: %2.").arg(command.mapped().method, cause)});
}

void Browser::onEnded()
{
    // Its last words are not logged, for they may quote a page's console.
    qCWarning(logBrowser) << "the browser has ended with status" << m_process.exitCode();
    m_pulse.stop();
    Death death{m_whyGivenUp, !m_whyGivenUp.isEmpty()};
    if (!death.wasGivenUp && !m_lastWords.trimmed().isEmpty())
        death.cause = lastLineOf(m_lastWords);
    else if (!death.wasGivenUp)
        death.cause = m_process.error() == QProcess::UnknownError
                          ? Tr::tr("it ended with status %1").arg(m_process.exitCode())
                          : m_process.errorString();
    std::exchange(m_onDeath, {})(death);
    while (!m_awaited.empty())
        fail(m_awaited.begin()->first, browserHasEnded());
}

} // namespace sitewalk
