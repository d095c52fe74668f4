#include "rehearse/known_site.h"

#include "analysis/link_tables.h"
#include "base/tr.h"

namespace sitewalk {
namespace {

Bot botOfCrawl(const CrawlRecord& crawl)
{
    const auto bot = findBot(crawl.settings.bot);
    return bot ? *bot : builtInBot(Settings().bot);
}

std::size_t hashOfIdentity(const Url& url)
{
    return std::hash<std::string>()(url.identity());
}

} // namespace

template <>
const EnumLabels& enumLabels<KnownFrom>()
{
    using enum KnownFrom;
    static const EnumLabels labels{{ThisCrawl, "crawl", Tr::tr("This crawl")},
                                   {EarlierCrawl, "earlier-crawl", Tr::tr("An earlier crawl")},
                                   {Link, "link", Tr::tr("A link")},
                                   {Sitemap, "sitemap", Tr::tr("Sitemap")},
                                   {SearchConsole, "search-console", "Search Console"},
                                   {Logs, "logs", Tr::tr("Logs")},
                                   {Disk, "disk", Tr::tr("Files on disk")}};
    return labels;
}

SiteRobots::SiteRobots(std::optional<int> status, std::string_view bytes, const Bot& ownBot)
    : m_engines(status, bytes, false),
      m_own(RobotsRules::ofReply(status, bytes, ownBot)),
      m_status(status),
      m_bytes(bytes)
{
}

const RobotsRules& SiteRobots::rulesOf(std::size_t bot) const
{
    return bot == ownBotBit ? m_own : m_engines.rulesOf(allEngines[bot]);
}

BotSet SiteRobots::botsKeptFrom(const Url& url) const
{
    BotSet bots;
    for (std::size_t bot = 0; bot < bots.size(); ++bot)
        bots[bot] = !rulesOf(bot).check(url).allowed;
    return bots;
}

int SiteRobots::decidingLine(const Url& url, BotSet bots) const
{
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        if (const auto rule = bots[bot] ? rulesOf(bot).check(url).decidedBy : std::nullopt)
            return rule->line;
    }
    return 0;
}

KnownSite::KnownSite(Database& database, const CrawlRecord& crawl, Sources sources)
    : m_crawl(crawl),
      m_bot(botOfCrawl(crawl)),
      m_graph(loadLinkGraph(database, crawl)),
      m_paths(shortestClickPaths(m_graph)),
      m_urls(m_graph.urlCount()),
      m_isKnown(m_graph.urlCount())
{
    loadAnswers(database, sources);
    loadFactsOfCrawl(database);
    if (sources == Sources::WholeProject)
        loadImports(database);
    loadTexts(database);
    for (Statement files = database.run(
             "SELECT origin, status, content FROM robots_files WHERE crawl_id = ? AND NOT unverified", crawl.id);
         files.next();)
        m_robots.try_emplace(files.get<std::string>(0), files.get<std::optional<int>>(1),
                             view(files.get<QByteArray>(2)), m_bot);
}

KnownUrl* KnownSite::find(UrlId id)
{
    if (id == UrlId::None || raw(id) >= m_urls.size())
        return nullptr;
    m_isKnown[raw(id)] = true;
    return &m_urls[raw(id)];
}

// The latest answer counts. A later crawl may show the very change that is rehearsed, and so plays no part.
void KnownSite::loadAnswers(Database& database, Sources sources)
{
    Statement visits(database, "SELECT url_id, outcome IN (?, ?) AND NOT coalesce(" +
                                   sql::isAnyOf("note", unverifiedNotes) +
                                   ", 0), status, reason, redirect_id FROM analysed_visits WHERE crawl_id = ?");
    for (Statement crawls = database.run("SELECT id FROM crawls WHERE id = ? OR (id < ? AND ?) ORDER BY id DESC",
                                         m_crawl.id, m_crawl.id, sources == Sources::WholeProject);
         crawls.next();) {
        const auto crawl = crawls.get<CrawlId>(0);
        for (visits.run(Outcome::Fetched, Outcome::Failed, crawl); visits.next();) {
            KnownUrl* known = find(visits.get<UrlId>(0));
            if (!known || known->isAnswered || !visits.get<bool>(1))
                continue;
            known->isAnswered = true;
            known->source = crawl == m_crawl.id ? KnownFrom::ThisCrawl : KnownFrom::EarlierCrawl;
            known->status = visits.get<int>(2);
            known->reason = visits.get<std::optional<Reason>>(3);
            if (const auto target = visits.get<UrlId>(4); find(target))
                known->redirect = target;
        }
    }
}

