#include "browser/render_task.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"
#include "browser/tab_reset.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTimer>

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr auto quietTime = 500ms;
constexpr auto timeToCapture = 3s;
constexpr int mostRequests = 500;

// Into an inert document, with open shadow trees in place. What a script has put into the head and would end it when
// read again is left out.
constexpr auto serialiser = R"js((() => {
    const inert = document.implementation.createHTMLDocument('');
    const isMoved = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location).pathname !== location.pathname;
    const copyOf = node => {
        const copy = inert.importNode(node, false);
        if (node.localName === 'template' || node.localName === 'noscript') return copy;
        if (node.localName === 'a' && isMoved && typeof node.href === 'string' && node.href) copy.href = node.href;
        if (node.parentNode?.localName === 'script') copy.data = node.data?.replace(/<\/script/gi, '<\\/script');
        const assigned = node.localName === 'slot' && node.assignedNodes ? node.assignedNodes() : [];
        for (const child of assigned.length ? assigned : (node.shadowRoot || node).childNodes) {
            if (node !== document.head || /^(title|meta|link|script|style|base|noscript)$/.test(child.localName))
                copy.appendChild(copyOf(child));
        }
        return copy;
    };
    return [location.href, (document.doctype ? '<!doctype html>' : '') + copyOf(document.documentElement).outerHTML.toWellFormed()];
})())js";

// A router's script asks for the next pages with a header of its own, such as Next-Router-Prefetch.
bool isPrefetchByScript(const QJsonObject& headers)
{
    return std::ranges::any_of(headers.keys(),
                               [](const QString& name) { return name.endsWith("-Prefetch", Qt::CaseInsensitive); });
}

// For what would only cost the site a request. A failure would run the page's error handlers.
PageFile blankImage()
{
    return {200,
            {{"Content-Type", "image/svg+xml"}, {"Access-Control-Allow-Origin", "*"}},
            "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>"};
}

std::string firstLineOf(const QJsonValue& thrown)
{
    return thrown["description"].toString(thrown["value"].toVariant().toString()).section('\n', 0, 0).toStdString();
}

// One attempt at one page. It is a child of its tab.
class PageRun : public QObject {
public:
    PageRun(Tab& tab, RenderOrder order, std::function<void(RenderedPage)> done);

private:
    void setUpAndNavigate();
    void navigate();
    void onEvent(const QString& method, const QJsonObject& parameters);
    void onRequest(const QJsonObject& paused);
    void onNavigation(const QString& id, const Request& request, bool isOwn);
    void onLoaded(const QString& id, const PageFile& file);
    void answer(const QString& id, const PageFile& file) { answerRequest(m_tab, m_tab.session(), id, file); }
    void addConsoleError(const std::string& text);
    void onDeadline();
    void capture();
    void serialise(int world, int requestsBefore);
    void takeDom(const Result<QJsonObject>& evaluated);
    void finish(std::optional<Note> note);

    Tab& m_tab;
    RenderOrder m_order;
    std::function<void(RenderedPage)> m_done;
    RenderedPage m_page;
    QTimer m_quiet;
    QTimer m_deadline;
    int m_requests = 0;
    int m_pending = 0;
    int m_loads = 0;
    bool m_hasLoaded = false;
    bool m_isLate = false; // No further request is made.
    bool m_isLastChance = false;
};

PageRun::PageRun(Tab& tab, RenderOrder order, std::function<void(RenderedPage)> done)
    : QObject(&tab), m_tab(tab), m_order(std::move(order)), m_done(std::move(done))
{
    for (QTimer* timer : {&m_quiet, &m_deadline})
        timer->setSingleShot(true);
    m_quiet.callOnTimeout(this, [this] {
        if (m_hasLoaded && m_pending == 0)
            capture();
    });
    m_deadline.callOnTimeout(this, &PageRun::onDeadline);
    m_deadline.start(m_tab.timeToGetReady());
    m_tab.listen(std::bind_front(&PageRun::onEvent, this));
    if (m_tab.tasksBefore() > 0)
        navigate();
    else
        setUpAndNavigate();
}

