#include "crawl/sitemap_reader.h"

#include "crawl/resume_queries.h"
#include "model/log_values.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostSitemaps = 50'000; // As many as one index may list.
constexpr std::size_t entriesPerBatch = 2000;
constexpr std::size_t longestKeptLocation = 2000;

Sitemap sitemapOfResponse(const Response& response, int maxMegabytes)
{
    const DecodedBody body = decodeBody(response, bytesInMegabytes(maxMegabytes));
    return body.failure ? Sitemap{.problem = body.failure} : parseSitemap(view(body.bytes), maxMegabytes);
}

} // namespace

SitemapReader::SitemapReader(const CrawlRecord& crawl, AdmitStage& admit, Dispatcher& dispatcher, RobotsCache& robots,
                             Workers& workers, Recorder& recorder)
    : m_crawl(crawl),
      m_standIn(crawl.standIn()),
      m_admit(admit),
      m_dispatcher(dispatcher),
      m_robots(robots),
      m_workers(workers),
      m_recorder(recorder)
{
}

void SitemapReader::load(Database& project)
{
    for (const ResumedSitemap& sitemap : readResumedSitemaps(project, m_crawl.id)) {
        m_known.insert(sitemap.url);
        if (const auto url = Url::parse(sitemap.url); url && sitemap.isUnread)
            m_waiting.push_back(*url);
    }
    m_mayRepeatFile = !m_waiting.empty();
}

void SitemapReader::begin()
{
    if (!m_crawl.settings.readSitemaps || m_crawl.kind != CrawlKind::Site)
        return;
    m_isReading = true;
    m_robots.whenKnown(m_crawl.homeUrl, [this] {
        const Url robots = robotsUrlOf(m_crawl.homeUrl);
        for (const std::string& named : m_robots.sitemapsOf(robots))
            add(named.empty() ? Url() : m_standIn.onPreview(robots.resolve(named).value_or(Url())));
        m_isGuessing = m_robots.sitemapsOf(robots).empty();
        if (m_known.empty())
            add(*robots.resolve("/sitemap.xml"));
        readNext();
    });
}

void SitemapReader::add(const Url& sitemap)
{
    if (sitemap.isEmpty() || m_known.size() > mostSitemaps || !m_known.insert(sitemap.text()).second)
        return;
    Probe& probe = m_recorder.batch().probes.emplace_back(Probe{ProbeKind::Sitemap, sitemap.text()});
    if (m_known.size() > mostSitemaps)
        probe.result = Note{NoteCode::TooManySitemaps, QString::number(mostSitemaps)};
    else
        m_waiting.push_back(sitemap);
}

void SitemapReader::readNext()
{
    m_isReading = !m_waiting.empty();
    if (!m_isReading) {
        m_dispatcher.wake();
        return;
    }
    const Url sitemap = m_waiting.front();
    m_waiting.pop_front();
    whenAllowed(sitemap, [this, sitemap](const std::optional<Note>& refusal) {
        if (refusal) {
            finish(sitemap, {}, *refusal);
            return;
        }
        m_dispatcher.sendAuxiliary(
            sitemap, {.maxBytes = bytesInMegabytes(m_crawl.settings.maxSitemapMegabytes),
                      .done = std::bind_front(&SitemapReader::onResponse, this, sitemap),
                      .mayFollow = [this](const Url& target, const std::function<void(bool)>& answer) {
                          whenAllowed(target, [answer](const std::optional<Note>& cause) { answer(!cause); });
                      }});
    });
}

void SitemapReader::whenAllowed(const Url& url, const std::function<void(std::optional<Note>)>& then)
{
    if (!m_crawl.settings.checkExternal && !m_crawl.scope.contains(url)) {
        then(Note{NoteCode::ExternalNotChecked});
        return;
    }
    m_robots.whenKnown(url, [this, url, then] {
        const auto refusal = m_robots.refusal(url);
        then(refusal ? std::optional(refusal->note.value_or(Note{NoteCode::SitemapBlocked})) : std::nullopt);
    });
}

