#include "crawl/session_keeper.h"

#include "base/tr.h"
#include "model/log_values.h"
#include "model/visit.h"
#include "net/session.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostHeldReplies = 20;
constexpr std::size_t firstCandidates = 20;
constexpr std::size_t mostCandidates = 60;
constexpr int mostSignInsWithoutProgress = 3;
constexpr int mostUndecidedChecks = 3;

} // namespace

SessionKeeper::SessionKeeper(const Access& access, const Settings& settings, const Headers& headers, Fetcher& fetcher,
                             Hooks hooks)
    : m_access(access),
      m_settings(settings),
      m_headers(headers),
      m_loginPage(loginPageOf(access)),
      m_hooks(std::move(hooks)),
      m_check(fetcher, {.headers = headers,
                        .timeout = settings.timeout,
                        .body = BodyWanted::IfParsed,
                        .maxBodyBytes = mostBytesOfLoginPage})
{
    m_checkTimer.setSingleShot(true);
    m_checkTimer.callOnTimeout([this] { checkSession(); });
    m_start.setSingleShot(true);
    m_start.callOnTimeout([this] { begin(); });
    m_start.start(0);
}

// The window's last crawl may have left a session.
void SessionKeeper::begin()
{
    if (const auto refusal = m_access.session->refusal())
        fail(*refusal);
    else if (const Url landingPage = m_access.session->landingPage(); !landingPage.isEmpty())
        m_check.choosePage({{m_access.site}, {landingPage}}, [this] { m_check.page().isEmpty() ? signIn() : open(); });
    else
        signIn();
}

void SessionKeeper::signIn()
{
    m_state = State::SigningIn;
    if (++m_signInsWithoutProgress > mostSignInsWithoutProgress) {
        fail({Tr::tr(
            "The site ends each session as soon as it has begun. Another crawl or person may be using the account.")});
        return;
    }
    qCInfo(logCrawl) << "signing in at" << m_loginPage;
    SignIn::Task task{m_loginPage, m_access, m_settings, m_headers, std::bind_front(&SessionKeeper::onSignedIn, this)};
    if (m_access.login.inBrowser)
        m_hooks.remarked(
            m_signIn
                ? Tr::tr("The session has ended. Sign in again in the browser window, then close that window.")
                : Tr::tr("Sign in in the browser window, then close that window. The crawl begins with its session."));
    m_signIn = m_access.login.inBrowser ? signInInBrowser(std::move(task)) : signInWithForm(std::move(task));
}

void SessionKeeper::onSignedIn(const Result<SignedIn>& result)
{
    if (!result) {
        const QString context = m_hasBeenOpen
                                    ? Tr::tr("The session ended during the crawl, and signing in again failed.") + ' '
                                    : QString();
        fail({context + result.error().message, result.error().kind});
        return;
    }
    m_access.session->begin(result->cookies, result->landingPage);
    // The start page comes first, since it shows best what a visitor who is signed out gets.
    std::deque<SessionCheck::Candidate> candidates{{m_check.page().isEmpty() ? m_access.site : m_check.page()},
                                                   {result->landingPage, result->landingState}};
    if (candidates.front().url == result->landingPage)
        candidates.pop_front();
    m_check.choosePage(candidates, [this, refusal = result->likelyRefusal] {
        if (m_check.page().isEmpty() && refusal)
            fail(*refusal);
        else
            testSuspects(true);
    });
}

// One at a time, while nothing else is fetched.
void SessionKeeper::testSuspects(bool isFreshSession)
{
    if (m_suspects.empty() || m_check.page().isEmpty()) {
        std::ranges::for_each(std::exchange(m_suspects, {}), m_hooks.fetchAgain);
        open();
        return;
    }
    m_check.askWhetherItSignsOut(m_suspects.front().url, [this, isFreshSession](bool signsOut) {
        if (signsOut && !isFreshSession) { // The session may just have run out.
            --m_signInsWithoutProgress;
            signIn();
            return;
        }
        Job job = std::move(m_suspects.front());
        m_suspects.pop_front();
        if (!signsOut) {
            m_clearedSuspects.insert(job.url.text());
            m_hooks.fetchAgain(std::move(job));
            testSuspects(false);
            return;
        }
        m_hooks.remarked(
            Tr::tr("%1 ends the session, so it is skipped. Exclude it to spare later crawls the extra sign-ins.")
                .arg(job.url.toString()));
        m_hooks.signsOut(std::move(job));
        std::ranges::for_each(std::exchange(m_suspects, {}), m_hooks.fetchAgain);
        m_signInsWithoutProgress = 0;
        signIn();
    });
}

void SessionKeeper::noteCheckPage()
{
    const PageState& signedOut = m_check.signedOutState();
    const bool givesItselfAway =
        !isSuccess(signedOut.status) || (signedOut.asksForPassword && !m_check.signedInState().asksForPassword);
    m_hasPublicTwins = m_hasPublicTwins || (!m_check.page().isEmpty() && !givesItselfAway);
}

void SessionKeeper::open()
{
    noteCheckPage();
    m_state = State::Open;
    m_hasBeenOpen = true;
    m_openSince = Clock::now();
    m_hooks.opened();
}

void SessionKeeper::fail(const Error& error)
{
    m_state = State::Failed;
    if (error.kind == Error::Kind::LoginRefused)
        m_access.session->noteRefusal(error);
    m_hooks.failed(error);
}

bool SessionKeeper::leadsToLogin(const PageState& state) const
{
    return !state.redirectsTo.empty() &&
           (state.redirectsTo == PageState::placeOf(m_loginPage) ||
            (!m_check.page().isEmpty() && state.redirectsTo == m_check.signedOutState().redirectsTo));
}