void PageRun::setUpAndNavigate()
{
    for (const char* domain : {"Page", "Runtime", "Fetch"})
        m_tab.call(domain + QString(".enable"));
    const bool isPhone = m_order.userAgent.find("Mobile") != std::string::npos;
    poseAs(m_tab, m_order.userAgent, m_order.acceptLanguage);
    // Tall, so that what loads as it comes into sight does load.
    m_tab.call("Emulation.setDeviceMetricsOverride",
               {{"width", isPhone ? 412 : 1280}, {"height", 2400}, {"deviceScaleFactor", 1}, {"mobile", isPhone}});
    m_tab.call("Page.addScriptToEvaluateOnNewDocument",
               {{"source", "window.open = () => null; window.print = () => {}"}},
               [this](const QJsonObject&) { navigate(); });
}

void PageRun::navigate()
{
    m_tab.call("Page.navigate", {{"url", m_order.url.withoutUserInfo().toString()}}, [this](const QJsonObject& result) {
        if (m_loads == 0) // The browser refuses the URL.
            m_tab.fail({result["errorText"].toString()});
    });
}

void PageRun::onEvent(const QString& method, const QJsonObject& parameters)
{
    if (method == "Fetch.requestPaused") {
        onRequest(parameters);
    } else if (method == "Page.domContentEventFired" && m_loads > 0) {
        m_hasLoaded = true;
        m_quiet.start(quietTime);
    } else if (method == "Page.javascriptDialogOpening") {
        // It may have closed by now.
        m_tab.tryCall("Page.handleJavaScriptDialog", {{"accept", false}});
    } else if (method == "Runtime.exceptionThrown") {
        // Of a script from another origin there is only the text.
        const QJsonValue details = parameters["exceptionDetails"];
        const std::string thrown = firstLineOf(details["exception"]);
        addConsoleError(thrown.empty() ? details["text"].toString().section('\n', 0, 0).toStdString() : thrown);
    } else if (method == "Runtime.consoleAPICalled" && parameters["type"] == "error") {
        addConsoleError(firstLineOf(parameters["args"][0]));
    }
}

void PageRun::onRequest(const QJsonObject& paused)
{
    const QString id = paused["requestId"].toString();
    const QString type = paused["resourceType"].toString();
    const Url url = Url::parse(paused["request"]["url"].toString().toStdString()).value_or(Url());
    const Request request = requestOf(paused["request"].toObject(), url);

    if (type == "Document") {
        onNavigation(id, request, paused["frameId"] == m_tab.mainFrame());
    } else if (isPreflight(request)) {
        answer(id, preflightReplyTo(request.headers));
    } else if (type == "Image" && !m_order.takesScreenshot) {
        answer(id, blankImage());
    } else if (url.isEmpty() || m_isLate || ++m_requests > mostRequests || type == "Media" || type == "EventSource" ||
               type == "Prefetch" || isPrefetch(paused["request"]["headers"].toObject()) ||
               (type == "Other" && request.headers.find("Accept").value_or("").starts_with("image")) ||
               (type == "Font" && !m_order.takesScreenshot)) {
        answer(id, {});
    } else if (isPrefetchByScript(paused["request"]["headers"].toObject())) {
        m_page.values.add(facts::withheldRequest, url.text()); // The script may complain of it.
        answer(id, {});
    } else {
        ++m_pending;
        m_order.load({request, type == "Script" || type == "Stylesheet"},
                     [guard = QPointer(this), id](const PageFile& file) {
                         if (guard && !guard->m_tab.isOver())
                             guard->onLoaded(id, file);
                     });
    }
}

void PageRun::onNavigation(const QString& id, const Request& request, bool isOwn)
{
    constexpr int mostLoads = 3;
    const bool isLoad = isOwn && (m_loads == 0 || (request.url == m_order.url && request.method == "GET"));
    if (isLoad && m_loads == 0) // The page's own time begins.
        m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(m_order.timeout));
    if (isLoad && ++m_loads > mostLoads) { // It reloads for ever, so its DOM is never whole.
        finish(Note{NoteCode::RenderHung, QString::number(m_order.timeout.count())});
        return;
    }
    // A 204 leaves the page where it is. Frames are crawled as URLs of their own.
    answer(id, isLoad ? m_order.document : PageFile{204});
    if (!isOwn)
        return;
    m_hasLoaded = !isLoad;
    m_quiet.start(quietTime);
    if (request.method != "GET")
        m_page.values.add(facts::unsafeRequest, request.method + ' ' + request.url.text());
    else if (!isLoad && !isPageOfResetTab(request.url)) // history.back() leads there.
        m_page.redirect = request.url;
}