void SitemapReader::onResponse(const Url& sitemap, const Url& finalUrl, const Response& response)
{
    const std::optional<int> status = response.status;
    if (response.failure || response.isChallenge || !isSuccess(*status)) {
        const bool isAbsent =
            status >= 400 && status < 500 && status != 429 && (status == 404 || status == 410 || m_isGuessing);
        finish(sitemap, status,
               response.failure.value_or(response.isChallenge ? Note{NoteCode::Challenged}
                                         : isAbsent ? Note{NoteCode::FileAbsent}
                                                    : Note{NoteCode::NetworkFailed, describeOutcome(response)}));
        return;
    }
    m_workers.run(
        [response, limit = m_crawl.settings.maxSitemapMegabytes] { return sitemapOfResponse(response, limit); },
        [this, sitemap, finalUrl, status](const Sitemap& content) {
            finish(sitemap, status, takeEntries(sitemap, finalUrl, content));
        });
}

Note SitemapReader::takeEntries(const Url& sitemap, const Url& finalUrl, const Sitemap& content)
{
    // A file has one note. The checks find its other faults in its entries.
    std::optional<Note> problem = content.problem;
    if (!problem && content.lacksNamespace)
        problem = Note{NoteCode::SitemapWithoutNamespace, QString::number(content.entries.size())};
    const UrlId file = m_recorder.idOf(sitemap);
    Batch::SitemapListing listing{file, std::exchange(m_mayRepeatFile, false)};
    const auto store = [&] {
        m_recorder.batch().sitemapListings.push_back(std::exchange(listing, {file}));
        m_recorder.flush();
    };
    const Url base = finalUrl.withoutUserInfo(); // That may be of any length, and each relative entry would copy it.
    for (const SitemapEntry& entry : content.entries) {
        // The protocol wants absolute URLs. A path is clear enough, but "example.com/a" would become a made-up page.
        auto url = entry.location.starts_with('/') ? base.resolve(entry.location) : Url::parse(entry.location);
        if (url)
            url = m_standIn.onPreview(std::move(*url));
        const bool isRelative = entry.location.starts_with('/');
        const std::string location(utf8Prefix(entry.location, longestKeptLocation));
        if (!problem && isRelative)
            problem = Note{NoteCode::SitemapWithRelativeUrls, toQString(utf8Prefix(entry.location, 200))};
        if (url && content.isIndex) {
            add(*url);
        } else if (url && m_crawl.scope.contains(*url)) {
            const UrlId page = m_recorder.idOf(*url);
            listing.entries.push_back({page, isRelative ? location : std::string(), entry.lastModified});
            m_admit.discover(*url, page, {});
            for (const auto& [language, address] : entry.alternates) {
                const Url target = m_standIn.onPreview(Url::parse(address).value_or(Url()));
                listing.alternates.push_back({page, m_recorder.idOf(target), language});
                if (!target.isEmpty())
                    m_admit.discover(target, listing.alternates.back().target, {.flags = Discovery::AsAlternate});
            }
        } else {
            if (!content.isIndex)
                listing.entries.push_back({UrlId::None, location, entry.lastModified});
            problem = problem.value_or(Note{NoteCode::SitemapOfOtherSite, toQString(utf8Prefix(location, 200))});
        }
        if (listing.entries.size() == entriesPerBatch)
            store();
    }
    store();
    return problem.value_or(Note{content.isIndex ? NoteCode::SitemapIndexRead : NoteCode::SitemapRead,
                                 QString::number(content.entries.size())});
}

void SitemapReader::finish(const Url& sitemap, std::optional<int> status, const Note& result)
{
    qCDebug(logCrawl) << "sitemap" << sitemap << result;
    m_recorder.batch().probes.push_back({ProbeKind::Sitemap, sitemap.text(), status, result});
    m_recorder.flush();
    // Queued, or thousands of refusals in a row would nest.
    QMetaObject::invokeMethod(this, &SitemapReader::readNext, Qt::QueuedConnection);
}

} // namespace sitewalk
