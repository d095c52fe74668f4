#include "audit/audit.h"

#include "analysis/referrers.h"
#include "audit/audit_summary.h"
#include "audit/cause_builder.h"
#include "audit/ignored.h"
#include "audit/ranking.h"
#include "base/enum_sets.h"
#include "base/tr.h"
#include "project/page_reader.h"

#include <unordered_map>

namespace sitewalk {
namespace {

// One check's work.
class CheckRun {
public:
    explicit CheckRun(const Check& declared) : check(declared)
    {
        for (const Fact* fact : check.factsRead)
            factsVersion = std::max(factsVersion, fact->version);
    }

    void goWithout(Need::Otherwise otherwise)
    {
        isOn = isOn && otherwise == Need::Otherwise::ClearIsInconclusive;
        if (state != CheckState::NotRun)
            state = otherwise == Need::Otherwise::NotRun ? CheckState::NotRun : CheckState::Inconclusive;
    }

    FindingSet& setOf(Evidence evidence)
    {
        const auto [known, isNew] =
            m_index.try_emplace(raw(hashOf(evidence.extra, hashOf(evidence.value))), m_sets.size());
        return isNew ? m_sets.emplace_back(FindingSet{std::move(evidence)}) : m_sets[known->second];
    }

    std::vector<FindingSet> takeSets()
    {
        m_index = {};
        return std::move(m_sets);
    }

    const Check& check;
    CheckState state = CheckState::Clear; // If nothing is found.
    bool isOn = true;
    int factsVersion = 0; // What a page must have been extracted with.

private:
    std::vector<FindingSet> m_sets;
    std::unordered_map<std::uint64_t, std::size_t> m_index;
};

class Auditor {
public:
    Auditor(AuditedSite& site, const CheckList& checks, const Progress& progress)
        : m_database(site.database()), m_crawl(site.crawl()), m_checks(checks), m_progress(progress), m_site(site)
    {
        std::unordered_map<decltype(Need::isMet), bool> met;
        std::unordered_map<decltype(Sampling::pagesOf), bool> measured;
        for (const Check& check : checks) {
            CheckRun& run = m_runs.emplace_back(check);
            if (const auto pagesOf = check.sampling ? check.sampling->pagesOf : nullptr) {
                if (!measured.contains(pagesOf))
                    measured[pagesOf] = !pagesOf(m_database, m_crawl.id).empty();
                if (!measured[pagesOf])
                    run.goWithout(Need::Otherwise::NotRun);
            }
            for (const Need& need : check.needs) {
                if (!met.contains(need.isMet))
                    met[need.isMet] = need.isMet(m_site);
                if (!met[need.isMet])
                    run.goWithout(need.otherwise);
            }
        }
    }

    void run()
    {
        checkLinks();
        checkUrls();
        for (CheckRun& run : m_runs) {
            const auto add = [&](UrlId url, Evidence evidence) {
                if (url != UrlId::None && raw(url) < m_site.urlCount())
                    run.setOf(std::move(evidence)).urls.push_back(url);
            };
            if (run.isOn && run.check.siteRule && m_progress.step(Tr::tr("Checking the site as a whole")) &&
                !run.check.siteRule(m_site, add) && run.state != CheckState::NotRun)
                run.state = CheckState::Inconclusive;
        }
        if (m_progress.step(Tr::tr("Finding causes")))
            store();
    }

private:
    void addBlock(FindingSet& set, BlockId block, const PackedLink& link, const LinkRule& rule) const
    {
        set.isOnlyOfIcons = link.kind == LinkKind::Icon && (set.isOnlyOfIcons || set.isEmpty());
        const std::span<const UrlId> sources = m_site.sourcesOf(block);
        if (rule.countsOn || sources.size() <= mostSourcesOfRareBlock) {
            for (const UrlId source : sources) {
                if ((!rule.countsOn || rule.countsOn(m_site, source)) &&
                    (set.urls.empty() || set.urls.back() != source))
                    set.urls.push_back(source);
            }
        } else if (set.blocks.empty() || set.blocks.back() != block) {
            set.blocks.push_back(block);
        }
        if (sources.size() > set.pagesAtPosition) {
            set.position = link.position;
            set.pagesAtPosition = sources.size();
        }
    }

    void checkLinks()
    {
        std::array<std::vector<CheckRun*>, LinkRule::All + 1> runsOfKind;
        for (CheckRun& run : m_runs) {
            for (const auto kind : {LinkRule::Hyperlinks, LinkRule::Images, LinkRule::OtherResources}) {
                if (run.isOn && run.check.linkRule && (run.check.linkRule->kinds & kind) != 0)
                    runsOfKind[kind].push_back(&run);
            }
        }
        const QString step = Tr::tr("Checking links");
        m_site.readBlocks([&](BlockId block, std::span<const PackedLink> links) {
            for (const PackedLink& link : links) {
                const UrlFacts& target = m_site[link.target];
                const SeenLink seen{link, m_site, target, m_site[target.end],
                                    link.target == UrlId::None ? link.rest : m_site.address(link.target)};
                for (CheckRun* run : runsOfKind[LinkRule::kindOf(link.kind)]) {
                    if (Found found = run->check.linkRule->test(seen))
                        addBlock(run->setOf(std::move(*found)), block, link, *run->check.linkRule);
                }
            }
            return m_progress.step(step, raw(block), m_site.blockCount());
        });
    }

