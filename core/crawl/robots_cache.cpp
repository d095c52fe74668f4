#include "crawl/robots_cache.h"

#include "base/ascii.h"
#include "crawl/dispatcher.h"

namespace sitewalk {

RobotsReply RobotsReply::from(const Response& response)
{
    RobotsReply reply{.status = response.status, .unreadable = response.failure};
    if (response.failure)
        return reply;
    // The RFC counts 429 among the 4xx that allow everything, but it plainly asks us to hold off.
    if (response.status >= 500 || response.status == 429) {
        reply.unreadable = Note{NoteCode::RobotsUnreadable, describeOutcome(response)};
    } else if (isSuccess(*response.status)) {
        DecodedBody body = decodeBody(response, robotsDownloadLimit);
        reply.content = std::move(body.bytes);
        reply.unreadable = body.failure;
    }
    return reply;
}

Url robotsUrlOf(const Url& url)
{
    return url.withoutUserInfo().resolve("/robots.txt").value_or(url);
}

RobotsCache::RobotsCache(Dispatcher& dispatcher, Bot bot, Loaded onLoaded)
    : m_dispatcher(dispatcher), m_bot(std::move(bot)), m_onLoaded(std::move(onLoaded))
{
}

const RobotsCache::Entry* RobotsCache::find(const Url& url) const
{
    const auto found = m_known.find(url.origin());
    return found == m_known.end() ? nullptr : &found->second;
}

void RobotsCache::whenKnown(const Url& url, std::function<void()> then)
{
    if (find(url)) {
        then();
        return;
    }
    auto& waiting = m_waiting[url.origin()];
    waiting.push_back(std::move(then));
    if (waiting.size() > 1)
        return;
    const Url file = robotsUrlOf(url);
    m_dispatcher.runErrand(file, {robotsDownloadLimit, [this, file](const Url&, const Response& response) {
                                      const RobotsReply reply = RobotsReply::from(response);
                                      const Entry& entry = m_known[file.origin()] = {
                                          RobotsRules(view(reply.content), m_bot), reply.unreadable};
                                      m_onLoaded(file, reply, entry);
                                      const auto waiters = m_waiting.extract(file.origin());
                                      for (const auto& waiter : waiters.mapped())
                                          waiter();
                                  }});
}

} // namespace sitewalk
