#include "browser/tab_reset.h"

#include "base/ascii.h"
#include "browser/interception.h"

namespace sitewalk {
namespace {

constexpr auto emptyPagePath = "/.sitewalk-empty-page";
// A new tab is cheaper than waiting for a page that will not end.
constexpr std::chrono::seconds timeToReset{3};

// A page can store things until it has been unloaded. So an empty one takes its place first. That is of the same
// origin, for only then does it keep the process, and can reach the session storage.
class TabReset : public QObject {
public:
    TabReset(Tab& tab, const Url& page) : QObject(&tab), m_tab(tab), m_origin(toQString(page.origin()))
    {
        QTimer::singleShot(timeToReset, this, [this] { m_tab.finish([] {}, Tab::Outcome::Failed); });
        m_tab.listen(std::bind_front(&TabReset::onEvent, this));
        m_tab.call("Page.navigate", {{"url", m_origin + emptyPagePath}});
    }

private:
    void onEvent(const QString& method, const QJsonObject& parameters)
    {
        if (method == "Fetch.requestPaused") {
            const bool isOurs = parameters["request"]["url"] == m_origin + emptyPagePath;
            answerRequest(m_tab, m_tab.session(), parameters["requestId"].toString(),
                          isOurs ? PageFile{200, {{"Content-Type", "text/html"}}, "<link rel=icon href=data:,>"}
                                 : PageFile());
        } else if (method == "Page.javascriptDialogOpening") {
            m_tab.tryCall("Page.handleJavaScriptDialog", {{"accept", true}});
        } else if (method == "Page.frameNavigated") {
            m_isEmpty = parameters["frame"]["url"] == m_origin + emptyPagePath;
        } else if (method == "Page.loadEventFired" && std::exchange(m_isEmpty, false)) {
            clear("Runtime.evaluate", {{"expression", "sessionStorage.clear(); localStorage.clear(); name = ''"}});
            clear("Storage.clearDataForOrigin", {{"origin", m_origin}, {"storageTypes", "all"}});
            clear("Network.clearBrowserCookies", {});
            clear("Page.resetNavigationHistory", {});
        }
    }

    void clear(const QString& method, const QJsonObject& parameters)
    {
        ++m_unanswered;
        m_tab.call(method, parameters, [this](const QJsonObject& result) {
            if (result.contains("exceptionDetails"))
                m_tab.finish([] {}, Tab::Outcome::Failed);
            else if (--m_unanswered == 0)
                m_tab.finish([] {});
        });
    }

    Tab& m_tab;
    QString m_origin;
    bool m_isEmpty = false;
    int m_unanswered = 0;
};

} // namespace

void resetTab(Tab& tab, const Url& page)
{
    new TabReset(tab, page);
}

bool isPageOfResetTab(const Url& url)
{
    return url.path() == emptyPagePath;
}

} // namespace sitewalk
