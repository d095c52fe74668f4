#include "crawl/robots_cache.h"

#include "base/ascii.h"
#include "crawl/dispatcher.h"

namespace sitewalk {

RobotsReply RobotsReply::from(const Response& response)
{
    RobotsReply reply{.status = response.failure ? std::nullopt : response.status,
                      .unreadable = response.failure,
                      .isChallenge = response.isChallenge};
    if (response.failure) {
        using enum NoteCode;
        constexpr NoteCode ofOrigin[] = {HostNotFound, ConnectionRefused, BadCertificate,  TlsFailed,
                                         Unsendable,   PrivateAddress,    ProxyUnreachable};
        reply.failsWholeOrigin = std::ranges::find(ofOrigin, response.failure->code) != std::end(ofOrigin);
        return reply;
    }
    // The RFC counts 429 among the 4xx that allow everything, but it plainly asks us to hold off.
    if (response.status >= 500 || response.status == 429) {
        reply.unreadable = Note{NoteCode::RobotsUnreadable, describeOutcome(response)};
    } else if (isSuccess(*response.status) && !response.isChallenge) {
        DecodedBody body = decodeBody(response, robotsDownloadLimit);
        reply.content = std::move(body.bytes);
        reply.unreadable = body.failure;
        reply.status = body.failure ? std::nullopt : reply.status;
    }
    return reply;
}

Url robotsUrlOf(const Url& url)
{
    return url.withoutUserInfo().resolve("/robots.txt").value_or(url);
}

RobotsCache::RobotsCache(Dispatcher& dispatcher, const Settings& settings, const Scope& scope, Bot bot, Loaded onLoaded)
    : m_dispatcher(dispatcher),
      m_settings(settings),
      m_scope(scope),
      m_bot(std::move(bot)),
      m_onLoaded(std::move(onLoaded)),
      m_store(m_bot)
{
}

void RobotsCache::whenKnown(const Url& url, std::function<void()> then)
{
    if (knows(url)) {
        then();
        return;
    }
    auto& waiting = m_waiting[url.origin()];
    waiting.push_back(std::move(then));
    if (waiting.size() > 1)
        return;
    const Url file = robotsUrlOf(url);
    if (const QString& replacement = m_settings.robotsText; m_scope.contains(url) && !replacement.trimmed().isEmpty()) {
        learn(file, {.content = replacement.toUtf8()}, {NoteCode::RobotsReplaced});
        return;
    }
    m_dispatcher.sendAuxiliary(
        file, {robotsDownloadLimit, [this, file](const Url& last, const Response& response) {
                   RobotsReply reply = RobotsReply::from(response);
                   reply.failsWholeOrigin = reply.failsWholeOrigin && last.origin() == file.origin();
                   learn(file, reply,
                         reply.unreadable.value_or(Note{reply.isChallenge                     ? NoteCode::Challenged
                                                        : isSuccess(reply.status.value_or(0)) ? NoteCode::FileRead
                                                                                              : NoteCode::FileAbsent}));
               }});
}

void RobotsCache::learn(const Url& file, const RobotsReply& reply, const Note& result)
{
    const bool isRefused = reply.isChallenge || (reply.status == 403 && m_bot.group != BotGroup::Own);
    const bool isReplaced = result.code == NoteCode::RobotsReplaced;
    // Of another site's file only the rules matter, and whether it goes on past their limit.
    const QByteArray content = m_scope.contains(file) ? reply.content : reply.content.left(robotsSizeLimit + 1);
    const Entry& entry = m_known[file.origin()] = {m_store.add(content), reply.unreadable, reply.failsWholeOrigin,
                                                   isReplaced ? 200 : reply.status, isRefused};
    if (m_scope.contains(file)) {
        m_onLoaded({ProbeKind::Robots, file.text(), reply.status,
                    isRefused && !reply.isChallenge ? Note{NoteCode::BorrowedNameRefused, m_bot.name} : result},
                   fileOf(file), *m_store.rulesOf(entry.content));
    }
    const auto waiters = m_waiting.extract(file.origin());
    for (const auto& waiter : waiters.mapped())
        waiter();
}

std::optional<Visit> RobotsCache::refusal(const Url& url) const
{
    const auto known = m_known.find(url.origin());
    const bool internal = m_scope.contains(url);
    if (known == m_known.end() || (internal && !m_settings.obeyRobots))
        return std::nullopt;
    if (const auto& cause = known->second.unreadable) {
        if (known->second.failsWholeOrigin)
            return meansNotRequested(cause->code)
                       ? Visit{.outcome = Outcome::Skipped, .note = cause}
                       : Visit{.outcome = Outcome::Failed, .note = cause, .reason = Reason::NoResponse};
        // A link to a failing site is what the webmaster needs to hear of, and checking it is no crawl of that site.
        if (!internal)
            return std::nullopt;
        return Visit{.outcome = Outcome::Skipped,
                     .note = cause->code == NoteCode::RobotsUnreadable
                                 ? *cause
                                 : Note{NoteCode::RobotsUnreadable, cause->sentence()}};
    }
    RobotsVerdict verdict = m_store.rulesOf(known->second.content)->check(url);
    if (verdict.allowed)
        return std::nullopt;
    return Visit{.outcome = Outcome::Blocked, .reason = Reason::Blocked, .robots = std::move(verdict.decidedBy)};
}

std::vector<std::string> RobotsCache::sitemapsOf(const Url& url) const
{
    return knows(url) ? m_store.rulesOf(m_known.at(url.origin()).content)->sitemaps() : std::vector<std::string>();
}

Batch::RobotsFile RobotsCache::fileOf(const Url& url) const
{
    const Entry& entry = m_known.at(url.origin());
    return {url.origin(), entry.status, m_store.contentOf(entry.content), entry.isRefused};
}

} // namespace sitewalk
