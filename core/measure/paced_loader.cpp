#include "measure/paced_loader.h"

#include "base/ascii.h"
#include "crawl/page_loader.h"
#include "model/log_values.h"
#include "url/acting_links.h"

#include <map>

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr int connectionsPerHost = 6; // As in browsers.
constexpr std::size_t mostRequestsOfLoad = 1000;

// A browser shows the top of a page while the rest still arrives, but a reply can only be handed to it whole. So it
// gets the page once the top would have come, and the rest goes on taking up the connection.
double shareBeforeFirstScreen(const QByteArray& html)
{
    constexpr double bytesOfFirstScreen = 16 << 10;
    const std::size_t body = ascii::findIgnoringCase(view(html), "<body");
    const double head = body == std::string_view::npos ? 0 : static_cast<double>(body);
    return std::min(1.0, (head + bytesOfFirstScreen) / static_cast<double>(html.size() + 1));
}

// In the same way, a browser makes room for an image once it has read its dimensions. That may be before the first
// paint, and then nothing moves.
double shareBeforeDimensions(const QByteArray& image)
{
    constexpr double bytesOfHeader = 2 << 10;
    return std::min(1.0, bytesOfHeader / static_cast<double>(image.size() + 1));
}

// What a crawl would not follow as a link. A file's name, such as logout.png, means nothing.
bool mayAct(const PacedLoader::Order& order, const MeasuredSite& site)
{
    const Url& url = order.request.url;
    return (order.type == RequestType::Data || order.type == RequestType::Document) && site.scope.contains(url) &&
           (site.admission.wouldSignOut(url, {}) || (!site.settings.followActions && actionInUrl(url)));
}

} // namespace

PacedLoader::PacedLoader(const MeasuredSite& site, EmulatedConnection::Limits limits, std::string userAgent)
    : m_site(site), m_userAgent(std::move(userAgent)), m_connection(limits), m_fetcher(site.access)
{
    m_clock.start();
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.callOnTimeout([this] {
        handOverArrived();
        sendWaiting();
    });
    m_tick.start(5ms);
}

void PacedLoader::load(Order order)
{
    Request& request = order.request;
    request.url = m_site.access.standIn.onPreview(std::move(request.url));
    if (m_loads.size() >= mostRequestsOfLoad ||
        (!order.isPage &&
         (refusalOfPageRequest(request, m_site.settings, m_site.scope, m_site.admission) || mayAct(order, m_site)))) {
        noteWithheld(request.url, order.type);
        order.done({}, {});
        return;
    }
    addToLog(request.url, order.type);
    m_loads.push_back({std::move(order), m_log.size() - 1});
}

void PacedLoader::noteWithheld(const Url& url, RequestType type)
{
    qCDebug(logBrowser) << "withheld" << url;
    if (m_log.size() >= 2 * mostRequestsOfLoad)
        return;
    TimedRequest& entry = addToLog(url, type);
    entry.isWithheld = true;
    entry.end = entry.start;
}

TimedRequest& PacedLoader::addToLog(const Url& url, RequestType type)
{
    constexpr qsizetype longestUrl = 2000;
    return m_log.emplace_back(
        TimedRequest{.url = url.withoutUserInfo().toString().left(longestUrl), .type = type, .start = now()});
}

// The fetcher speaks HTTP/2 only to the site itself, but nearly every other https host that serves files does too.
bool PacedLoader::isMultiplexed(const Url& url) const
{
    return m_http2Origins.contains(url.origin()) || (url.isHttps() && !m_site.scope.contains(url));
}

// Over HTTP/1.1 a request waits for one of its host's connections. Over HTTP/2 it is sent at once, though the real
// server still gets only as many at a time.
void PacedLoader::sendWaiting()
{
    std::vector<Load*> waiting;
    for (Load& load : m_loads) {
        if (load.state == State::Waiting)
            waiting.push_back(&load);
    }
    if (waiting.empty())
        return;
    std::map<std::string, int> connectionsInUse;
    for (const Load& load : m_loads) {
        const Url& url = load.order.request.url;
        if (load.state == State::Fetching ||
            (load.state != State::Waiting && load.state != State::Done && !isMultiplexed(url)))
            ++connectionsInUse[url.origin()];
    }
    std::ranges::stable_sort(waiting, std::greater(), [](const Load* load) { return load->order.priority; });
    for (Load* load : waiting) {
        const Url& url = load->order.request.url;
        const bool hasConnection = connectionsInUse[url.origin()]++ < connectionsPerHost;
        if (!load->sentAt && (hasConnection || isMultiplexed(url)))
            load->sentAt = now();
        if (hasConnection)
            send(*load);
    }
}

void PacedLoader::send(Load& load)
{
    load.state = State::Fetching;
    Request request = load.order.request;
    const Headers ofBot = headersOf(m_site.bot);
    for (const Header& field : ofBot.fields()) {
        if (!request.headers.find(field.name))
            request.headers.set(field.name, field.value);
    }
    request.headers.set("User-Agent", m_userAgent);
    request.isHead = request.method == "HEAD";
    request.timeout = m_site.settings.timeout;
    request.maxBodyBytes = bytesInMegabytes(m_site.settings.maxPageMegabytes);
    request.isInternal = m_site.scope.contains(request.url);
    m_fetcher.fetch(std::move(request),
                    [this, &load, from = now()](Response response) { onResponse(load, from, std::move(response)); });
}

void PacedLoader::onResponse(Load& load, EmulatedConnection::Time fetchedFrom, Response response)
{
    const DecodedBody body = decodeBody(response, bytesInMegabytes(m_site.settings.maxPageMegabytes));
    const bool isWhole = !response.failure && !body.failure && !body.tooLarge;
    if (!isWhole && !response.failure)
        response.failure =
            body.failure.value_or(Note{NoteCode::BodyTooLarge, QString::number(m_site.settings.maxPageMegabytes)});
    if (response.http2)
        m_http2Origins.insert(load.order.request.url.origin());

    TimedRequest& entry = m_log[load.entry];
    entry.status = response.status;
    entry.isWithheld = response.failure && meansNotRequested(response.failure->code);
    entry.bytes = response.body.size() + std::ssize(response.headers.toText());
    entry.serverTime = response.time;
    entry.firstByte =
        std::max(*load.sentAt + m_connection.limits().latency, std::min(fetchedFrom + response.time, now()));

    m_connection.advanceTo(now());
    load.download = m_connection.add(entry.bytes, *entry.firstByte);
    load.usefulShare = load.order.type == RequestType::Document ? shareBeforeFirstScreen(body.bytes)
                       : load.order.isUnsizedImage              ? shareBeforeDimensions(body.bytes)
                                                                : 1;
    load.file = {isWhole ? response.status.value_or(0) : 0, response.headers, body.bytes};
    response.body.clear();
    load.response = std::move(response);
    load.state = State::Downloading;
}

void PacedLoader::handOverArrived()
{
    m_connection.advanceTo(now());
    for (Load& load : m_loads) {
        if (load.state == State::Downloading && m_connection.hasReceived(load.download, load.usefulShare)) {
            load.state = State::HandedOver;
            load.order.done(std::exchange(load.file, {}), load.response);
        }
        if (load.state == State::HandedOver && m_connection.hasReceived(load.download)) {
            load.state = State::Done;
            m_log[load.entry].end = now();
        }
    }
}

} // namespace sitewalk