SessionKeeper::Doubt SessionKeeper::doubtAbout(const PageState& state) const
{
    const bool hasCheck = !m_check.page().isEmpty();
    if (leadsToLogin(state) || state.status == 401 || state.status == 403)
        return Doubt::Strong;
    const bool looksSignedOut = !state.redirectsTo.empty() || state.status >= 400 || state.asksForPassword ||
                                (m_hasPublicTwins && state.isPage);
    return (state.isTelling() || state.status == 500) && looksSignedOut && !state.offersSignOut &&
                   (hasCheck || state.asksForPassword)
               ? Doubt::Slight
               : Doubt::None;
}

void SessionKeeper::observe(Held held, Seconds interval)
{
    using namespace std::chrono_literals;
    const PageState state = PageState::of(held.reply.job.url, held.reply.response);
    const Doubt doubt = doubtAbout(state);
    if (doubt == Doubt::None) {
        noteCandidate(held.reply.job.url, state);
        release(std::move(held));
    } else if (m_state != State::Open || held.sentAt < m_openSince) {
        m_hooks.fetchAgain(std::move(held.reply.job));
    } else if (m_check.page().isEmpty() && leadsToLogin(state) &&
               PageState::placeOf(held.reply.job.url) != state.redirectsTo) {
        m_waiting.push_back(std::move(held.reply.job));
        checkSession();
    } else {
        m_held.push_back(std::move(held));
        m_isAlarmed = m_isAlarmed || doubt == Doubt::Strong || m_held.size() >= mostHeldReplies;
        // Slight doubts share a check, so that checks stay a small part of the requests.
        if (m_isAlarmed)
            checkSession();
        else if (!m_checkTimer.isActive())
            m_checkTimer.start(
                std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Seconds>(8 * interval, 0.2s, 30s)));
    }
}

void SessionKeeper::noteCandidate(const Url& url, const PageState& state)
{
    if (!m_check.page().isEmpty() || !state.isPage || !isSuccess(state.status) || m_candidatesSeen >= mostCandidates)
        return;
    if (m_foldersSeen.emplace(url.path().substr(0, url.path().find('/', 1))).second ||
        m_candidatesSeen < firstCandidates) {
        m_candidates.push_back({url, state});
        ++m_candidatesSeen;
    }
}

void SessionKeeper::giveUpWaiting()
{
    if (m_isChecking || m_state != State::Open || m_waiting.empty())
        return;
    if (!m_candidates.empty() || !m_check.page().isEmpty()) {
        checkSession();
        return;
    }
    fail(
        {Tr::tr(
             "The login did not work: %1 still leads to the login page, and no page looks different from when signed out. If only that URL is closed to this account, exclude it.")
             .arg(m_waiting.front().url.toString()),
         m_access.login.inBrowser ? Error::Kind::NeedsCredentials : Error::Kind::LoginRefused});
}

void SessionKeeper::checkSession()
{
    if (m_isChecking || (m_held.empty() && m_waiting.empty()))
        return;
    m_isChecking = true;
    m_checkTimer.stop();
    const auto ask = [this] {
        if (m_check.page().isEmpty())
            onChecked(Clock::now(), SessionCheck::Answer::Lasts);
        else
            m_check.ask(std::bind_front(&SessionKeeper::onChecked, this, Clock::now()));
    };
    if (m_check.page().isEmpty())
        m_check.choosePage(std::exchange(m_candidates, {}), ask);
    else
        ask();
}

void SessionKeeper::onChecked(TimePoint askedAt, SessionCheck::Answer answer)
{
    using enum SessionCheck::Answer;
    if (m_check.page().isEmpty() && !m_held.empty() && !std::exchange(m_hasWarned, true))
        m_hooks.remarked(Tr::tr(
            "The sign-in may not have worked: some pages still ask for a login, and no page so far looks different from when signed out."));
    m_isChecking = false;
    if (!m_check.page().isEmpty()) {
        noteCheckPage();
        std::ranges::for_each(std::exchange(m_waiting, {}), m_hooks.fetchAgain);
    }
    if (answer == Ended) {
        onEnded();
        return;
    }
    for (Held& held : std::exchange(m_held, {})) {
        if (answer == CannotTell && ++held.reply.job.outages < mostUndecidedChecks)
            m_hooks.fetchAgain(std::move(held.reply.job));
        else if (held.reply.endedAt > askedAt)
            m_held.push_back(std::move(held));
        else
            release(std::move(held));
    }
    m_isAlarmed = m_isAlarmed && !m_held.empty();
    if (m_isAlarmed)
        checkSession();
    else if (!m_held.empty())
        m_checkTimer.start();
    m_hooks.opened();
}

void SessionKeeper::onEnded()
{
    std::ranges::sort(m_held, {}, &Held::sentAt);
    const Url first = m_held.empty() ? Url() : m_held.front().reply.job.url;
    const bool isSuspicious = std::exchange(m_firstHeldAtLastEnd, first) == first || m_signInsWithoutProgress > 0;
    for (Held& held : std::exchange(m_held, {})) {
        qCDebug(logCrawl) << "queued again" << held.reply.job.url
                          << "(the session may have ended before it was fetched)";
        if (isSuspicious && !m_clearedSuspects.contains(held.reply.job.url.text()))
            m_suspects.push_back(std::move(held.reply.job));
        else
            m_hooks.fetchAgain(std::move(held.reply.job));
    }
    m_isAlarmed = false;
    signIn();
}

void SessionKeeper::release(Held held)
{
    m_signInsWithoutProgress = 0;
    m_hooks.released(std::move(held));
}

} // namespace sitewalk
