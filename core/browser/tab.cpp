#include "browser/tab.h"

#include "base/tr.h"

#include <QPointer>

namespace sitewalk {

Tab::Tab(Browser& browser, Hooks hooks) : m_browser(browser), m_hooks(std::move(hooks))
{
    m_openingDeadline.setSingleShot(true);
    m_openingDeadline.callOnTimeout(this, [this] { giveUpBrowser(Tr::tr("it opens no tab")); });
    m_openingDeadline.start(timeToGetReady());
    call("Target.createBrowserContext", {}, [this](const QJsonObject& made) {
        m_context = made["browserContextId"].toString();
        createTarget();
    });
}

Tab::~Tab()
{
    if (!m_session.isEmpty())
        m_browser.forget(m_session);
    for (const QString& session : m_frameSessions)
        m_browser.forget(session);
    if (!m_context.isEmpty())
        m_browser.send({}, "Target.disposeBrowserContext", {{"browserContextId", m_context}});
}

void Tab::createTarget()
{
    call("Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", m_context}});
    call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_context}},
         [this](const QJsonObject& target) {
             m_frame = target["targetId"].toString();
             call("Target.attachToTarget", {{"targetId", m_frame}, {"flatten", true}},
                  [this](const QJsonObject& attached) { onAttached(attached["sessionId"].toString()); });
         });
}

void Tab::onAttached(const QString& session)
{
    m_session = session;
    m_browser.listen(m_session, [this](const QString& method, const QJsonObject& parameters) {
        if (method == "Inspector.targetCrashed")
            fail({Tr::tr("The page crashed its tab.")});
        else if (!m_isOver && m_listener)
            m_listener(method, parameters);
    });
    call("Inspector.enable", {}, [this](const QJsonObject&) {
        m_openingDeadline.stop();
        m_hasOpened = true;
        m_hooks.opened(*this);
    });
}

void Tab::call(const QString& method, const QJsonObject& parameters,
               const std::function<void(const QJsonObject&)>& then)
{
    tryCall(method, parameters, [this, then](const Result<QJsonObject>& result) {
        if (!result)
            fail(result.error());
        else if (then)
            then(*result);
    });
}

void Tab::tryCall(const QString& method, const QJsonObject& parameters, const Browser::Answer& answer)
{
    tryCallIn(m_session, method, parameters, answer);
}

void Tab::listenToFrame(const QString& session, Browser::Listener listener)
{
    m_frameSessions << session;
    m_browser.listen(session,
                     [this, heard = std::move(listener)](const QString& method, const QJsonObject& parameters) {
                         if (!m_isOver)
                             heard(method, parameters);
                     });
}

void Tab::tryCallIn(const QString& session, const QString& method, const QJsonObject& parameters,
                    const Browser::Answer& answer)
{
    m_browser.send(session, method, parameters, [guard = QPointer(this), answer](const Result<QJsonObject>& result) {
        if (guard && !guard->m_isOver && answer)
            answer(result);
    });
}

void Tab::finish(std::function<void()> then, Outcome outcome)
{
    if (!std::exchange(m_isOver, true))
        m_hooks.finished(outcome, std::move(then));
}

void Tab::fail(const Error& error)
{
    if (!m_hasOpened)
        giveUpBrowser(error.message);
    else if (!std::exchange(m_isOver, true))
        m_hooks.failed(error);
}

void Tab::giveUpBrowser(const QString& cause)
{
    if (!std::exchange(m_isOver, true))
        m_browser.giveUp(cause);
}

} // namespace sitewalk
