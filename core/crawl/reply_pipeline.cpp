#include "crawl/reply_pipeline.h"

namespace sitewalk {

ReplyPipeline::ReplyPipeline(const ExtractionContext& extraction, const Scope& scope, const Admission& admission,
                             RobotsCache& robots, Dispatcher& dispatcher, Workers& workers, Hooks hooks)
    : m_extraction(extraction),
      m_dispatcher(dispatcher),
      m_workers(workers),
      m_hooks(std::move(hooks)),
      m_rendering(extraction, scope, admission, robots, dispatcher, workers),
      m_cookies(extraction, scope, dispatcher, m_hooks.answeredWithCookies)
{
}

void ReplyPipeline::process(Job job, Response response)
{
    const auto fetched = std::make_shared<const std::pair<Job, Response>>(std::move(job), std::move(response));
    m_workers.run(
        [fetched, &context = m_extraction] { return extractReply(fetched->first.url, fetched->second, context); },
        [this, fetched](ExtractedReply reply) { afterExtraction(fetched->first, fetched->second, std::move(reply)); });
}

void ReplyPipeline::afterExtraction(const Job& job, const Response& response, ExtractedReply reply)
{
    if (!job.isRespelled && reply.redirectTo == job.url && reply.redirectTo.text() != job.url.text()) {
        // It is one URL and one row, which would look like a loop.
        Job again = job;
        again.url = reply.redirectTo;
        again.isRespelled = true;
        m_dispatcher.putBack(std::move(again));
    } else if (m_rendering.wants(job, reply)) {
        m_rendering.render(job.url, response, reply, std::bind_front(&ReplyPipeline::deliver, this, job));
    } else if (const auto walk = m_cookies.walkNeededFor(job.url, reply)) {
        m_cookies.follow(*walk, [this, job, reply](const Url& answered) {
            if (answered == job.url)
                m_dispatcher.close(job);
            else
                deliver(job, reply);
        });
    } else {
        deliver(job, std::move(reply));
    }
}

void ReplyPipeline::deliver(const Job& job, ExtractedReply reply)
{
    m_cookies.remember(job.url, reply);
    m_hooks.extracted(job, std::move(reply));
    m_dispatcher.close(job);
}

} // namespace sitewalk
