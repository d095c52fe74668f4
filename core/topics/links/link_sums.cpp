#include "base/ascii.h"
#include "topics/link_tally.h"
#include "topics/links/link_opportunities.h"
#include "topics/links/links.h"

#include <unordered_map>

namespace sitewalk {
namespace {

// Links, summed by a text and a target.
struct TargetSums {
    TextsByUrl keys;
    LinkTally tally;

    void add(BlockId block, std::string_view text, UrlId target) { tally.add(block, keys.numberOf(text, target)); }

    void store(const AuditedSite& site, const QString& table, const QString& column) const
    {
        Statement row(site.database(),
                      "INSERT " + sql::intoValues(table, "crawl_id, number, " + column + ", url_id, links, pages"));
        const std::vector<LinkTally::Count> counts = tally.count(site);
        for (std::size_t number = 0; number < counts.size(); ++number) {
            if (counts[number].links > 0)
                row.run(site.crawl().id, number, keys.text(number), keys.url(number), counts[number].links,
                        counts[number].pages);
        }
    }
};

class DomainSums {
public:
    explicit DomainSums(const AuditedSite& site) : m_site(site) {}

    void add(BlockId block, const PackedLink& link)
    {
        const auto [known, isNew] = m_domainOfUrl.try_emplace(link.target);
        if (isNew) {
            known->second =
                m_hosts.numberOf(Url::parse(m_site.address(link.target)).value_or(Url()).host(), UrlId::None);
            m_domains.resize(m_hosts.size());
            const UrlFacts& target = m_site[link.target];
            Domain& domain = m_domains[known->second];
            ++domain.urls;
            domain.checked +=
                (target.outcome == Outcome::Fetched || target.outcome == Outcome::Failed) && !target.isUnverified() ? 1
                                                                                                                    : 0;
            domain.broken += m_site[target.end].isError() ? 1 : 0;
        }
        m_tally.add(block, known->second);
        Domain& domain = m_domains[known->second];
        const auto sources = std::ssize(m_site.sourcesOf(block));
        domain.resources += isResource(link.kind) ? sources : 0;
        domain.followed +=
            link.kind == LinkKind::Hyperlink && !link.flags.testAnyFlags(LinkFlags(LinkFlag::Nofollow) |
                                                                         LinkFlag::Sponsored | LinkFlag::UserGenerated)
                ? sources
                : 0;
    }

    void store() const
    {
        Statement row(m_site.database(),
                      "INSERT " +
                          sql::intoValues("external_domains",
                                          "crawl_id, number, domain, urls, links, pages, broken, followed, resources"));
        const std::vector<LinkTally::Count> counts = m_tally.count(m_site);
        for (std::size_t number = 0; number < counts.size(); ++number) {
            const Domain& domain = m_domains[number];
            row.run(m_site.crawl().id, number, m_hosts.text(number), domain.urls, counts[number].links,
                    counts[number].pages, domain.checked > 0 ? std::optional(domain.broken) : std::nullopt,
                    domain.followed, domain.resources);
        }
    }

private:
    struct Domain {
        int urls = 0;
        int checked = 0;
        int broken = 0;
        qint64 followed = 0;
        qint64 resources = 0;
    };

    const AuditedSite& m_site;
    TextsByUrl m_hosts;
    std::vector<Domain> m_domains;
    std::unordered_map<UrlId, std::uint32_t> m_domainOfUrl;
    LinkTally m_tally;
};

std::string withTokensSorted(std::string_view rel)
{
    std::vector<std::string_view> tokens = ascii::split(rel, " ");
    std::ranges::sort(tokens);
    std::string sorted;
    for (const std::string_view token : tokens)
        sorted.append(sorted.empty() ? "" : " ").append(token);
    return sorted;
}

void sumLinks(const AuditedSite& site, const Progress& progress)
{
    TargetSums anchors;
    TargetSums rels;
    DomainSums domains(site);
    site.forEachBlock([&](BlockId block, std::span<const PackedLink> links) {
        const bool isOfSite =
            std::ranges::any_of(site.sourcesOf(block), [&](UrlId source) { return site[source].internal; });
        for (const PackedLink& link : links) {
            if (!isOfSite || link.target == UrlId::None)
                continue;
            const bool isInternal =
                site[link.target].internal ||
                (site[link.target].outcome == Outcome::Queued &&
                 site.crawl().scope.contains(Url::parse(site.address(link.target)).value_or(Url())));
            if (!isInternal)
                domains.add(block, link);
            else if (link.kind == LinkKind::Hyperlink)
                anchors.add(block, link.anchor, link.target);
            if (link.kind == LinkKind::Hyperlink && !link.rel.empty())
                rels.add(block, withTokensSorted(link.rel), link.target);
        }
        return !progress.cancel.requested();
    });
    anchors.store(site, "anchors", "anchor");
    rels.store(site, "rel_values", "rel");
    domains.store();
}

} // namespace

Schema linkTables()
{
    const auto derived = [](const char* name, const char* statement) {
        return Table{name, TableKind::Derived, {statement}, true};
    };
    return tablesAddedIn(2, {derived("anchors", R"(CREATE TABLE anchors (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            anchor TEXT,
            url_id INTEGER NOT NULL,
            links INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"),
                             derived("rel_values", R"(CREATE TABLE rel_values (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            rel TEXT NOT NULL,
            url_id INTEGER NOT NULL,
            links INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"),
                             derived("external_domains", R"(CREATE TABLE external_domains (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            domain TEXT,
            urls INTEGER NOT NULL,
            links INTEGER NOT NULL,
            pages INTEGER NOT NULL,
            broken INTEGER,
            followed INTEGER NOT NULL,
            resources INTEGER NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)"),
                             derived("link_opportunities", R"(CREATE TABLE link_opportunities (
            crawl_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            source_id INTEGER NOT NULL,
            url_id INTEGER NOT NULL,
            phrase TEXT NOT NULL,
            snippet TEXT NOT NULL,
            PRIMARY KEY (crawl_id, number)
        ) WITHOUT ROWID)")});
}

void fillLinkTables(const AuditedSite& site, const Progress& progress)
{
    sumLinks(site, progress);
    findLinkOpportunities(site, progress);
}

} // namespace sitewalk