void PageRun::onLoaded(const QString& id, const PageFile& file)
{
    --m_pending;
    if (file.fault)
        m_page.values.add(*file.fault->fact, file.fault->request);
    answer(id, file);
    m_quiet.start(quietTime);
    if (file.queued > quietTime && m_requests < 100) {
        m_isLate = false;
        m_deadline.start(
            std::min<std::chrono::milliseconds>(std::max(m_deadline.remainingTimeAsDuration(), 0ms) + file.queued,
                                                std::chrono::ceil<std::chrono::milliseconds>(m_order.timeout)));
    } else if (!m_deadline.isActive()) {
        onDeadline();
    }
}

void PageRun::addConsoleError(const std::string& text)
{
    // These come of what the browser is not allowed here.
    static const QRegularExpression ofRefusal("Network ?Error|ServiceWorker|WebSocket|EventSource|^Event$",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!toQString(text).contains(ofRefusal))
        m_page.values.add(facts::consoleError, text);
}

void PageRun::onDeadline()
{
    if (m_loads == 0) {
        m_tab.giveUpBrowser(Tr::tr("it loads no page"));
        return;
    }
    // Each request has a deadline of its own, and may be waiting for its turn.
    m_isLate = true;
    if (m_pending > 0)
        return;
    if (std::exchange(m_isLastChance, true)) {
        finish(Note{NoteCode::RenderHung, QString::number(m_order.timeout.count())});
        return;
    }
    m_deadline.start(timeToCapture);
    capture();
}

void PageRun::capture()
{
    // In a world of its own, where the page's scripts have replaced no built-in name.
    m_tab.tryCall("Page.createIsolatedWorld", {{"frameId", m_tab.mainFrame()}, {"worldName", "sitewalk"}},
                  [this, before = m_requests](const Result<QJsonObject>& world) {
                      if (world)
                          serialise((*world)["executionContextId"].toInt(), before);
                      else if (!m_page.html)
                          m_tab.fail(world.error());
                  });
}

void PageRun::serialise(int world, int requestsBefore)
{
    m_tab.tryCall("Runtime.evaluate", {{"expression", serialiser}, {"contextId", world}, {"returnByValue", true}},
                  [this, requestsBefore, loadsBefore = m_loads](const Result<QJsonObject>& evaluated) {
                      // A busy script may have been ahead of this in the queue. Another capture then follows.
                      if (!m_page.html && ((m_requests == requestsBefore && m_loads == loadsBefore) || m_isLate))
                          takeDom(evaluated);
                  });
}

void PageRun::takeDom(const Result<QJsonObject>& evaluated)
{
    const QJsonValue value = evaluated ? (*evaluated)["result"]["value"] : QJsonValue();
    const auto shown = Url::parse(value[0].toString().toStdString());
    if (!shown) {
        m_tab.fail(evaluated ? Error{Tr::tr("The page's DOM cannot be read.")} : evaluated.error());
        return;
    }
    m_page.html = value[1].toString().toUtf8();
    if (m_isLate)
        m_page.values.add(facts::stillLoading);
    if (shown->path() != m_order.url.path() && m_page.redirect.isEmpty())
        m_page.values.add(facts::rewrittenUrl, shown->text());
    if (!m_order.takesScreenshot) {
        finish({});
        return;
    }
    // The facts hold without a picture.
    m_tab.tryCall("Page.captureScreenshot", {{"format", "jpeg"}, {"quality", 60}},
                  [this](const Result<QJsonObject>& shot) {
                      if (shot)
                          m_page.screenshot = QByteArray::fromBase64((*shot)["data"].toString().toLatin1());
                      finish({});
                  });
}

void PageRun::finish(std::optional<Note> note)
{
    m_quiet.stop();
    m_deadline.stop();
    m_page.note = m_page.html ? std::nullopt : std::move(note);
    m_tab.finish(std::bind_front(m_done, m_page), m_page.html ? Tab::Outcome::Done : Tab::Outcome::Failed);
}

} // namespace

BrowserTask renderTask(RenderOrder order, const std::function<void(RenderedPage)>& done)
{
    const Url url = order.url;
    return {.run = [wanted = std::move(order), done](Tab& tab) { new PageRun(tab, wanted, done); },
            .failed = [done](const Error& error) { done({.note = Note{NoteCode::RenderCrashed, error.message}}); },
            .reset = [url](Tab& tab) { resetTab(tab, url); }};
}

} // namespace sitewalk
