#pragma once

#include "login/page_state.h"
#include "net/fetcher.h"

#include <deque>

namespace sitewalk {

// Tells whether a session still lasts, by a page that looks different when signed in. The site's own word cannot be
// relied on: one that has forgotten its visitor may answer with a redirect, a 403, a 404 or the public page.
class SessionCheck {
public:
    struct Candidate {
        Url url;
        std::optional<PageState> signedIn = {}; // Fetched if it is not known.
    };
    enum class Answer { Lasts, Ended, CannotTell };

    // Each request is the model with another URL.
    SessionCheck(Fetcher& fetcher, Request model) : m_fetcher(fetcher), m_model(std::move(model)) {}

    // Takes the first of them that will serve, in place of the page that it had.
    void choosePage(std::deque<Candidate> candidates, const std::function<void()>& done);
    // Empty if none would serve.
    const Url& page() const { return m_page; }
    const PageState& signedInState() const { return m_signedIn; }
    const PageState& signedOutState() const { return m_signedOut; }

    void ask(const std::function<void(Answer)>& answered);
    // Whether the session lasts before a request for that URL, and has ended after it.
    void askWhetherItSignsOut(const Url& url, const std::function<void(bool)>& answered);

private:
    void fetchState(const Url& url, bool usesSession, const std::function<void(const PageState&)>& use);

    Fetcher& m_fetcher;
    Request m_model;
    Url m_page;
    PageState m_signedIn;
    PageState m_signedOut;
};

} // namespace sitewalk
