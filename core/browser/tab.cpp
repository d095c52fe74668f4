#include "browser/tab.h"

#include "base/tr.h"

#include <QPointer>

namespace sitewalk {

Tab::Tab(Browser& browser, Hooks hooks, Target released)
    : m_browser(browser), m_hooks(std::move(hooks)), m_target(std::move(released))
{
    m_openingDeadline.setSingleShot(true);
    m_openingDeadline.callOnTimeout(this, [this] { giveUpBrowser(Tr::tr("it opens no tab")); });
    m_openingDeadline.start(timeToGetReady());
    if (m_target.tasks > 0) {
        open();
        return;
    }
    call("Target.createBrowserContext", {}, [this](const QJsonObject& made) {
        m_target.context = made["browserContextId"].toString();
        createTarget();
    });
}

Tab::~Tab()
{
    if (!m_target.session.isEmpty())
        m_browser.forget(m_target.session);
    for (const QString& session : m_frameSessions)
        m_browser.forget(session);
    if (!m_target.context.isEmpty() && !m_isReleased)
        m_browser.send({}, "Target.disposeBrowserContext", {{"browserContextId", m_target.context}});
}

void Tab::createTarget()
{
    call("Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", m_target.context}});
    call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_target.context}},
         [this](const QJsonObject& target) {
             m_target.frame = target["targetId"].toString();
             call("Target.attachToTarget", {{"targetId", m_target.frame}, {"flatten", true}},
                  [this](const QJsonObject& attached) {
                      m_target.session = attached["sessionId"].toString();
                      open();
                  });
         });
}

void Tab::open()
{
    m_browser.listen(m_target.session, [this](const QString& method, const QJsonObject& parameters) {
        if (method == "Inspector.targetCrashed")
            fail({Tr::tr("The page crashed its tab.")});
        else if (!m_isOver && m_listener)
            m_listener(method, parameters);
    });
    const auto begin = [this](const QJsonObject& = {}) {
        m_openingDeadline.stop();
        m_hasOpened = true;
        m_hooks.opened(*this);
    };
    // Without waiting for an answer, which the page that is still in it could hold up.
    if (m_target.tasks > 0)
        QMetaObject::invokeMethod(this, [begin] { begin(); }, Qt::QueuedConnection);
    else
        call("Inspector.enable", {}, begin);
}

Tab::Target Tab::release()
{
    m_isReleased = true;
    Target target = m_target;
    ++target.tasks;
    return target;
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
    tryCallIn(m_target.session, method, parameters, answer);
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
