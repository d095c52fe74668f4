#include "login/session_check.h"

namespace sitewalk {

void SessionCheck::choosePage(std::deque<Candidate> candidates, const std::function<void()>& done)
{
    if (candidates.empty()) {
        m_page = {}; // Only now: replies that come meanwhile are still judged by the old one.
        done();
        return;
    }
    const Candidate next = candidates.front();
    candidates.pop_front();
    const auto compare = [this, url = next.url, candidates, done](const PageState& signedIn) {
        fetchState(url, false, [this, url, signedIn, candidates, done](const PageState& signedOut) {
            if (!signedIn.showsMoreThan(signedOut)) {
                choosePage(candidates, done);
                return;
            }
            m_page = url;
            m_signedIn = signedIn;
            m_signedOut = signedOut;
            done();
        });
    };
    if (next.signedIn)
        compare(*next.signedIn);
    else
        fetchState(next.url, true, compare);
}

void SessionCheck::ask(const std::function<void(Answer)>& answered)
{
    fetchState(m_page, true, [this, answered](const PageState& now) {
        answered(!now.isTelling() && now != m_signedOut ? Answer::CannotTell
                 : now == m_signedIn                    ? Answer::Lasts
                                                        : Answer::Ended);
    });
}

void SessionCheck::askWhetherItSignsOut(const Url& url, const std::function<void(bool)>& answered)
{
    ask([this, url, answered](Answer before) {
        if (before == Answer::Lasts)
            fetchState(url, true, [this, answered](const PageState&) {
                ask([answered](Answer after) { answered(after == Answer::Ended); });
            });
        else
            answered(false);
    });
}

void SessionCheck::fetchState(const Url& url, bool usesSession, const std::function<void(const PageState&)>& use)
{
    Request request = m_model;
    request.url = url;
    request.usesSession = usesSession;
    m_fetcher.fetch(std::move(request), [url, use](const Response& response) { use(PageState::of(url, response)); });
}

} // namespace sitewalk
