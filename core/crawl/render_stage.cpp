#include "crawl/render_stage.h"

#include "crawl/rendered_reply.h"
#include "model/log_values.h"
#include "platform/scratch_folder.h"

namespace sitewalk {
namespace {

// A sound browser on a busy computer may take longer than a short timeout.
constexpr std::chrono::seconds leastBrowserPatience{10};

PageFile documentForBrowser(const Response& response, const PageFacts& page, qsizetype maxBytes)
{
    PageFile document{200, response.headers, decodeBody(response, maxBytes).bytes};
    const std::string type = response.headers.mediaType();
    // Or the browser might guess another encoding.
    document.headers.set(
        "Content-Type",
        std::string(type.empty() ? "text/html" : type).append("; charset=").append(page.encoding.name()));
    return document;
}

} // namespace

RenderStage::RenderStage(const ExtractionContext& extraction, const Scope& scope, const Admission& admission,
                         RobotsCache& robots, Dispatcher& dispatcher, Workers& workers)
    : m_extraction(extraction),
      m_dispatcher(dispatcher),
      m_workers(workers),
      m_loader(extraction, scope, admission, robots, dispatcher)
{
}

Status RenderStage::prepare(std::function<void(const Error&)> onUnusable)
{
    ScratchFolder::removeAbandoned();
    if (!m_extraction.settings.render)
        return {};
    const auto browser = findBrowser(m_extraction.settings.browser);
    if (!browser)
        return browser.error();
    const auto timeout = std::chrono::ceil<std::chrono::seconds>(m_extraction.settings.timeout);
    m_tabs.emplace(*browser, std::max(timeout, leastBrowserPatience), std::move(onUnusable));
    return {};
}

bool RenderStage::wants(const Job& job, const ExtractedReply& raw) const
{
    const Visit& visit = raw.visit;
    const bool isCutShort = visit.note && visit.note->code == NoteCode::BodyTooLarge;
    return m_tabs && job.internal && visit.page && visit.status == 200 && !visit.redirectKind && !isCutShort;
}

void RenderStage::render(const Url& url, const Response& response, const ExtractedReply& raw, const Rendered& done)
{
    const auto extractAgain = [this, url, response, raw, done](const RenderedPage& page) {
        if (page.note)
            qCDebug(logCrawl) << "not rendered" << url << *page.note
                              << (page.note->code == NoteCode::RenderCrashed ? page.note->detail : QString());
        else
            qCDebug(logCrawl) << "rendered" << url;
        m_dispatcher.wake(); // The browser has room again.
        m_workers.run([&context = m_extraction, url, response, raw,
                       page] { return extractRenderedReply(raw, page, url, response, context); },
                      done);
    };
    const Settings& settings = m_extraction.settings;
    m_tabs->add(renderTask(
        {.url = url,
         .document = documentForBrowser(response, *raw.visit.page, bytesInMegabytes(settings.maxPageMegabytes)),
         .userAgent = m_extraction.bot.userAgent,
         .acceptLanguage = m_extraction.bot.acceptLanguage,
         .timeout = settings.timeout,
         .takesScreenshot = settings.screenshots,
         .load = std::bind_front(&PageLoader::load, &m_loader)},
        extractAgain));
}

} // namespace sitewalk