    static Applies narrowestFor(const Subject& s)
    {
        if (!isSuccess(s.facts.status) || s.facts.isUnverified())
            return Applies::Url;
        if (!s.facts.isPage || s.facts.reason == Reason::Soft404)
            return Applies::Reply;
        const bool isReadable = !s.page.values.has(facts::appShell) && s.facts.note != NoteCode::MarkupUnreadable &&
                                s.facts.note != NoteCode::MarkupSimplified;
        return s.facts.reason || s.facts.isResource || !isReadable ? Applies::Page : Applies::Indexable;
    }

    void checkUrls()
    {
        DirectiveReader directives(m_database, m_crawl.id);
        Statement rows = m_database.run(
            QString(
                "SELECT url_id, note_detail, fields, response_ms, coalesce(size, wire_size), redirect_kind, canonical_state, canonical_quirks, %1 FROM visits "
                "LEFT JOIN headers h ON h.id = headers_id LEFT JOIN pages p ON p.id = coalesce(page_id, document_id) WHERE crawl_id = ? AND internal AND outcome <> ? AND url_id < ? ORDER BY url_id")
                .arg(pageColumns),
            m_crawl.id, Outcome::Queued, m_site.urlCount());
        const QString step = Tr::tr("Checking pages");
        for (std::size_t done = 0; rows.next() && m_progress.step(step, done, m_site.urlCount()); ++done) {
            const auto id = rows.get<UrlId>(0);
            Subject subject{m_site,
                            m_crawl.settings,
                            id,
                            m_site[id],
                            Url::parse(m_site.address(id)).value_or(Url()),
                            rows.get<std::string>(1),
                            Headers::fromText(view(rows.get<QByteArray>(2))),
                            rows.get<int>(3),
                            rows.get<qint64>(4),
                            rows.get<std::optional<RedirectKind>>(5),
                            rows.get<CanonicalState>(6),
                            CanonicalQuirks::fromInt(rows.get<int>(7)),
                            directives.take(id),
                            readPageFacts(rows, 8).value_or(PageFacts()),
                            m_site.linksOf(id)};
            const Applies narrowest = narrowestFor(subject);
            if (subject.facts.canonical == id && subject.canonicalState == CanonicalState::Other)
                subject.canonicalState = CanonicalState::Self; // See AuditedSite::canonicalHost.
            for (CheckRun& run : m_runs) {
                if (subject.facts.isPage && subject.page.factsVersion < run.factsVersion) {
                    run.state = CheckState::NotRun;
                    continue;
                }
                subject.namedFacts = run.check.factsRead;
                if (!run.isOn || !run.check.urlRule || run.check.urlRule->applies > narrowest)
                    continue;
                if (Found found = run.check.urlRule->test(subject))
                    subject.alsoFound.push_back(std::move(*found));
                for (Evidence& evidence : subject.alsoFound) {
                    if (auto& urls = run.setOf(std::move(evidence)).urls; urls.empty() || urls.back() != id)
                        urls.push_back(id);
                }
                subject.alsoFound.clear();
            }
        }
    }

    void store()
    {
        CauseBuilder builder(m_site, m_checks);
        for (CheckRun& run : m_runs)
            builder.add(run.check, run.takeSets());
        std::vector<Cause*> causes = builder.build();
        rankCauses(m_site, causes);

        m_database.run("DELETE FROM check_results WHERE crawl_id = ?", m_crawl.id);
        Statement addResult(m_database,
                            "INSERT INTO check_results (crawl_id, check_id, state, count) VALUES (?, ?, ?, ?)");
        for (const CheckRun& run : m_runs) {
            const std::size_t urls = builder.urlsOf(run.check);
            const bool isIgnored = IgnoredFindings(m_database, run.check).coversAll();
            addResult.run(m_crawl.id, run.check.id,
                          isIgnored  ? CheckState::Ignored
                          : urls > 0 ? CheckState::Found
                                     : run.state,
                          urls);
        }
        storeCauses(m_database, m_crawl.id, causes);
        storeAuditSummary(m_site, m_checks);
    }

    Database& m_database;
    const CrawlRecord& m_crawl;
    const CheckList& m_checks;
    const Progress& m_progress;
    AuditedSite& m_site;
    std::deque<CheckRun> m_runs;
};

} // namespace

Status auditCrawl(AuditedSite& site, const CheckList& checks, const Progress& progress)
{
    Transaction transaction(site.database());
    if (!site.crawl().homeUrl.isEmpty() && site.crawl().kind != CrawlKind::Import)
        Auditor(site, checks, progress).run();
    return progress.cancel.requested() ? Cancel::error() : transaction.commit();
}

} // namespace sitewalk