void KnownSite::loadFactsOfCrawl(Database& database)
{
    const auto forEach = [&](const QString& select, const auto& use) {
        for (Statement rows = database.run(select, m_crawl.id); rows.next();) {
            if (KnownUrl* known = find(rows.get<UrlId>(0)))
                use(*known, rows);
        }
    };
    forEach("SELECT url_id, inlinks, rank FROM url_metrics WHERE crawl_id = ?",
            [](KnownUrl& known, const Statement& row) {
                known.inlinks = row.get<int>(1);
                known.linkScore = static_cast<float>(row.get<double>(2));
            });
    QString engines;
    for (const Engine engine : allEngines)
        engines += QString(", ") + enumEntry(engine).key;
    forEach("SELECT url_id" + engines + " FROM engine_verdicts WHERE crawl_id = ?",
            [](KnownUrl& known, const Statement& row) {
                for (std::size_t engine = 0; engine < allEngines.size(); ++engine)
                    known.listedBy[engine] = row.get<Verdict>(static_cast<int>(engine) + 1) == Verdict::Indexable;
            });
    forEach("SELECT url_id FROM directives WHERE crawl_id = ? AND name IN ('index', 'all') AND bot = '*'",
            [](KnownUrl& known, const Statement&) { known.saysIndex = true; });
    // Apache and nginx send the date of every static file.
    forEach(
        "SELECT url_id FROM visits v JOIN urls ON urls.id = url_id JOIN headers h ON h.id = headers_id WHERE crawl_id = ? "
        "AND internal AND (url LIKE '%/' OR url LIKE '%/?%') AND CAST(fields AS TEXT) NOT LIKE '%last-modified:%'",
        [](KnownUrl& known, const Statement&) { known.isGenerated = true; });
    forEach("SELECT url_id FROM sitemap_entries WHERE crawl_id = ?", [](KnownUrl& known, const Statement&) {
        known.isInSitemap = true;
        known.source = known.isAnswered ? known.source : KnownFrom::Sitemap;
    });
}

void KnownSite::loadImports(Database& database)
{
    const auto forEach = [&](const QString& select, KnownFrom source, const auto& use) {
        for (Statement rows = database.run(select); rows.next();) {
            const auto id = rows.get<UrlId>(0);
            const bool isNew = raw(id) < m_isKnown.size() && !m_isKnown[raw(id)];
            if (KnownUrl* known = find(id)) {
                known->source = isNew ? source : known->source;
                use(*known, rows);
            }
        }
    };
    const auto nothingMore = [](KnownUrl&, const Statement&) {};
    forEach("SELECT url_id FROM sitemap_entries WHERE crawl_id < " + QString::number(raw(m_crawl.id)),
            KnownFrom::Sitemap, nothingMore);
    forEach("SELECT url_id, clicks FROM search_console", KnownFrom::SearchConsole,
            [](KnownUrl& known, const Statement& row) { known.clicks = row.get<std::optional<qint64>>(1); });
    forEach("SELECT url_id, last_status, max(last_seen) FROM log_visits GROUP BY url_id", KnownFrom::Logs,
            [](KnownUrl& known, const Statement& row) {
                known.status = known.isAnswered ? known.status : row.get<int>(1);
            });
    forEach("SELECT url_id FROM disk_files", KnownFrom::Disk, nothingMore);
}

void KnownSite::loadTexts(Database& database)
{
    m_idsByHash.reserve(m_urls.size());
    for (Statement rows = database.run("SELECT id, url FROM urls WHERE id < ? ORDER BY id", m_urls.size());
         rows.next();) {
        const auto id = rows.get<UrlId>(0);
        const auto url = m_isKnown[raw(id)] ? Url::parse(rows.get<std::string>(1)) : std::nullopt;
        if (!url)
            continue;
        KnownUrl& known = m_urls[raw(id)];
        known.url = *url;
        known.isInternal = m_crawl.scope.contains(*url);
        m_idsByHash.emplace(hashOfIdentity(*url), id);
        if (known.isInternal)
            m_internal.push_back(id);
    }
}

KnownSite::AiBotChanges KnownSite::aiBotsTreatedOtherwise(const SiteRobots& before, const SiteRobots& after) const
{
    const AiRobots old = before.forAssistants();
    const AiRobots changed = after.forAssistants();
    std::vector<const Bot*> bots;
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        for (const AiUse use : allAiUses) {
            for (const AiRule& rule : assistant.rulesOf(use)) {
                if (rule.bot && rule.bot->group == BotGroup::Ai && !isAmong(bots, rule.bot))
                    bots.push_back(rule.bot);
            }
        }
    }
    AiBotChanges changes;
    const std::string root = home().origin() + '/';
    for (const UrlId id : m_internal) {
        const Url& url = (*this)[id].url;
        if (!url.text().starts_with(root) || !(m_graph.isLivePage(id) || (*this)[id].reason == Reason::Blocked))
            continue;
        for (const Bot* bot : bots) {
            const bool isAllowed = changed.check(*bot, url.pathAndQuery()).allowed;
            QStringList& names = isAllowed ? changes.admitted : changes.refused;
            if (isAllowed != old.check(*bot, url.pathAndQuery()).allowed && !names.contains(bot->name))
                names << bot->name;
        }
    }
    return changes;
}

UrlId KnownSite::idOf(const Url& url) const
{
    const auto [first, end] = m_idsByHash.equal_range(hashOfIdentity(url));
    const auto found = std::find_if(first, end, [&](const auto& entry) { return (*this)[entry.second].url == url; });
    return found == end ? UrlId::None : found->second;
}

const SiteRobots& KnownSite::robotsOf(const Url& url) const
{
    static const SiteRobots none;
    const auto found = m_robots.find(url.origin());
    return found == m_robots.end() ? none : found->second;
}

} // namespace sitewalk
