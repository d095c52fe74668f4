#include "crawl/page_loader.h"

#include "browser/trackers.h"
#include "model/log_values.h"

namespace sitewalk {

namespace {

// An API may well answer 401 or 404 to a stranger.
std::optional<RequestFault> faultOfReply(const Url& url, const Response& response)
{
    if (response.status == 429 || response.isChallenge ||
        (response.failure && meansNotRequested(response.failure->code)))
        return RequestFault{&facts::withheldRequest, url.text()};
    return response.failure || response.status >= 500 ? std::optional(RequestFault{&facts::failedRequest, url.text()})
                                                      : std::nullopt;
}

} // namespace

std::optional<RequestFault> refusalOfPageRequest(const Request& request, const Settings& settings, const Scope& scope,
                                                 const Admission& admission)
{
    const Url& url = request.url;
    if ((settings.blockTrackers && isTracker(url)) ||
        admission.reasonToSkip(url, scope.contains(url), {.level = 0, .flags = Discovery::AsResource}))
        return RequestFault{&facts::withheldRequest, url.text()};
    if (request.method != "GET" && request.method != "HEAD" && !settings.allowPost)
        return RequestFault{&facts::unsafeRequest, request.method + ' ' + url.text()};
    return std::nullopt;
}

void PageLoader::load(PageRequest asked, const Loaded& loaded)
{
    asked.request.url = m_standIn.onPreview(std::move(asked.request.url));
    if (const auto refusal = refusalOfPageRequest(asked.request, m_settings, m_scope, m_admission)) {
        qCDebug(logCrawl) << "skipped" << asked.request.url
                          << (refusal->fact == &facts::unsafeRequest
                                  ? "(a page's script would send data there)"
                                  : "(a page asks for it, but the settings leave it out)");
        loaded({.fault = refusal});
        return;
    }
    m_robots.whenKnown(asked.request.url, [this, asked, loaded] {
        if (const auto refusal = m_robots.refusal(asked.request.url)) {
            logRefusal(asked.request.url, *refusal);
            loaded({.fault = RequestFault{refusal->outcome == Outcome::Blocked ? &facts::forbiddenRequest
                                                                               : &facts::withheldRequest,
                                          asked.request.url.text()}});
        } else if (asked.isCode) {
            loadCode(asked.request, loaded);
        } else {
            send(asked.request, loaded);
        }
    });
}

void PageLoader::loadCode(const Request& request, const Loaded& loaded)
{
    if (const PageFile* kept = m_code.object(request.url.toString())) {
        loaded({kept->status, kept->headers, kept->body, {}, kept->fault});
        return;
    }
    auto& waiting = m_awaitedCode[request.url.text()];
    waiting.push_back(loaded);
    if (waiting.size() > 1)
        return;
    send(request, [this, url = request.url](PageFile file) {
        if (file.status == 404 || file.status == 410)
            file.fault = {&facts::failedRequest, url.text()};
        if (file.status > 0 && file.status < 429)
            m_code.insert(url.toString(), new PageFile(file), file.body.size() + 1000);
        const auto waiters = m_awaitedCode.extract(url.text());
        for (const Loaded& waiter : waiters.mapped())
            waiter(file);
    });
}

void PageLoader::send(const Request& request, const Loaded& loaded)
{
    const qsizetype maxBytes = bytesInMegabytes(m_settings.maxPageMegabytes);
    const auto done = [loaded, maxBytes, asked = QDateTime::currentDateTimeUtc()](const Url& url,
                                                                                  const Response& response) {
        const DecodedBody body = decodeBody(response, maxBytes);
        const bool isWhole = !response.failure && !body.failure && !body.tooLarge;
        loaded({isWhole ? response.status.value_or(0) : 0, response.headers, body.bytes,
                std::chrono::milliseconds(asked.msecsTo(response.requestedAt)), faultOfReply(url, response)});
    };
    // The browser follows a redirect itself, so that its target is judged like any request.
    m_dispatcher.sendAuxiliary(request.url,
                               {.maxBytes = maxBytes,
                                .done = done,
                                .mayFollow = [](const Url&, const std::function<void(bool)>& answer) { answer(false); },
                                .isQuiet = true,
                                .isHead = request.method == "HEAD",
                                .headers = request.headers,
                                .isOfPage = true,
                                .method = request.method,
                                .payload = request.payload});
}

} // namespace sitewalk
