#include "topics/ai_access/ai_pages.h"

#include "project/crawl_table.h"
#include "topics/ai_access/ai_facts.h"

namespace sitewalk {
namespace {

// The columns of selectAiPages.
enum AiPageField {
    IdField,
    UrlField,
    OutcomeField,
    NoteField,
    StatusField,
    ReasonField,
    FactsVersionField,
    FactsField,
    GoogleFields,
    BingFields = GoogleFields + 4
};

// The bits of FactsField. One look at a page's facts is quicker than one for each.
constexpr int dataNosnippetBit = 1;
constexpr int needsScriptsBit = 2;

QString selectAiPages()
{
    return QString(
               "SELECT e.url_id, CAST(u.url AS BLOB), v.outcome, v.note, v.status, iif(v.redirect_kind, %1, v.reason), p.facts_version, "
               "(SELECT sum(DISTINCT iif(fact = '%2', %3, %4)) FROM page_facts f WHERE f.page_id = v.page_id AND fact IN ('%2', '%5', '%6')), "
               "google, google_basis, google_note, google_detail, bing, bing_basis, bing_note, bing_detail "
               "FROM engine_verdicts e CROSS JOIN analysed_visits v ON v.crawl_id = e.crawl_id AND v.url_id = e.url_id "
               "CROSS JOIN urls u ON u.id = e.url_id LEFT JOIN pages p ON p.id = v.page_id "
               "WHERE e.crawl_id = ? AND e.url_id >= ? ORDER BY e.url_id")
        .arg(raw(Reason::Redirect))
        .arg(facts::dataNosnippet.key)
        .arg(dataNosnippetBit)
        .arg(needsScriptsBit)
        .arg(facts::appShell.key, facts::wordsBeforeScripts.key);
}

// Apart from the path.
bool saysTheSame(const AiPageSignals& a, const AiPageSignals& b)
{
    const auto ofPage = [](const AiPageSignals& page) {
        return std::tie(page.obstacle, page.status, page.directives, page.hasDataNosnippet, page.needsScripts);
    };
    const auto ofEngine = [](const EngineVerdict& one) { return std::tie(one.verdict, one.basis, one.why); };
    return ofPage(a) == ofPage(b) && a.refusals.empty() && b.refusals.empty() &&
           std::ranges::equal(a.engines, b.engines, {}, ofEngine, ofEngine);
}

} // namespace

CrawlRecord crawlOrNone(Database& database, CrawlId crawl)
{
    const auto record = loadCrawl(database, crawl);
    return record ? *record : CrawlRecord();
}

StoredAiRobots::StoredAiRobots(Database& database, const CrawlRecord& crawl)
    : m_database(database), m_crawl(crawl.id), m_wereReplaced(!crawl.settings.robotsText.trimmed().isEmpty())
{
}

const AiRobots& StoredAiRobots::of(std::string_view origin)
{
    if (const auto known = m_files.find(origin); known != m_files.end())
        return known->second;
    AiRobots& robots = m_files[std::string(origin)];
    Statement file =
        m_database.run("SELECT status, content FROM robots_files WHERE crawl_id = ? AND origin = ? AND NOT unverified",
                       m_crawl, origin);
    if (file.next())
        robots = {file.get<std::optional<int>>(0), view(file.get<QByteArray>(1)),
                  m_wereReplaced ? AiRobots::Origin::Settings : AiRobots::Origin::Site};
    return robots;
}

AiPageReader::AiPageReader(Database& database, CrawlId crawl)
    : m_crawl(crawlOrNone(database, crawl)),
      m_day(m_crawl.startedAt.toUTC().date()),
      m_hasLogs(database.run("SELECT 1 FROM log_visits").single<bool>()),
      m_robots(database, m_crawl),
      m_server(database, crawl),
      m_directives(database, crawl),
      m_pages(database, selectAiPages()),
      m_logged(
          database,
          "SELECT url_id, bot, hits, errors, last_status, last_seen FROM log_visits WHERE url_id >= ? AND +bot IN " +
              aiCrawlerIdsSql() + " ORDER BY url_id")
{
    rewind();
}

bool AiPageReader::moveTo(UrlId url)
{
    if (url == m_id)
        return url != UrlId::None;
    seek(url);
    return next() && url == m_id;
}

void AiPageReader::seek(UrlId url)
{
    m_pages.run(m_crawl.id, raw(url));
    m_directives.seek(url);
    m_hasLoggedRow = m_hasLogs && m_logged.run(raw(url)).next();
}

bool AiPageReader::next()
{
    if (!m_pages.next())
        return false;
    m_id = m_pages.get<UrlId>(IdField);
    const AiPageSignals before = std::exchange(m_page, {});
    m_url = m_pages.get<std::string_view>(UrlField);
    // A stored URL is absolute, so its path begins at the first slash after the scheme's.
    m_page.path = std::string_view(m_url).substr(std::min(m_url.find('/', m_url.find("//") + 2), m_url.size()));
    const AiRobots* robotsBefore = std::exchange(m_robotsOfPage, &m_robots.of(origin()));
    m_page.status = m_pages.get<std::optional<int>>(StatusField);
    m_page.engines[indexOf(Engine::Google)] = readEngineVerdict(GoogleFields);
    m_page.engines[indexOf(Engine::Bing)] = readEngineVerdict(BingFields);
    m_page.obstacle = readObstacle();
    m_page.directives = m_directives.take(m_id);
    const int found = m_pages.get<int>(FactsField);
    const auto version = m_pages.get<std::optional<int>>(FactsVersionField);
    const bool isOutdated = version && *version < facts::dataNosnippet.version;
    m_page.hasDataNosnippet = isOutdated ? std::nullopt : std::optional((found & dataNosnippetBit) != 0);
    m_page.needsScripts = (found & needsScriptsBit) != 0;
    readHits();
    if (!m_page.obstacle)
        m_page.refusals = m_server.refusalsOn(m_id, origin(), m_hits);
    if (!robots().answersAsBefore(m_page.path) || robotsBefore != m_robotsOfPage || !saysTheSame(before, m_page)) {
        m_verdicts.clear();
        ++m_verdictsNumber;
    }
    return true;
}

const AiVerdict& AiPageReader::verdict(const AiAssistant& assistant, AiUse use) const
{
    const auto [known, isNew] = m_verdicts.try_emplace({&assistant, use});
    if (isNew)
        known->second = aiVerdictOn(m_page, assistant, use, robots(), m_day);
    return known->second;
}

std::optional<AiReason> AiPageReader::readObstacle() const
{
    const auto outcome = m_pages.get<Outcome>(OutcomeField);
    const bool hadBorrowedName = m_crawl.settings.bot != "sitewalk";
    if (outcome == Outcome::Blocked || outcome == Outcome::Skipped ||
        meansUnverified(m_pages.get<NoteCode>(NoteField)) || (hadBorrowedName && m_page.status == 403))
        return AiReason::NotFetched;
    if (!m_page.status)
        return AiReason::NoReply;
    if (m_page.status >= 400)
        return AiReason::ReturnsError;
    const auto reason = m_pages.get<std::optional<Reason>>(ReasonField);
    if (m_page.status >= 300 || reason == Reason::Redirect)
        return AiReason::Redirects;
    return reason == Reason::Soft404 ? std::optional(AiReason::Soft404) : std::nullopt;
}

EngineVerdict AiPageReader::readEngineVerdict(int firstColumn) const
{
    EngineVerdict stored{m_pages.get<Verdict>(firstColumn), m_pages.get<Basis>(firstColumn + 1)};
    if (stored.verdict != Verdict::Indexable)
        stored.why = {m_pages.get<NoteCode>(firstColumn + 2), m_pages.get<QString>(firstColumn + 3)};
    return stored;
}

void AiPageReader::readHits()
{
    m_hits.clear();
    for (; m_hasLoggedRow && m_logged.get<UrlId>(0) <= m_id; m_hasLoggedRow = m_logged.next()) {
        if (m_logged.get<UrlId>(0) == m_id)
            m_hits.push_back({&builtInBot(m_logged.get<QString>(1)), m_logged.get<qint64>(2), m_logged.get<qint64>(3),
                              m_logged.get<int>(4), m_logged.get<qint64>(5)});
    }
}

} // namespace sitewalk
