#include "crawl/site_checker.h"

#include "crawl/admission.h"
#include "crawl/resume_queries.h"
#include "url/host.h"
#include "url/patterns.h"

namespace sitewalk {
namespace {

// Always the same, so that an owner can find it in the logs and two crawls can be compared. It holds no common
// word, for a page's fingerprint leaves out the words of its address.
constexpr std::string_view madeUpName = "sitewalk-4f1c9b7e2d";
constexpr qsizetype largestIcon = 2 << 20;

// Replies come in any order, but the checks are always listed in the same.
std::tuple<std::size_t, std::size_t, std::string_view> placeInList(const Probe& probe)
{
    using enum ProbeKind;
    constexpr ProbeKind listed[] = {Mirror, IndexFile, Head, MissingPage, Favicon, Conditional, Certificate};
    return {positionAmong(listed, probe.kind), probe.engine ? indexOf(*probe.engine) : 0, probe.url};
}

ExtractionContext withoutBodies(ExtractionContext context)
{
    context.settings.keepBodies = context.settings.readDocuments = false;
    return context;
}

void followNone(const Url&, const std::function<void(bool)>& answer)
{
    answer(false);
}

} // namespace

SiteChecker::SiteChecker(const CrawlRecord& crawl, const ExtractionContext& extraction, Dispatcher& dispatcher,
                         RobotsCache& robots, Workers& workers, Finished finished)
    : m_crawl(crawl),
      m_extraction(std::make_shared<const ExtractionContext>(withoutBodies(extraction))),
      m_bot(extraction.bot),
      m_dispatcher(dispatcher),
      m_robots(robots),
      m_workers(workers),
      m_finished(std::move(finished))
{
}

void SiteChecker::load(Database& project)
{
    m_isDone = hasSiteChecks(project, m_crawl.id);
}

void SiteChecker::begin(std::optional<ExtractedReply> home)
{
    if (m_isDone || !m_crawl.settings.checkSite || m_crawl.kind != CrawlKind::Site)
        return;
    m_otherAddresses = otherAddressesOf(m_crawl);
    m_homeUrl = m_crawl.homeUrl;
    const bool startsAtRoot = m_crawl.startUrl.pathAndQuery() == "/" || m_crawl.settings.stayInFolder;
    if (home && startsAtRoot) {
        m_home = std::move(*home);
        askAll();
        return;
    }
    const auto isPage = [](const ProbeReply& reply) {
        return reply.page.visit.page && isSuccess(reply.page.visit.status.value_or(0));
    };
    const auto askStart = [this, isPage] {
        ask(m_crawl.homeUrl, {}, [this, isPage](const ProbeReply& reply) {
            m_home = reply.page;
            if (isPage(reply))
                askAll();
        });
    };
    if (startsAtRoot) {
        askStart();
        return;
    }
    // A crawl may start anywhere, but these are questions about the root. A site in a folder may have none.
    ask(*m_homeUrl.resolve("/"), {}, [this, isPage, askStart](const ProbeReply& reply) {
        if (!isPage(reply) || reply.url.origin() != m_homeUrl.origin()) {
            askStart();
            return;
        }
        m_homeUrl = reply.url;
        m_home = reply.page;
        askAll();
    });
}

void SiteChecker::askAll()
{
    ++m_open;
    for (const Url& address : m_otherAddresses)
        checkAddress(ProbeKind::Mirror, address);
    const Url& home = m_homeUrl;
    if (home.pathAndQuery().ends_with('/'))
        checkAddress(ProbeKind::IndexFile, *home.resolve("index.html"));
    if (home.folder() != "/" && m_crawl.startUrl.path() == "/")
        checkAddress(ProbeKind::IndexFile, *home.resolve("/index.html"));
    if (home.pathAndQuery().ends_with("/index.html"))
        checkAddress(ProbeKind::IndexFile, *home.resolve("./"));
    checkHead();
    checkConditional();
    checkMissingPage();
    m_icons = iconCandidates(home, m_home.links);
    for (IconCandidate& icon : m_icons)
        checkIcon(icon);
    closeOne();
}

void SiteChecker::checkAddress(ProbeKind kind, const Url& url)
{
    ask(url, {}, [this, kind, url](const ProbeReply& reply) {
        m_probes.push_back({kind, url.text(), reply.firstStatus, noteOnOtherUrl(m_homeUrl, m_home.visit, reply)});
    });
}

void SiteChecker::checkHead()
{
    ask(m_homeUrl, {.mayFollow = followNone, .isHead = true}, [this](const ProbeReply& reply) {
        const std::string& home = m_homeUrl.text();
        m_probes.push_back({ProbeKind::Head, home, reply.firstStatus, noteOnHead(m_home.visit, reply)});
        if (reply.certificate.expiry.isValid())
            m_probes.push_back({ProbeKind::Certificate,
                                home,
                                {},
                                noteOnCertificate(reply.certificate, QDateTime::currentDateTimeUtc())});
    });
}

void SiteChecker::checkConditional()
{
    const auto tag = m_home.visit.headers.find("ETag");
    const auto validator = tag ? tag : m_home.visit.headers.find("Last-Modified");
    if (!validator) {
        m_probes.push_back({ProbeKind::Conditional, m_homeUrl.text(), {}, Note{NoteCode::NoValidators}});
        return;
    }
    const char* name = tag ? "If-None-Match" : "If-Modified-Since";
    ask(m_homeUrl, {.mayFollow = followNone, .body = BodyWanted::Never, .headers = {{name, std::string(*validator)}}},
        [this, name](const ProbeReply& reply) {
            const Note result{reply.firstStatus == 304 ? NoteCode::ConditionalAnswered : NoteCode::ConditionalIgnored,
                              name};
            m_probes.push_back(
                {ProbeKind::Conditional, m_homeUrl.text(), reply.firstStatus, reply.doubt().value_or(result)});
        });
}

void SiteChecker::checkMissingPage()
{
    const Url url = *m_crawl.homeUrl.resolve(madeUpName);
    ask(url, {}, [this, url](const ProbeReply& reply) {
        m_probes.push_back({.kind = ProbeKind::MissingPage,
                            .url = url.text(),
                            .status = reply.firstStatus,
                            .result = noteOnMissingPage(reply),
                            .page = reply.page.visit.page});
    });
}

void SiteChecker::checkIcon(IconCandidate& icon)
{
    ask(icon.url, {.maxBytes = largestIcon}, [this, &icon](const ProbeReply& reply) {
        icon.status = reply.page.visit.status;
        icon.failure = reply.doubt();
        icon.image = readImageHeader(reply.body);
        icon.bytes = reply.body.size();
        const Origin& origin = m_origins[icon.url.origin()];
        for (const Engine engine : allEngines) {
            icon.isBlockedFor[indexOf(engine)] =
                origin.file && !origin.failure &&
                !RobotsRules::ofReply(origin.file->status, view(origin.file->content), faviconBotOf(engine))
                     .check(icon.url)
                     .allowed;
        }
    });
}

// An auxiliary request that sets its own limit gets the body back.
void SiteChecker::ask(const Url& url, AuxiliaryRequest auxiliary, const Answer& answer)
{
    ++m_open;
    const auto reply = std::make_shared<ProbeReply>(ProbeReply{url});
    const auto refusal = std::make_shared<std::optional<Visit>>();
    const Answer finish = [this, answer](const ProbeReply& whole) {
        answer(whole);
        closeOne();
    };
    auxiliary.isQuiet = true;
    auxiliary.done = [this, reply, refusal, finish, keepBody = auxiliary.maxBytes > 0](const Url& last,
                                                                                       const Response& response) {
        reply->url = last;
        reply->firstStatus = reply->firstStatus ? reply->firstStatus : response.status;
        if (*refusal) {
            reply->page.visit = **refusal;
            finish(*reply);
        } else {
            read(reply, response, keepBody, finish);
        }
    };
    auxiliary.maxBytes =
        auxiliary.maxBytes > 0 ? auxiliary.maxBytes : bytesInMegabytes(m_crawl.settings.maxPageMegabytes);
    auxiliary.redirected = [reply](int status) {
        reply->firstStatus = reply->firstStatus.value_or(status);
        reply->wasRedirected = true;
        reply->wasRedirectedTemporarily = reply->wasRedirectedTemporarily || (status != 301 && status != 308);
    };
    if (!auxiliary.mayFollow) {
        auxiliary.mayFollow = [this, refusal](const Url& target, const std::function<void(bool)>& decide) {
            if (target == m_homeUrl) // What it serves is known.
                decide(false);
            else
                whenCleared(target,
                            [refusal, decide](const std::optional<Visit>& cause) { decide(!(*refusal = cause)); });
        };
    }
    whenCleared(url, [this, url, auxiliary, reply, finish](const std::optional<Visit>& cause) {
        if (cause) {
            logRefusal(url, *cause);
            finish({.url = url, .page = {*cause}});
        } else {
            m_dispatcher.sendAuxiliary(url, auxiliary);
        }
    });
}

void SiteChecker::read(const std::shared_ptr<ProbeReply>& reply, const Response& response, bool keepBody,
                       const Answer& answer)
{
    const auto extract = [context = m_extraction, asked = *reply, response, keepBody] {
        ProbeReply whole = asked;
        whole.page = extractReply(whole.url, response, *context);
        if (response.status == 403 && context->bot.group != BotGroup::Own)
            whole.page.visit.note = Note{NoteCode::BorrowedNameRefused, context->bot.name};
        whole.body = keepBody ? decodeBody(response, largestIcon).bytes : QByteArray();
        whole.certificate = response.certificate;
        return whole;
    };
    m_workers.run(extract, answer);
}

bool SiteChecker::mayContact(const Url& url) const
{
    return m_crawl.settings.checkExternal || m_crawl.scope.contains(url) ||
           std::ranges::any_of(m_otherAddresses,
                               [&](const Url& named) { return withoutWww(named.host()) == withoutWww(url.host()); });
}

void SiteChecker::whenCleared(const Url& url, const std::function<void(std::optional<Visit>)>& then)
{
    const auto excluded = UrlPatterns::compile(m_crawl.settings.exclude)->mayMatch(url);
    if (excluded || !mayContact(url)) {
        then(Visit{.outcome = Outcome::Skipped,
                   .note = excluded ? Note{NoteCode::Excluded, *excluded} : Note{NoteCode::ExternalNotChecked}});
        return;
    }
    withOrigin(url, [this, url, then](const Origin& origin) {
        const bool isExcused = !m_crawl.settings.obeyRobots && m_crawl.scope.contains(url);
        const RobotsVerdict access = origin.rules.check(url);
        if (origin.failure && !isExcused)
            then(Visit{.outcome = Outcome::Failed, .note = origin.failure});
        else
            then(isExcused || access.allowed
                     ? std::nullopt
                     : std::optional(Visit{.outcome = Outcome::Blocked, .robots = access.decidedBy}));
    });
}

// The crawl's cache would take a twin that does not answer for the site being down, so twins are asked from here.
void SiteChecker::withOrigin(const Url& url, const std::function<void(const Origin&)>& then)
{
    Origin& origin = m_origins[url.origin()];
    if (origin.file) {
        then(origin);
        return;
    }
    origin.waiting.push_back(then);
    if (origin.waiting.size() > 1)
        return;
    if (url.origin() == m_homeUrl.origin()) {
        m_robots.whenKnown(url, [this, url] { learn(m_robots.fileOf(url), std::nullopt); });
        return;
    }
    m_dispatcher.sendAuxiliary(
        robotsUrlOf(url), {.maxBytes = robotsDownloadLimit,
                           .done =
                               [this, url](const Url&, const Response& response) {
                                   const RobotsReply reply = RobotsReply::from(response);
                                   learn({url.origin(), reply.status, reply.content}, reply.unreadable);
                               },
                           .mayFollow = [this](const Url& target,
                                               const std::function<void(bool)>& decide) { decide(mayContact(target)); },
                           .isQuiet = true});
}

void SiteChecker::learn(const Batch::RobotsFile& file, std::optional<Note> failure)
{
    Origin& origin = m_origins[file.origin];
    origin.file = file;
    origin.rules = RobotsRules(view(file.content), m_bot);
    origin.failure = std::move(failure);
    for (const auto& waiter : std::exchange(origin.waiting, {}))
        waiter(origin);
}

void SiteChecker::closeOne()
{
    if (--m_open > 0)
        return;
    for (const Engine engine : allEngines) {
        if (!m_icons.empty())
            m_probes.push_back(verdictOnFavicon(engine, m_icons));
    }
    std::ranges::sort(m_probes, {}, placeInList);
    m_finished(std::move(m_probes));
    m_dispatcher.wake();
}

} // namespace sitewalk
