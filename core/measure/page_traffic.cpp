#include "measure/page_traffic.h"

#include "html/extractor.h"
#include "model/visit.h"

#include <QJsonArray>

#include <climits>

namespace sitewalk {
namespace {

RequestType requestTypeOf(const QString& resourceType)
{
    using enum RequestType;
    static const QHash<QString, RequestType> types{{"Document", Document}, {"Stylesheet", StyleSheet},
                                                   {"Script", Script},     {"Image", Image},
                                                   {"Font", Font},         {"XHR", Data},
                                                   {"Fetch", Data}};
    return types.value(resourceType, Other);
}

std::set<std::string> unsizedImagesOf(const PageFile& page, const Url& url)
{
    constexpr std::size_t mostBytes = 256 << 10; // What stands later is far below the first screen.
    std::set<std::string> urls;
    for (const Link& link :
         extractHtml(view(page.body).substr(0, mostBytes), page.headers.find("Content-Type").value_or(""), url, INT_MAX)
             .links) {
        if (link.image && (link.image->width == 0 || link.image->height == 0) && link.image->source != ImageSource::Css)
            urls.emplace(link.target.url.text());
    }
    return urls;
}

int priorityOf(const QJsonValue& request)
{
    static const QStringList ascending{"VeryLow", "Low", "Medium", "High", "VeryHigh"};
    return static_cast<int>(ascending.indexOf(request["initialPriority"].toString()));
}

} // namespace

PageTraffic::PageTraffic(Tab& tab, const MeasuredSite& site, Url page, EmulatedConnection::Limits limits,
                         std::string userAgent, std::function<void(const Note&)> failed)
    : m_tab(tab), m_page(std::move(page)), m_failed(std::move(failed)), m_loader(site, limits, std::move(userAgent))
{
    intercept(m_tab.session());
}

// A frame may be gone before the commands reach it. Where they fail, the browser still has no network.
void PageTraffic::intercept(const QString& session)
{
    m_tab.tryCallIn(session, "Fetch.enable", {});
    m_tab.tryCallIn(session, "Target.setAutoAttach",
                    {{"autoAttach", true}, {"waitForDebuggerOnStart", true}, {"flatten", true}});
}

void PageTraffic::onEvent(const QString& session, const QString& method, const QJsonObject& parameters)
{
    if (method == "Fetch.requestPaused") {
        onRequest(session, parameters);
    } else if (method == "Page.loadEventFired" && m_html) {
        m_loadedAt = m_loader.now();
    } else if (method == "Target.attachedToTarget") {
        const QString child = parameters["sessionId"].toString();
        m_tab.listenToFrame(child, std::bind_front(&PageTraffic::onEvent, this, child));
        intercept(child);
        m_tab.tryCallIn(child, "Runtime.runIfWaitingForDebugger", {});
    }
}

void PageTraffic::onRequest(const QString& session, const QJsonObject& paused)
{
    const QString id = paused["requestId"].toString();
    const QString type = paused["resourceType"].toString();
    const Url url = Url::parse(paused["request"]["url"].toString().toStdString()).value_or(Url());
    const Request request = requestOf(paused["request"].toObject(), url);
    const auto answer = [this, session, id](const PageFile& file, const Response& = {}) {
        answerRequest(m_tab, session, id, file);
    };

    if (type == "Document" && paused["frameId"] == m_tab.mainFrame()) {
        if (!m_html)
            loadPage(id, request);
        else if (m_loadedAt) // A 204 leaves the page where it is.
            answer({204});
        else // The browser has stopped reading the page for it.
            m_failed({NoteCode::RedirectsNow, url.withoutUserInfo().toString()});
    } else if (isPreflight(request)) {
        answer(preflightReplyTo(request.headers));
    } else if (url.isEmpty() || type == "Prefetch" || isPrefetch(paused["request"]["headers"].toObject())) {
        answer({});
    } else if (type == "Media" ||
               type == "EventSource") { // They are streamed, and a reply can only be handed over whole.
        m_loader.noteWithheld(url, RequestType::Other);
        answer({});
    } else {
        m_loader.load({.request = request,
                       .type = requestTypeOf(type),
                       .priority = priorityOf(paused["request"]),
                       .isUnsizedImage = m_unsizedImages.contains(std::string(url.text())),
                       .done = answer});
    }
}

void PageTraffic::loadPage(const QString& id, const Request& request)
{
    ++m_hops;
    m_loader.load({.request = request,
                   .type = RequestType::Document,
                   .isPage = request.url == m_page,
                   .done = [this, id, url = request.url](const PageFile& file, const Response& response) {
                       if (const auto fault = faultOfPage(url, response)) {
                           m_failed(*fault);
                           return;
                       }
                       if (isSuccess(file.status))
                           m_html = file.body;
                       answerRequest(m_tab, m_tab.session(), id, file);
                       m_unsizedImages = unsizedImagesOf(file, url);
                   }});
}

// Redirects are followed, for some only set a cookie and lead back.
std::optional<Note> PageTraffic::faultOfPage(const Url& url, const Response& response) const
{
    constexpr int mostHops = 5;
    const int status = response.failure ? 0 : response.status.value_or(0);
    const auto location = isRedirectStatus(status) ? redirectLocation(response, url) : std::nullopt;
    if (location && !location->url.isEmpty() && m_hops < mostHops)
        return std::nullopt;
    if (url != m_page)
        return Note{NoteCode::RedirectsNow, url.withoutUserInfo().toString()};
    if (response.failure)
        return response.failure;
    if (status != 200 && status != 203)
        return Note{NoteCode::AnswersOtherwiseNow, describeOutcome(response)};
    if (const std::string type = response.headers.mediaType(); !type.empty() && !isHtmlType(type))
        return Note{NoteCode::AnswersOtherwiseNow, toQString(type)};
    return std::nullopt;
}

EmulatedConnection::Time PageTraffic::quietTime(bool countsData) const
{
    const EmulatedConnection::Time now = m_loader.now();
    EmulatedConnection::Time last{0};
    for (const TimedRequest& request : m_loader.requests()) {
        if (!request.isWithheld &&
            (countsData || (request.type != RequestType::Data && request.type != RequestType::Other)))
            last = std::max(last, request.end.value_or(now));
    }
    return now - last;
}

} // namespace sitewalk
